import { type FaultyLine, warnOfFaultyLines } from '../../align/faulty-lines/faults.ts';
import { lengthOf } from '../../align/faulty-lines/features.ts';
import { findFaults } from '../../align/faulty-lines/find.ts';
import { rowCount } from '../../support/arrays/rows.ts';
import { sum } from '../../support/collections.ts';
import type { Reporter } from '../../support/reporter.ts';
import { type Bitext, type Text, wordsOf } from './corpus.ts';

/** Only so many pairs are held as strings at a time. */
const BLOCK_PAIRS = 5000;

/** Names the lines of `file`, the target, that do not translate their source. */
export function warnOfFaultyPairs({ source, target, kept }: Bitext, file: string, reporter: Reporter): void {
  const characters = (text: Text): number => sum(kept, (pair) => lengthOf(wordsOf(text, pair)));
  const lengthRatio = characters(target) / characters(source);
  const total = rowCount(source.sentences);
  const progress = reporter.progress('checking lines', total);
  const faulty: FaultyLine[] = [];
  for (let first = 0; first < total; first += BLOCK_PAIRS) {
    const pairs = Array.from({ length: Math.min(BLOCK_PAIRS, total - first) }, (_, at) => ({
      source: wordsOf(source, first + at),
      target: wordsOf(target, first + at),
    }));
    for (const [at, fault] of findFaults(pairs, { lengthRatio }).entries()) {
      if (fault) faulty.push({ line: first + at + 1, fault });
    }
    progress.advance(pairs.length);
  }
  progress.finish();
  warnOfFaultyLines(file, faulty, 'a model learns less from such pairs, so correct or remove them', reporter);
}
