import { increment } from '../../support/collections.ts';

const LONGEST_ENDING = 6;
/** How many observations the estimate from the next shorter ending is worth. */
const BACK_OFF_WEIGHT = 1.5;

/** Counts of outcomes, such as inflections, by their number. */
export type Tally = ReadonlyMap<number, number>;

function endingsOf(form: string): string[] {
  const longest = Math.min(form.length, LONGEST_ENDING);
  return Array.from({ length: longest + 1 }, (_, length) => form.slice(form.length - length));
}

/** Counts a form's outcome under each of its endings, the empty one included. */
export function countEndings(
  tallies: Map<string, Map<number, number>>,
  form: string,
  outcome: number,
  amount: number,
): void {
  for (const ending of endingsOf(form)) {
    const tally = tallies.get(ending) ?? new Map<number, number>();
    tallies.set(ending, tally);
    increment(tally, outcome, amount);
  }
}

/** The probability of each outcome for a form, by successive abstraction over ever longer endings (Brants 2000). */
export function guessFromEnding(
  form: string,
  outcomes: number,
  tallyOf: (ending: string) => Tally | undefined,
): number[] {
  let estimate = new Array<number>(outcomes).fill(1 / outcomes);
  for (const ending of endingsOf(form)) {
    const tally = tallyOf(ending);
    if (!tally) break;
    let total = BACK_OFF_WEIGHT;
    for (const count of tally.values()) total += count;
    estimate = estimate.map((shorter, outcome) => ((tally.get(outcome) ?? 0) + BACK_OFF_WEIGHT * shorter) / total);
  }
  return estimate;
}
