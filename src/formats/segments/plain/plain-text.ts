import type { Document, Sentence } from '../../../document/model.ts';
import { segmentsOf } from '../../../document/segments.ts';
import { doubtAbout, LanguageSample } from '../../../languages/detect.ts';
import { located } from '../../../support/errors.ts';
import { readLineBatches } from '../../../support/input.ts';
import { writeOutput } from '../../../support/output.ts';
import { segmentLine } from '../../../text/spacing.ts';
import type { Documents, Format, ReadOptions } from '../../corpora/format.ts';
import { type LineSource, LineText, proseNotice, surveyLines } from './line-text.ts';
import { readSentenceLines } from './text-lines.ts';

/** Text as people write it: a segment a line, or prose. */
export const text: Format = {
  name: 'text',
  extensions: ['.txt'],
  read: readPlainText,
  write: (file, documents) => writeOutput(file, linesOf(documents, segmentLine)),
};

/** A segment a line, with a space between words: what word aligners read. */
export const tokens: Format = {
  name: 'tokens',
  extensions: ['.tok'],
  read: (file, options, firstIndex) => readPlainText(file, { ...options, tokenized: true }, firstIndex),
  write: (file, documents) => writeOutput(file, linesOf(documents, tokenLine)),
};

/** A space inside a word would shift the positions of an alignment. */
function tokenLine(sentences: readonly Sentence[]): string {
  return sentences.flatMap(({ words }) => words.map(({ form }) => form.replace(/\s/g, '_'))).join(' ');
}

async function* linesOf(documents: Documents, lineOf: (segment: Sentence[]) => string): AsyncGenerator<string> {
  for await (const document of documents)
    yield segmentsOf(document)
      .map((segment) => `${lineOf(segment)}\n`)
      .join('');
}

export async function detectFileLanguage(file: string): Promise<string | undefined> {
  const sample = new LanguageSample();
  for await (const lines of readLineBatches(file)) for (const line of lines) sample.add(line);
  return (await sample.guess(file)).language;
}

async function* readPlainText(file: string, options: ReadOptions, firstIndex: number): AsyncGenerator<Document> {
  const { sentences, docs, tokenized } = options;
  // Words that are already split, and an id for each line, both show that the lines are meant.
  const layout = sentences ?? (tokenized || docs !== undefined ? 'segments' : undefined);
  yield* readLineText(file, () => readSentenceLines(file, options), { ...options, sentences: layout }, firstIndex);
}

/** The documents of a text's lines. Unless `sentences` states the layout, only what is plainly prose is read as such. */
export async function* readLineText(
  file: string,
  lines: LineSource,
  { language: stated, tokenized, writtenWords, sentences, reporter }: ReadOptions,
  firstIndex: number,
): AsyncGenerator<Document> {
  const survey = await surveyLines(lines);
  const guess = stated !== undefined || tokenized ? { language: stated } : await survey.sample.guess(file);
  const { language } = guess;
  const doubt = doubtAbout(guess);
  if (doubt) reporter?.warn(located({ file }, `${doubt}; give { sourceLang }`));
  const text = new LineText(file, lines, survey, {
    language,
    tokenized,
    writtenWords,
    keepsLinesWhole: sentences === 'lines',
  });
  const isProse = sentences === undefined ? text.layout.kind !== 'lines' : sentences === 'prose';
  const read = isProse ? await text.asProse() : text;
  if (sentences === undefined && isProse) reporter?.info(proseNotice(text, read));
  yield* read.documents(firstIndex);
}
