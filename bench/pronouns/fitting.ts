import { agreementFeatures, errorFeatures, kindOfCase } from '../../src/checks/pronoun/features.ts';
import { unwrittenAgreements } from '../../src/checks/pronoun/judge.ts';
import { agreementsIn } from '../../src/checks/pronoun/situation.ts';
import { permits } from '../../src/languages/grammar/pronoun-grammar.ts';
import type { Weights } from '../../src/learn/linear/model.ts';
import { TrainingSet } from '../../src/learn/linear/training-set.ts';
import { groupBy, sum } from '../../src/support/collections.ts';
import type { Example } from './examples.ts';

/**
 * The share of errors that the probabilities assume among the words that are checked. The examples have other shares,
 * since errors were put into some of them. A word for "he" or "she" is only checked if it has the other sex.
 */
export const ERROR_RATES: Record<string, number> = {
  given: 0.2,
  sex: 0.85,
  'rules sex': 0.7,
  // The commonest error of MT is a neuter for "it".
  'unmarked beside neuter': 0.42,
  'marked beside neuter': 0.07,
  // The rules' evidence is so weak that at the rate above they would flag next to nothing.
  'rules marked beside neuter': 0.25,
  'unmarked beside masculine': 0.15,
  'marked beside masculine': 0.15,
  plural: 0.02,
  verb: 0.05,
};

const SETTINGS = { epochs: 40, learningRate: 0.5, batchSize: 64, l2: 2 };

const logOdds = (share: number): number => Math.log(share / (1 - share));

/** First which gender and number are right, from real translations; then what makes a written word wrong. */
export function fitPronounWeights(examples: readonly Example[]): Weights {
  const agreements = new TrainingSet();
  for (const { own, evidence, isWrong, isReal } of examples) {
    if (!isReal || own.situation === 'sex' || evidence.basis === 'given') continue;
    // Of a word that a rater marked, all that is known is that some other gender is right.
    const right = agreementsIn(evidence).flatMap((each, at) => (permits(own.shown, each) === isWrong ? [] : at));
    agreements.add(
      agreementFeatures(own, evidence).map((features) => [features]),
      right,
    );
  }
  const ofAgreements = agreements.fit(SETTINGS);
  const errors = new TrainingSet();
  for (const { own, evidence, isWrong } of examples) {
    const mismatch = sum(unwrittenAgreements(own, evidence, ofAgreements), ({ probability }) => probability);
    errors.addBinary(errorFeatures(own, evidence, mismatch), isWrong);
  }
  const weights = new Map([...ofAgreements, ...errors.fit(SETTINGS)]);
  return withAssumedRates(weights, examples);
}

/** The correction of the intercept for a sample that was not drawn at random (King and Zeng 2001). */
function withAssumedRates(weights: Map<string, number>, examples: readonly Example[]): Weights {
  for (const [name, group] of groupBy(examples, ({ own, evidence }) => kindOfCase(own, evidence))) {
    const observed = (group.filter(({ isWrong }) => isWrong).length + 1) / (group.length + 2);
    const assumed = ERROR_RATES[name] ?? ERROR_RATES[name.replace(/^\w+ /, '')];
    const bias = `${name} error: bias`;
    weights.set(bias, (weights.get(bias) ?? 0) + logOdds(assumed) - logOdds(observed));
  }
  return weights;
}

export const PRONOUN_PROVENANCE = {
  command: 'npx tsx scripts/fit-pronouns.ts',
  data: [
    'MQM ratings of TED talks, Freitag et al., Apache 2.0',
    'ContraPro, Müller et al., MIT; Large Contrastive Pronoun Test Set, Lopes et al.; their text is from OpenSubtitles',
    'WMT24 general test set, Kocmi et al., licence not established',
    'ParCorFull, Lapshinova-Koltunski et al., CC BY-NC 4.0',
  ],
};
