import { corpusFormat, readCorpus } from '../../formats/corpora/corpus.ts';
import { isFolder } from '../../formats/corpora/files/folder.ts';
import type { ReadOptions } from '../../formats/corpora/format.ts';
import { Faults } from '../../formats/syntax/faults.ts';
import { sharedCopy } from '../../support/arrays/column.ts';
import { type Rows, RowsBuilder, rowCount, rowOf } from '../../support/arrays/rows.ts';
import { AntecedeError } from '../../support/errors.ts';
import { readLineBatches } from '../../support/input.ts';
import { counted, SILENT } from '../../support/reporter.ts';
import { splitAtSpaces, splitWords } from '../../text/tokenize.ts';
import { normalForm } from '../casing.ts';
import { MARKERS, Vocabulary } from '../vocabulary.ts';

/** Sentences as ids. */
export interface Text {
  vocabulary: Vocabulary;
  sentences: Rows;
}

export interface TextFile
  extends Pick<ReadOptions, 'format' | 'language' | 'tokenized' | 'side' | 'textName' | 'sourceFile'> {
  path: string;
}

/** How the lines of a file are split into words; nothing for a folder, or a format with sentences of its own. */
export async function lineSplitter(file: TextFile): Promise<((line: string) => string[]) | undefined> {
  const format = await corpusFormat(file.path, file);
  if ((format !== 'text' && format !== 'tokens') || (await isFolder(file.path))) return undefined;
  return file.tokenized || format === 'tokens' ? splitAtSpaces : (line) => splitWords(line, file.language);
}

/** Every sentence of a file as written; for plain text, every line. */
export async function readText(file: TextFile, vocabulary: Vocabulary = new Vocabulary()): Promise<Text> {
  const rows = new RowsBuilder();
  const add = (words: readonly string[]): number => rows.add(words.map((word) => vocabulary.add(word)));
  const split = await lineSplitter(file);
  if (split) {
    const faults = new Faults(file.path, SILENT);
    for await (const lines of readLineBatches(file.path)) {
      for (const words of lines.map(split)) faults.checkSentenceLength(words.length, add(words) + 1);
    }
  } else {
    for await (const { sentences } of readCorpus(file.path, { ...file, sentences: 'lines', writtenWords: true })) {
      for (const { words } of sentences) add(words.map(({ form }) => singleWord(form)));
    }
  }
  return { vocabulary, sentences: rows.finish() };
}

/** CoNLL-U allows a space inside a word, but tables and n-best lists do not. */
export function singleWord(form: string): string {
  return form.replace(/[ \t\r\n]/g, '\u00A0');
}

export function wordsOf({ vocabulary, sentences }: Text, sentence: number): string[] {
  return Array.from(rowOf(sentences, sentence), (id) => vocabulary.words[id]);
}

export interface Bitext {
  source: Text;
  target: Text;
  /** The pairs that are fit for training, counted from 0. */
  kept: number[];
  empty: number;
  tooLong: number;
}

export async function readBitext(sourceFile: TextFile, targetFile: TextFile, maxLength: number): Promise<Bitext> {
  const [source, target] = [await readText(sourceFile), await readText(targetFile)];
  const [sourceCount, targetCount] = [rowCount(source.sentences), rowCount(target.sentences)];
  if (sourceCount !== targetCount) {
    const cause = `${sourceFile.path} has ${sourceCount} lines, but ${targetFile.path} has ${targetCount}`;
    throw new AntecedeError('MISMATCH', cause, {
      hint: 'each line must be the translation of the same line of the other file',
    });
  }
  const bitext: Bitext = { source, target, kept: [], empty: 0, tooLong: 0 };
  for (let pair = 0; pair < sourceCount; pair++) {
    const lengths = [source, target].map(({ sentences }) => rowOf(sentences, pair).length);
    if (Math.min(...lengths) === 0) bitext.empty++;
    else if (Math.max(...lengths) > maxLength) bitext.tooLong++;
    else bitext.kept.push(pair);
  }
  if (bitext.kept.length > 0) return bitext;
  throw new AntecedeError('BAD_FORMAT', `no sentence pair has from 1 to ${counted(maxLength, 'word')} on each side`, {
    file: sourceFile.path,
    hint: 'give one sentence a line',
  });
}

export function selectRows(rows: Rows, chosen: readonly number[]): Rows {
  const selected = new RowsBuilder();
  for (const row of chosen) selected.add(rowOf(rows, row));
  return selected.finish();
}

/** The same texts in the forms that the model uses, with a vocabulary of just the words that they have. */
export function inModelForms(
  texts: readonly Rows[],
  written: Vocabulary,
  tokenized: boolean,
): { vocabulary: Vocabulary; texts: Rows[] } {
  const vocabulary = new Vocabulary();
  const ids = new Int32Array(written.size);
  const convert = (id: number): number => {
    if (ids[id] < MARKERS.length)
      ids[id] = vocabulary.add(tokenized ? written.words[id] : normalForm(written.words[id]));
    return ids[id];
  };
  return {
    vocabulary,
    texts: texts.map(({ values, starts }) => ({ starts, values: sharedCopy(Int32Array, values.map(convert)) })),
  };
}
