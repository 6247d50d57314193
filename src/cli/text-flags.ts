import { type Command, InvalidArgumentError } from 'commander';
import { choice } from './flags.ts';

export function languageCode(value: string): string {
  if (/^[a-z]{2,}([-_][a-z\d]+)*$/i.test(value)) return value;
  throw new InvalidArgumentError('Give an ISO 639 code, such as en or ces.');
}

/** The flags that say how plain text is laid out. */
export function addLayoutFlags(command: Command): Command {
  return command
    .option('--tokenized', 'plain text is already split into words by spaces')
    .addOption(
      choice(
        '--sentences <layout>',
        'keep each line whole, or join wrapped lines (default: split inside lines, and join those of plain prose)',
        ['lines', 'prose'],
      ),
    )
    .addOption(
      choice('--blank-lines <role>', 'a blank line is an empty sentence (default) or ends a document', [
        'sentences',
        'documents',
      ]),
    );
}

/** The flags of `TextOptions`. */
export function addSingleTextFlags(command: Command): Command {
  command
    .option('--from, --source-format <name>', "the file's format, where its name and content do not tell")
    .option('--lang, --source-lang <code>', 'ISO 639 code (default: what the file says, else detected)', languageCode)
    .option('--source-text <name>', 'the column, system or translator to read, in a file with several texts')
    .option('--docs, --source-docs <file>', 'the document id of each line of plain text');
  return addLayoutFlags(command);
}
