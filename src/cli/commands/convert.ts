import type { Command } from 'commander';
import type { ConvertOptions } from '../../commands/convert.ts';
import { addCommand, addOutputFlag } from '../flags.ts';
import { terminalReporter } from '../terminal.ts';
import { addLayoutFlags } from '../text-flags.ts';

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
      'conllu, treex, pml, conll2012, jsonlines, crac, webanno, mmax2, brat, ptb, bbn, text, tokens, or a format of segments',
    )
    .option(
      '--to <format>',
      'conllu, treex, conll2012, jsonlines, webanno, brat, text or tokens (default: by extension)',
    )
    .option('--lang, --source-lang <code>', 'the language, which also picks the side of a Treex file')
    .option('--trees <path>', 'a treebank of the same sentences, to take trees and mention heads from')
    .option('--text, --source-text <name>', 'the column, system or translator to read, in a file with several texts')
    .option('--docs, --source-docs <file>', 'the document id of each line of plain text');
  addLayoutFlags(command).action(async (input: string, flags: ConvertOptions & { quiet?: boolean }) => {
    const { convert } = await import('../../commands/convert.ts');
    await convert(input, { ...flags, reporter: terminalReporter(flags) });
  });
}
