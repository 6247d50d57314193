import { agreementFeatures, errorFeatures, kindOfCase } from '../../src/checks/pronoun/features.ts';
import { unwrittenAgreements } from '../../src/checks/pronoun/judge.ts';
import { agreementsIn, type Basis } from '../../src/checks/pronoun/situation.ts';
import type { PronounOptions } from '../../src/commands/pronouns/setup.ts';
import { permits } from '../../src/languages/grammar/pronoun-grammar.ts';
import type { Weights } from '../../src/learn/linear/model.ts';
import { TrainingSet } from '../../src/learn/linear/training-set.ts';
import { groupBy, sum } from '../../src/support/collections.ts';
import type { Example } from './examples.ts';
import { type ContrastSet, contrapro, contrast, news, wmt24 } from './sets.ts';

/**
 * The share of errors that the probabilities assume among the words that are checked. The examples have far more, since
 * errors were put into them. A word for "he" or "she" is only checked if it has the other sex.
 */
const ERROR_RATES: Record<string, number> = {
  given: 0.2,
  sex: 0.7,
  // The commonest error of MT is a neuter for "it".
  'unmarked beside neuter': 0.2,
  'marked beside neuter': 0.07,
  // The rules' evidence is so weak that at the rate above they would flag next to nothing.
  'rules marked beside neuter': 0.25,
  'unmarked beside masculine': 0.15,
  'marked beside masculine': 0.15,
  plural: 0.02,
  verb: 0.05,
};

const fromPlainText = async (): Promise<ContrastSet[]> => [
  contrast('de'),
  contrast('fr'),
  ...['cs', 'de', 'es', 'ru'].map(wmt24),
];

export const TRAINING: Record<Basis, { sets(): Promise<ContrastSet[]>; options: PronounOptions }> = {
  given: {
    sets: async () => [contrapro(), await news('cs', 'given'), await news('de', 'given'), await news('pt', 'given')],
    options: { threads: 1 },
  },
  rules: { sets: fromPlainText, options: { resolver: 'rules', threads: 1 } },
  // Encoding is slow, and German has errors enough in its contrastive set.
  encoder: {
    sets: async () =>
      (await fromPlainText()).map((set) => (/^wmt24-(?:cs|de)$/.test(set.name) ? { ...set, wrong: set.right } : set)),
    options: { resolver: 'learned', threads: 1 },
  },
};

const SETTINGS = { epochs: 40, learningRate: 0.5, batchSize: 64, l2: 1 };

const logOdds = (share: number): number => Math.log(share / (1 - share));

/** First which gender and number are right, from the good translations; then what makes a written word wrong. */
export function fitPronounWeights(examples: readonly Example[]): Weights {
  const agreements = new TrainingSet();
  for (const { checked, examination, isWrong } of examples) {
    if (isWrong || checked.situation === 'sex' || examination.basis === 'given') continue;
    const right = agreementsIn(examination).flatMap((agreement, at) =>
      permits(checked.judgement.shown, agreement) ? at : [],
    );
    agreements.add(
      agreementFeatures(checked, examination).map((features) => [features]),
      right,
    );
  }
  const ofAgreements = agreements.fit(SETTINGS);
  const errors = new TrainingSet();
  for (const { checked, examination, isWrong } of examples) {
    const mismatch = sum(unwrittenAgreements(checked, examination, ofAgreements), ({ probability }) => probability);
    errors.addBinary(errorFeatures(checked, examination, mismatch), isWrong);
  }
  const weights = new Map([...ofAgreements, ...errors.fit(SETTINGS)]);
  return withAssumedRates(weights, examples);
}

/** The correction of the intercept for a sample that was not drawn at random (King and Zeng 2001). */
function withAssumedRates(weights: Map<string, number>, examples: readonly Example[]): Weights {
  for (const [name, group] of groupBy(examples, ({ checked, examination }) => kindOfCase(checked, examination))) {
    const observed = (group.filter(({ isWrong }) => isWrong).length + 1) / (group.length + 2);
    const assumed = ERROR_RATES[name] ?? ERROR_RATES[name.replace(/^\w+ /, '')];
    const bias = `${name} error: bias`;
    weights.set(bias, (weights.get(bias) ?? 0) + logOdds(assumed) - logOdds(observed));
  }
  return weights;
}
