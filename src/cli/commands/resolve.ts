import type { Command } from 'commander';
import type { ResolveOptions } from '../../commands/resolve.ts';
import { addCommand, addOutputFlag, choice } from '../flags.ts';
import { terminalReporter } from '../terminal.ts';

export function register(program: Command): void {
  const command = addCommand(
    program,
    'resolve <file>',
    'link English pronouns to their antecedents',
    'resolve news.en.txt -o news.en.conllu',
  );
  addOutputFlag(command)
    .addOption(choice('--existing <action>', 'if the file has coreference (default: refuse)', ['refuse', 'replace']))
    .option('--source-format <format>', "the file's format, where its name and content do not tell")
    .option('--to <format>', "the output's format (default: by extension, else conllu)")
    .option('--tokenized', 'plain text is already split into words by spaces')
    .option('--source-docs <file>', 'the document id of each line of plain text')
    .addOption(choice('--blank-lines <meaning>', 'what blank lines in plain text are', ['sentences', 'documents']))
    .action(async (file: string, flags: ResolveOptions & { quiet?: boolean }) => {
      const { resolve } = await import('../../commands/resolve.ts');
      await resolve(file, { ...flags, reporter: terminalReporter(flags) });
    });
}
