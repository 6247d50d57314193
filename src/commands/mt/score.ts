import { collect } from '../../support/collections.ts';
import { AntecedeError } from '../../support/errors.ts';
import { readLines } from '../../support/input.ts';
import { signature } from '../../support/package.ts';
import { bleuCounter, bleuOf, HYPOTHESIS_LENGTH, REFERENCE_LENGTH, words13a } from '../../translate/metrics/bleu.ts';
import { chrfCounts, chrfOf } from '../../translate/metrics/chrf.ts';
import { addCounts } from '../../translate/metrics/ngrams.ts';

export interface MtScoreOptions {
  lowercase?: boolean;
}

export interface MtScoreResult {
  bleu: number;
  chrf: number;
  /** In BLEU's words. */
  translationLength: number;
  referenceLength: number;
  signature: string;
}

/** BLEU and chrF2 of detokenized text, as sacreBLEU gives them by default. */
export async function mtScore(
  translation: string,
  reference: string,
  options: MtScoreOptions = {},
): Promise<MtScoreResult> {
  const [given, wanted] = [await collect(readLines(translation)), await collect(readLines(reference))];
  if (given.length !== wanted.length) {
    throw new AntecedeError(
      'MISMATCH',
      `${translation} has ${given.length} lines, but ${reference} has ${wanted.length}`,
      {
        hint: 'the translation needs one line for each line of the reference',
      },
    );
  }
  const bleu: number[] = [];
  const chrf: number[] = [];
  for (let line = 0; line < given.length; line++) {
    const [ours, theirs] = [given[line], wanted[line]].map((text) => (options.lowercase ? text.toLowerCase() : text));
    addCounts(bleu, bleuCounter(words13a(theirs))(words13a(ours)));
    addCounts(chrf, chrfCounts(ours, theirs));
  }
  return {
    bleu: bleuOf(bleu),
    chrf: chrfOf(chrf),
    translationLength: bleu[HYPOTHESIS_LENGTH] ?? 0,
    referenceLength: bleu[REFERENCE_LENGTH] ?? 0,
    signature: signature({
      nrefs: 1,
      case: options.lowercase ? 'lc' : 'mixed',
      tok: '13a',
      smooth: 'exp',
      nc: 6,
      nw: 0,
    }),
  };
}
