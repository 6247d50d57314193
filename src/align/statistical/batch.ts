import { type Rows, RowsBuilder, rowCount, rowOf } from '../../support/arrays/rows.ts';
import { AntecedeError } from '../../support/errors.ts';
import { counted } from '../../support/reporter.ts';
import type { SentencePair, WordAlignment, WordLink } from '../aligner.ts';
import type { Bitext, EncodedSentences } from './counts.ts';
import { FULL_WEIGHT, LINK_SIZE, MOST_WORDS, sourceOf, targetOf } from './links.ts';
import { RECORD, UNKNOWN } from './record.ts';
import type { PairIndex } from './sample.ts';
import type { Vocabularies } from './training.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Gives each word a record of its own, since some are not in the vocabulary. `ids` has those that are. */
function encodeSide(
  sentences: readonly (readonly string[])[],
  vocabulary: Vocabulary,
): { side: EncodedSentences; ids: Rows } {
  const starts = new Int32Array(sentences.length + 1);
  for (const [row, { length }] of sentences.entries()) {
    if (length > MOST_WORDS) {
      throw new AntecedeError('LIMIT', `a sentence to align has over ${counted(MOST_WORDS, 'word')}`, {
        hint: 'split it into sentences',
      });
    }
    starts[row + 1] = starts[row] + length;
  }
  const ids = new Int32Array(starts[sentences.length]);
  const records = new Int32Array(ids.length * RECORD);
  let at = 0;
  for (const sentence of sentences) {
    for (const word of sentence) {
      const id = vocabulary.ids.get(word) ?? UNKNOWN;
      if (id === UNKNOWN) vocabulary.describe(word, records, at * RECORD);
      else for (let n = 0; n < RECORD; n++) records[at * RECORD + n] = vocabulary.records[id * RECORD + n];
      ids[at++] = id;
    }
  }
  const words = { starts, values: ids.map((_, word) => word) };
  return { side: { sentences: words, records, headLast: vocabulary.headLast }, ids: { starts, values: ids } };
}

/** Pairs as a task takes them. Those that the aligner was trained on come with their links, to be left out. */
export function encodePairs(
  pairs: readonly SentencePair[],
  vocabularies: Vocabularies,
  trained: { index: PairIndex; links: Rows },
): Bitext {
  const [source, target] = (['source', 'target'] as const).map((side) =>
    encodeSide(
      pairs.map((pair) => pair[side]),
      vocabularies[side],
    ),
  );
  const links = new RowsBuilder();
  for (let pair = 0; pair < pairs.length; pair++) {
    const row = trained.index.find(rowOf(source.ids, pair), rowOf(target.ids, pair));
    if (row >= 0) for (const value of rowOf(trained.links, row)) links.push(value);
    links.endRow();
  }
  return { source: source.side, target: target.side, links: links.view() };
}

/** Unpacks what the `decode` task gives. */
export function decodeAlignments(rows: Rows): WordAlignment[] {
  const { starts, values } = rows;
  const linksOf = (row: number): WordLink[] => {
    const links: WordLink[] = [];
    for (let at = starts[row]; at < starts[row + 1]; at += LINK_SIZE) {
      const probability = values[at + 1] / FULL_WEIGHT;
      links.push({ source: sourceOf(values[at]), target: targetOf(values[at]), probability });
    }
    return links;
  };
  return Array.from({ length: rowCount(rows) / 2 }, (_, pair) => ({
    links: linksOf(2 * pair),
    alternatives: linksOf(2 * pair + 1),
  }));
}
