import type { Command } from 'commander';
import type { ConvertOptions } from '../../commands/convert.ts';
import { addCommand, addOutputFlag } from '../flags.ts';
import { terminalReporter } from '../terminal.ts';
import { addSingleTextFlags } from '../text-flags.ts';

export function register(program: Command): void {
  const command = addCommand(
    program,
    'convert <input>',
    'convert a corpus to another format',
    'convert corpus.treex.gz --lang cs -o corpus.conllu',
  );
  addOutputFlag(command)
    .option(
      '--to <format>',
      'conllu, treex, conll2012, jsonlines, webanno, brat, text or tokens (default: by extension)',
    )
    .option('--trees <path>', 'a treebank of the same sentences, to take trees and mention heads from');
  addSingleTextFlags(command, 'from').action(async (input: string, flags: ConvertOptions & { quiet?: boolean }) => {
    const { convert } = await import('../../commands/convert.ts');
    await convert(input, { ...flags, reporter: terminalReporter(flags) });
  });
}
