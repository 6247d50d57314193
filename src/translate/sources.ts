import type { Document } from '../document/model.ts';
import type { ReadOptions } from '../formats/corpora/format.ts';
import { lineSentences } from '../formats/segments/plain/line-sentences.ts';
import { readSentenceLines } from '../formats/segments/plain/text-lines.ts';
import { Faults } from '../formats/syntax/faults.ts';
import { sum } from '../support/collections.ts';
import { SILENT } from '../support/reporter.ts';
import { withSpaces } from '../text/tokenize.ts';

/** Enough to keep the threads busy, and few enough to hold their n-best lists. */
const BATCH_SENTENCES = 500;

/** Plain text in pieces of many lines, for work that needs no documents: the file may then be of any size. */
export async function* readPieces(
  file: string,
  options: ReadOptions,
  split: (line: string) => string[],
): AsyncGenerator<Document> {
  const faults = new Faults(file, options.reporter ?? SILENT);
  for await (const lines of readSentenceLines(file, options)) {
    for (let first = 0; first < lines.length; first += BATCH_SENTENCES) {
      const sentences = lines
        .slice(first, first + BATCH_SENTENCES)
        .flatMap((line, at) =>
          lineSentences(line, withSpaces(line.text, split(line.text)), { keepsLinesWhole: true }, 0, at),
        );
      for (const { words, line } of sentences) faults.checkSentenceLength(words.length, line);
      yield { id: '', index: 0, file, sentences, entities: [] };
    }
  }
}

export async function* inBatches(documents: AsyncIterable<Document>, allAtOnce: boolean): AsyncGenerator<Document[]> {
  let batch: Document[] = [];
  for await (const document of documents) {
    batch.push(document);
    if (allAtOnce || sum(batch, ({ sentences }) => sentences.length) < BATCH_SENTENCES) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}
