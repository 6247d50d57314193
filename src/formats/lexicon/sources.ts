import { Lexicon } from '../../languages/morphology/lexicon.ts';
import { taggedInflections } from '../../languages/morphology/tags.ts';
import { AntecedeError } from '../../support/errors.ts';
import { readLines } from '../../support/input.ts';
import { type Reporter, SILENT } from '../../support/reporter.ts';
import { readCorpus } from '../corpora/corpus.ts';
import { isFolder } from '../corpora/files/folder.ts';
import type { ReadOptions } from '../corpora/format.ts';
import { formatOfFile, isPlainText } from '../corpora/registry.ts';
import { Faults } from '../syntax/faults.ts';
import { isStoredLexicon, readStoredLexicon } from './stored.ts';
import { readNounTable } from './table.ts';

type Options = Pick<ReadOptions, 'language' | 'reporter'>;

/** One lexicon from stored lexicons, tables of nouns and tagged corpora, in any mixture. */
export async function readLexicon(paths: readonly string[], options: Options = {}): Promise<Lexicon> {
  const lexicon = new Lexicon();
  for (const path of paths) {
    const before = lexicon.additions;
    await addSource(lexicon, path, options, options.reporter ?? SILENT);
    if (lexicon.additions === before) {
      throw new AntecedeError('BAD_FORMAT', 'no noun here has a gender', {
        file: path,
        hint: 'give text with morphological tags (Gender in FEATS, or Prague tags) or a table; { lang } picks the side of a Treex file',
      });
    }
  }
  return lexicon;
}

async function addSource(lexicon: Lexicon, path: string, options: Options, reporter: Reporter): Promise<void> {
  if (!(await isFolder(path))) {
    const faults = new Faults(path, reporter);
    if (isStoredLexicon(await firstLineOf(path))) return readStoredLexicon(lexicon, faults);
    const isTable = /\.[ct]sv(\.gz)?$/i.test(path) || isPlainText(await formatOfFile(path));
    if (isTable) return readNounTable(lexicon, faults);
  }
  for await (const { sentences } of readCorpus(path, options)) {
    for (const word of sentences.flatMap((sentence) => sentence.words)) {
      const cells = taggedInflections(word);
      if (cells) lexicon.add(word.form, cells, 1);
    }
  }
}

async function firstLineOf(file: string): Promise<string> {
  for await (const line of readLines(file)) {
    if (line.trim() !== '') return line;
  }
  return '';
}
