import type { Command } from 'commander';
import type { ConvertOptions } from '../../commands/convert.ts';
import { addCommand, addOutputFlag, choice } from '../flags.ts';
import { terminalReporter } from '../terminal.ts';

export function register(program: Command): void {
  const command = addCommand(
    program,
    'convert <input>',
    'convert a corpus to another format',
    'convert corpus.treex.gz --lang cs -o corpus.conllu',
  );
  addOutputFlag(command)
    .option(
      '--source-format, --from <format>',
      'conllu, treex, pml, conll2012, jsonlines, mmax2, brat, ptb, bbn, text or tokens',
    )
    .option('--to <format>', 'conllu, treex, conll2012, jsonlines, brat, text or tokens (default: by extension)')
    .option('--lang, --source-lang <code>', 'the language, which also picks the side of a Treex file')
    .option('--trees <path>', 'a treebank of the same sentences, to take trees and mention heads from')
    .option('--tokenized', 'plain text is already split into words by spaces')
    .option('--docs, --source-docs <file>', 'the document id of each line of plain text')
    .addOption(choice('--blank-lines <meaning>', 'what blank lines in plain text are', ['sentences', 'documents']))
    .action(async (input: string, flags: ConvertOptions & { quiet?: boolean }) => {
      const { convert } = await import('../../commands/convert.ts');
      await convert(input, { ...flags, reporter: terminalReporter(flags) });
    });
}
