import type { Contents } from '../align/documents.ts';
import type { Document } from '../document/model.ts';
import type { ReadOptions } from '../formats/format.ts';
import { limitCheck, lineSentence, wordsOfLine } from '../formats/plain-text.ts';
import { type Line, readSentenceLines } from '../formats/text-lines.ts';
import { detached } from '../support/strings.ts';
import { splitSentences } from '../text/sentences.ts';
import type { Forms, Side } from './side.ts';

type Lines = () => AsyncIterable<Line[]>;

/** Plain text is surveyed and cut by its lines, so a file without document marks is never held whole. */
export function openPlainSide(path: string, options: ReadOptions): Promise<Side> {
  return surveyed(path, () => readSentenceLines(path, options), options);
}

async function surveyed(path: string, lines: Lines, options: ReadOptions): Promise<Side> {
  const outlines: { id: string; size: number; line: number }[] = [];
  let [blankLines, finalBlankLines] = [0, 0];
  for await (const batch of lines()) {
    for (const { text, number, startsDocument } of batch) {
      if (startsDocument !== undefined) outlines.push({ id: detached(startsDocument), size: 0, line: number });
      outlines[outlines.length - 1].size++;
      finalBlankLines = text.trim() === '' ? finalBlankLines + 1 : 0;
      if (finalBlankLines > 0) blankLines++;
    }
  }
  const split = (): Promise<Side> => surveyed(path, () => splitLines(lines(), options), options);
  const sideWith = (outlines: Contents['outlines']): Side => ({
    path,
    outlines,
    language: options.language,
    documents: () => documentsOf({ path, outlines }, lines(), options),
    async *forms() {
      for await (const { forms } of tokenizedDocuments({ path, outlines }, lines(), options)) yield forms;
    },
    cut: sideWith,
    plain: { blankLines, finalBlankLines, split },
  });
  return sideWith(outlines);
}

async function* splitLines(batches: AsyncIterable<Line[]>, options: ReadOptions): AsyncGenerator<Line[]> {
  let startsDocument: string | undefined;
  for await (const batch of batches) {
    const sentences: Line[] = [];
    for (const line of batch) {
      startsDocument ??= line.startsDocument;
      // In running text, a blank line only parts paragraphs.
      const texts = line.text.trim() === '' ? [] : splitSentences(line.text, options);
      for (const [at, text] of texts.entries()) {
        const part = { isFirst: at === 0, isLast: at === texts.length - 1 };
        sentences.push({ text, number: line.number, startsDocument, part });
        startsDocument = undefined;
      }
    }
    yield sentences;
  }
}

async function* tokenizedDocuments(
  { path, outlines }: Contents,
  batches: AsyncIterable<Line[]>,
  options: ReadOptions,
): AsyncGenerator<{ lines: Line[]; forms: Forms }> {
  const reader = batches[Symbol.asyncIterator]();
  let batch: Line[] = [];
  let next = 0;
  try {
    for (const { size } of outlines) {
      const check = limitCheck(path);
      const [lines, forms]: [Line[], string[][]] = [[], []];
      while (lines.length < size) {
        while (next === batch.length) [batch, next] = [(await reader.next()).value, 0];
        const line = batch[next++];
        const words = wordsOfLine(line, options);
        check(line, words.length);
        lines.push(line);
        forms.push(words);
      }
      yield { lines, forms };
    }
  } finally {
    await reader.return?.();
  }
}

async function* documentsOf(
  contents: Contents,
  batches: AsyncIterable<Line[]>,
  options: ReadOptions,
): AsyncGenerator<Document> {
  let index = 0;
  for await (const { lines, forms } of tokenizedDocuments(contents, batches, options)) {
    const sentences = lines.map((line, at) => lineSentence(line, forms[at], index, at));
    const { id } = contents.outlines[index];
    yield { id, index: index++, file: contents.path, language: options.language, sentences, entities: [] };
  }
}
