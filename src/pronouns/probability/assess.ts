import { permits } from '../../languages/grammar/pronoun-grammar.ts';
import { type Agreement, sameAgreement, weightOf } from '../../languages/morphology/inflection.ts';
import { probabilityOf, rank, type Weights } from '../../learn/linear/model.ts';
import { loadWeights } from '../../learn/linear/stored.ts';
import { sum } from '../../support/collections.ts';
import { sexOf } from '../chain/referent.ts';
import type { Judgement } from '../judge.ts';
import { agreementsIn, type Checked, type Context, situationOf } from './evidence.ts';
import { agreementFeatures, errorFeatures, FEATURES } from './features.ts';
import { type Hypotheses, hypothesesOf } from './hypotheses.ts';
import stored from './weights.json' with { type: 'json' };

/** The `errorProbability` from which a pronoun is flagged, unless the user sets another. */
export const DEFAULT_THRESHOLD = 0.5;

/** How likely a pronoun's translation is to be wrong, and what would then be right. */
export interface Assessment {
  judgement: Judgement;
  hypotheses: Hypotheses;
  errorProbability: number;
  /** What is wrong, if anything is: the gender or number, the verb beside a pronoun that is right, or a reflexive. */
  suspect: 'agreement' | 'verb' | 'binding';
  /** The other genders and numbers, each with its chance if the written one is wrong. The likeliest first. */
  wanted: readonly { agreement: Agreement; probability: number }[];
}

/** These two faults are found by rule, and there is no data to fit them on. A verb's ending is surer than a clause's subject. */
const RULE_PROBABILITIES = { verb: 0.9, binding: 0.6 };

let shippedWeights: Weights | undefined;

/** `references` has the judgement of the same pronoun in each human translation. */
export function checkedWord(
  judgement: Judgement,
  context: Context,
  references: readonly Judgement[] = [],
): Checked | undefined {
  const situation = situationOf(judgement, context);
  const token = judgement.counterpart?.token ?? judgement.verb;
  if (!situation || !token) return undefined;
  return { judgement, token, situation, hypotheses: hypothesesOf(judgement, references, context.grammar.unmarked) };
}

/** The genders and numbers that the written word does not allow, each with its chance of being the right one. */
export function unwrittenAgreements(checked: Checked, context: Context, weights: Weights): Assessment['wanted'] {
  const { pronoun, shown } = checked.judgement;
  const sex = sexOf(pronoun.reading);
  if (sex) return [{ agreement: { gender: sex, number: 'singular' }, probability: 1 }];
  const probabilities =
    context.basis === 'given'
      ? byChainAlone(checked, context)
      : rank(
          agreementFeatures(checked, context).map((features) => [features]),
          weights,
        );
  return agreementsIn(context)
    .map((agreement, at) => ({ agreement, probability: probabilities[at] }))
    .filter(({ agreement }) => !permits(shown, agreement))
    .sort((a, b) => b.probability - a.probability);
}

function byChainAlone({ hypotheses }: Checked, context: Context): number[] {
  const weights = hypotheses.nouns[0]?.referent.weights ?? [];
  const agreements = agreementsIn(context);
  const unknown = Math.max(1 - weightOf(weights, () => true), Number.EPSILON) / agreements.length;
  return agreements.map((agreement) => weightOf(weights, (cell) => sameAgreement(cell, agreement)) + unknown);
}

export function assess(judgement: Judgement, context: Context, references: readonly Judgement[] = []): Assessment {
  shippedWeights ??= loadWeights(stored, FEATURES);
  const checked = checkedWord(judgement, context, references);
  const hypotheses = checked?.hypotheses ?? hypothesesOf(judgement, references, context.grammar.unmarked);
  const unwritten = checked ? unwrittenAgreements(checked, context, shippedWeights) : [];
  const mismatch = sum(unwritten, ({ probability }) => probability);
  const byModel = checked ? probabilityOf(errorFeatures(checked, context, mismatch), shippedWeights) : 0;
  // The rules' chain is often wrong, but seldom where the translation goes against it and against every other noun.
  const followsChain = checked && context.basis === 'rules' && judgement.verdict === 'disagrees';
  const others = followsChain
    ? unwrittenAgreements(checked, { ...context, basis: 'given' }, shippedWeights)
    : unwritten;
  const total = sum(others, ({ probability }) => probability);
  const wanted = others.map(({ agreement, probability }) => ({ agreement, probability: probability / total }));
  const assessment: Assessment = { judgement, hypotheses, errorProbability: byModel, suspect: 'agreement', wanted };
  if (judgement.clashingVerb) {
    // One of the two words is wrong, and the antecedent tells which.
    const suspect = mismatch > 0.5 && checked ? 'agreement' : 'verb';
    return { ...assessment, suspect, errorProbability: Math.max(byModel, RULE_PROBABILITIES.verb) };
  }
  const isUnbound =
    judgement.verdict === 'disagrees' && judgement.shown.every(({ genders, number }) => !genders && !number);
  return isUnbound ? { ...assessment, suspect: 'binding', errorProbability: RULE_PROBABILITIES.binding } : assessment;
}
