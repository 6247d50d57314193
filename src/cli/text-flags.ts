import { type Command, InvalidArgumentError, Option } from 'commander';
import { LANGUAGE_CODE } from '../languages/language.ts';
import { choice } from './flags.ts';

export function languageCode(value: string): string {
  if (LANGUAGE_CODE.test(value)) return value;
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

/** A flag whose value the library takes under another name. */
class Renamed extends Option {
  constructor(
    flags: string,
    description: string,
    private readonly attribute: string,
  ) {
    super(flags, description);
  }

  override attributeName(): string {
    return this.attribute;
  }
}

/** The flags of `TextOptions`. With one text, they need not say "source". */
export function addSingleTextFlags(command: Command, formatOption = 'sourceFormat'): Command {
  const language = 'ISO 639 code; picks the side of a bilingual file (default: what the file says, else detected)';
  command
    .addOption(
      new Renamed('--from <format>', "the file's format, where its name and content do not tell", formatOption),
    )
    .addOption(new Renamed('--lang <code>', language, 'sourceLang').argParser(languageCode))
    .addOption(
      new Renamed(
        '--text <name>',
        'the column, system or translator to read, in a file with several texts',
        'sourceText',
      ),
    )
    .addOption(new Renamed('--docs <file>', 'the document id of each line of plain text', 'sourceDocs'));
  return addLayoutFlags(command);
}
