import type { Command } from 'commander';
import type { ParseOptions } from '../../commands/parse.ts';
import { addCommand, addOutputFlag, addThreadsFlag, choice } from '../flags.ts';
import { addParserFlags } from '../model-flags.ts';
import { terminalReporter } from '../terminal.ts';
import { addSingleTextFlags } from '../text-flags.ts';

export function register(program: Command): void {
  const command = addCommand(
    program,
    'parse <file>',
    'give a text tags, features and UD trees',
    'parse book.de.txt -o book.de.conllu',
  );
  addOutputFlag(command).addOption(
    choice('--existing <action>', 'if the file has trees (default: refuse)', ['refuse', 'replace']),
  );
  addThreadsFlag(addParserFlags(addSingleTextFlags(command))).action(
    async (file: string, flags: ParseOptions & { quiet?: boolean }) => {
      const { parse } = await import('../../commands/parse.ts');
      await parse(file, { ...flags, reporter: terminalReporter(flags) });
    },
  );
}
