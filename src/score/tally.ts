import { percentage } from '../support/percentage.ts';

/** The numerators and denominators of recall and precision. Tallies of documents add up. */
export interface Tally {
  recalled: number;
  key: number;
  precise: number;
  response: number;
}

/** Unrounded percentages. */
export interface PrecisionRecall {
  recall: number;
  precision: number;
  f1: number;
}

/** A tally whose recall and precision have the same numerator. */
export function tallyOf(correct: number, key: number, response: number): Tally {
  return { recalled: correct, key, precise: correct, response };
}

export function addTallies(a: Tally, b: Tally): Tally {
  return {
    recalled: a.recalled + b.recalled,
    key: a.key + b.key,
    precise: a.precise + b.precise,
    response: a.response + b.response,
  };
}

export function precisionRecall(tally: Tally): PrecisionRecall {
  const recall = percentage(tally.recalled, tally.key);
  const precision = percentage(tally.precise, tally.response);
  return { recall, precision, f1: recall + precision === 0 ? 0 : (2 * recall * precision) / (recall + precision) };
}
