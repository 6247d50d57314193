import { wordCount } from '../../document/forms.ts';
import type { Document } from '../../document/model.ts';
import { segmentRanges } from '../../document/segments.ts';
import { cutDocument } from '../../document/slice.ts';
import { AntecedeError } from '../../support/errors.ts';
import { counted, type Reporter } from '../../support/reporter.ts';

/** A model's score beside that of the model that it started from. */
export interface Comparison {
  /** The `dev` file, or a part of the training files that was not learned from. */
  on: 'dev' | 'held-out';
  words: number;
  start: number;
  trained: number;
}

/** Every tenth document is held out, up to so many words. */
const HELD_OUT = { every: 10, mostWords: 20_000 };

/** With fewer than ten documents, the end of the last is held out. Nothing is, from a text of a few sentences. */
export function splitOff(documents: readonly Document[]): { kept: Document[]; heldOut: Document[] } {
  const { every, mostWords } = HELD_OUT;
  if (documents.length >= every) {
    const heldOut: Document[] = [];
    for (let at = every - 1; at < documents.length && wordCount(heldOut) < mostWords; at += every)
      heldOut.push(documents[at]);
    return { kept: documents.filter((document) => !heldOut.includes(document)), heldOut };
  }
  const sizes = documents.map((document) => segmentRanges(document).length);
  const at = sizes.lastIndexOf(Math.max(...sizes));
  const size = Math.floor(sizes.reduce((total, own) => total + own) / every);
  if (size < 2) return { kept: [...documents], heldOut: [] };
  const { id } = documents[at];
  const [start, end] = cutDocument(documents[at], [
    { id, size: sizes[at] - size },
    { id, size },
  ]);
  return { kept: documents.with(at, start), heldOut: [end] };
}

/** The start helped to make a projection, so it agrees with that by some points more than a better model does. */
const HEAD_START = 5;

/** Reports the comparison. On the `dev` file a worse model is an error, so that it is not written. */
export function concludeFrom(
  comparison: Comparison | undefined,
  measure: string,
  reporter: Reporter,
  isOnPrediction = false,
): void {
  if (!comparison) {
    reporter.warn('there is too little text to compare the model with its start; give { dev } an annotated file');
    return;
  }
  const { on, words, start, trained } = comparison;
  const scores = `${measure} ${start.toFixed(1)} before training, ${trained.toFixed(1)} after`;
  const remedy = 'keep the model that it started from, or train on more or better annotation';
  if (on === 'dev' && trained < start) {
    throw new AntecedeError('MISMATCH', `training made the model worse on { dev }, so it was not written: ${scores}`, {
      hint: `${remedy}; check that { dev } follows the conventions of the training files`,
    });
  }
  reporter.info(`${on === 'dev' ? 'dev' : `${counted(words, 'word')} held out`}: ${scores}`);
  if (trained < start - (isOnPrediction ? HEAD_START : 0))
    reporter.warn(`the new model is worse than its start on the held-out text: ${remedy}`);
  else if (isOnPrediction && on === 'held-out')
    reporter.info(
      'a program annotated that text, which favours the start; to measure the gain, give { dev } a corrected file',
    );
}
