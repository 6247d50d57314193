import { maxBy } from '../../support/collections.ts';
import { ngramTotals, ReferenceNgrams } from './ngrams.ts';
import { PYTHON_SPACE } from './tokenizers.ts';

const ORDER = 6;
/** Recall counts twice as much as precision. */
const BETA = 2;

function characters(line: string): number[] {
  return Array.from(line.split(PYTHON_SPACE).join(''), (character) => character.codePointAt(0) ?? 0);
}

/** The counts against the reference that suits the line best. */
export function chrfCounts(hypothesis: string, references: readonly string[]): number[] {
  return (
    maxBy(
      references.map((reference) => countsAgainst(hypothesis, reference)),
      chrfOf,
    ) ?? []
  );
}

/** For each length: the matches, then the hypothesis's n-grams, then the reference's. */
function countsAgainst(hypothesis: string, reference: string): number[] {
  const [given, wanted] = [characters(hypothesis), characters(reference)];
  const wantedTotals = ngramTotals(wanted.length, ORDER);
  // As in sacreBLEU, n-grams longer than the whole reference do not count against the hypothesis.
  const givenTotals = ngramTotals(given.length, ORDER).map((total, at) => (wantedTotals[at] > 0 ? total : 0));
  return [...new ReferenceNgrams([wanted], ORDER).matches(given), ...givenTotals, ...wantedTotals];
}

/** chrF2 in percent (Popović 2015). */
export function chrfOf(counts: readonly number[]): number {
  let precision = 0;
  let recall = 0;
  let lengths = 0;
  for (; lengths < ORDER && counts[ORDER + lengths] > 0; lengths++) {
    precision += counts[lengths] / counts[ORDER + lengths];
    recall += counts[lengths] / counts[2 * ORDER + lengths];
  }
  if (precision === 0) return 0;
  // In sacreBLEU's order of operations, since rounding settles a tie between references.
  precision /= lengths;
  recall /= lengths;
  return 100 * (((1 + BETA ** 2) * precision * recall) / (BETA ** 2 * precision + recall));
}
