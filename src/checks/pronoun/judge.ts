import type { LineFault } from '../../align/faulty-lines/faults.ts';
import type { Node } from '../../document/model.ts';
import { permits } from '../../languages/grammar/pronoun-grammar.ts';
import { type Agreement, sameAgreement, weightOf } from '../../languages/morphology/inflection.ts';
import { probabilityOf, rank, type Weights } from '../../learn/linear/model.ts';
import { lazyWeights } from '../../learn/linear/stored.ts';
import { fitOf, fitWithNoun } from '../../pronouns/chain/expectation.ts';
import { sexOf, statedAgreement } from '../../pronouns/chain/referent.ts';
import type { Verdict } from '../../pronouns/results/counts.ts';
import type { TracedPronoun } from '../../pronouns/trace.ts';
import { groupBy, maxBy, sum } from '../../support/collections.ts';
import { rounded } from '../finding.ts';
import type { Evidence } from './evidence.ts';
import { agreementFeatures, type Case, errorFeatures, FEATURES } from './features.ts';
import { fitWithNothing, type Hypotheses, hypothesesOf } from './hypotheses.ts';
import { chanceOfGenderless } from './nouns.ts';
import { agreementsIn, situationOf } from './situation.ts';
import stored from './weights.json' with { type: 'json' };

/** How likely a pronoun's translation is to be wrong, and what would then be right. */
export interface Judgement extends TracedPronoun {
  hypotheses: Hypotheses;
  errorProbability: number;
  /** What is wrong, if anything is: the gender or number, the verb beside a pronoun that is right, or a reflexive. */
  suspect: 'agreement' | 'verb' | 'binding';
  /** The word that shows the gender. */
  carrier?: Node;
  /** The likeliest noun that it does not agree with, if that is reason enough. */
  objecting?: Hypotheses['nouns'][number];
  /** The other genders and numbers, each with its chance if the written one is wrong. The likeliest first. */
  wanted: readonly { agreement: Agreement; probability: number }[];
  /** Set where its line is no translation, so that it was not checked. */
  fault?: LineFault;
}

/** These two faults are found by rule, and there is no data to fit them on. A verb's ending is surer than a clause's subject. */
const RULE_PROBABILITIES = { verb: 0.9, binding: 0.6 };
/** In real text, a neuter against which no noun speaks is mostly right. Its odds of being wrong shrink so much. */
const UNEXPLAINED_NEUTER = 0.3;
const LEAST_OBJECTING = 0.1;
/** A pronoun that is not flagged agrees if its antecedent's translation suits it with this probability. */
const AGREES = 0.4;
/** So many pronouns of a chain on either side are evidence, within so many sentences. */
const NEIGHBOURS = { pronouns: 2, sentences: 3 };

const shippedWeights = lazyWeights(stored, FEATURES);

/** Weighs the evidence about each pronoun. `references` are human translations of the same document. */
export function judgePronouns(
  evidence: Evidence,
  references: readonly Evidence[] = [],
  weights: Weights = shippedWeights(),
): Judgement[] {
  const judged = new Map(casesOf(evidence, references).map((own) => [own, judge(own, evidence, weights)]));
  // A wrong pronoun makes its like in the next clause sound right, so the encoder's guess misses the second.
  return [...judged].map(([own, judgement]) => {
    const twins = own.neighbours.filter(
      (other) => own.situation && other.situation === own.situation && showAlike(own, other, evidence),
    );
    const borrowed = twins.map((twin) => {
      const theirs = judged.get(twin) as Judgement;
      return {
        theirs,
        probability: theirs.suspect === 'agreement' ? theirs.errorProbability * sameNoun(own, twin) : 0,
      };
    });
    const best = maxBy(borrowed, ({ probability }) => probability);
    if (
      !best ||
      best.probability <= judgement.errorProbability ||
      evidence.basis !== 'encoder' ||
      own.counterpart?.readings[0].neutral
    )
      return judgement;
    const { wanted } = best.theirs;
    const objecting = objectingNoun(own, evidence, wanted[0]?.agreement);
    return { ...judgement, errorProbability: rounded(best.probability), wanted, objecting };
  });
}

function showAlike(first: Case, second: Case, evidence: Evidence): boolean {
  return agreementsIn(evidence).every((each) => permits(first.shown, each) === permits(second.shown, each));
}

/** That two pronouns stand for one noun, at the most. */
function sameNoun(first: Case, second: Case): number {
  const chanceOf = ({ hypotheses }: Case, head: Node): number =>
    sum(hypotheses.nouns, ({ antecedent, probability }) => (antecedent.heads[0] === head ? probability : 0));
  const heads = new Set(second.hypotheses.nouns.map(({ antecedent }) => antecedent.heads[0]));
  return sum(heads, (head) => Math.min(chanceOf(first, head), chanceOf(second, head)));
}

export function casesOf(evidence: Evidence, references: readonly Evidence[] = []): Case[] {
  const faultIn = ({ faults, viewOf, pronouns }: Evidence, at: number): LineFault | undefined =>
    faults.get(viewOf(pronouns[at].pronoun.word).bead);
  const cases = evidence.pronouns.map((traced, at): Case => {
    const theirs = references.filter((reference) => !faultIn(reference, at)).map(({ pronouns }) => pronouns[at]);
    const fault = faultIn(evidence, at);
    const hypotheses = hypothesesOf(traced, theirs, evidence.grammar.unmarked);
    return {
      ...traced,
      hypotheses,
      fault,
      situation: fault ? undefined : situationOf(traced, evidence),
      neighbours: [],
    };
  });
  const chains = groupBy(cases, ({ pronoun }) => pronoun.entity ?? pronoun);
  for (const chain of chains.values()) {
    for (const [at, own] of chain.entries()) {
      own.neighbours = chain
        .slice(Math.max(at - NEIGHBOURS.pronouns, 0), at + NEIGHBOURS.pronouns + 1)
        .filter((other) => other !== own && other.pronoun.reading.number === own.pronoun.reading.number)
        .filter(({ pronoun }) => Math.abs(pronoun.word.sentence - own.pronoun.word.sentence) <= NEIGHBOURS.sentences);
    }
  }
  return cases;
}

/** The genders and numbers that the written word does not allow, each with its chance of being the right one. */
export function unwrittenAgreements(own: Case, evidence: Evidence, weights: Weights): Judgement['wanted'] {
  const sex = sexOf(own.pronoun.reading);
  if (sex) return [{ agreement: { gender: sex, number: 'singular' }, probability: 1 }];
  if (evidence.basis === 'given') return unwritten(own, evidence, byNoun(own.hypotheses.nouns[0], evidence));
  const options = agreementFeatures(own, evidence).map((features) => [features]);
  return unwritten(own, evidence, rank(options, weights));
}

function unwritten({ shown }: Case, evidence: Evidence, probabilities: readonly number[]): Judgement['wanted'] {
  return agreementsIn(evidence)
    .map((agreement, at) => ({ agreement, probability: probabilities[at] }))
    .filter(({ agreement }) => !permits(shown, agreement))
    .sort((a, b) => b.probability - a.probability);
}

function byNoun(noun: Judgement['objecting'], evidence: Evidence): number[] {
  const weights = noun?.referent.weights ?? [];
  const agreements = agreementsIn(evidence);
  const unknown = Math.max(1 - weightOf(weights, () => true), Number.EPSILON) / agreements.length;
  return agreements.map((agreement) => weightOf(weights, (cell) => sameAgreement(cell, agreement)) + unknown);
}

function judge(own: Case, evidence: Evidence, weights: Weights): Judgement {
  const { situation, neighbours: _, ...known } = own;
  const { clashingVerb, counterpart, verb, isBound, fault } = own;
  const others = situation ? unwrittenAgreements(own, evidence, weights) : [];
  const mismatch = sum(others, ({ probability }) => probability);
  const byModel = situation ? probabilityOf(errorFeatures(own, evidence, mismatch), weights) : 0;
  // Where a subject and its verb clash, one of the two is wrong, and the antecedent tells which.
  const suspect = clashingVerb && mismatch <= 0.5 ? 'verb' : isBound === false ? 'binding' : 'agreement';
  const byRule = clashingVerb ? RULE_PROBABILITIES.verb : suspect === 'binding' ? RULE_PROBABILITIES.binding : 0;
  // The rules' model knows too little to choose a gender, so their noun does.
  const followsNoun = evidence.basis === 'rules' && situation !== undefined && situation !== 'sex';
  const objecting = objectingNoun(own, evidence, followsNoun ? undefined : others[0]?.agreement);
  const likely = followsNoun && objecting ? unwritten(own, evidence, byNoun(objecting, evidence)) : others;
  const total = sum(likely, ({ probability }) => probability);
  const isUnexplained = situation === 'unmarked' && !objecting && evidence.grammar.unmarked === 'neuter';
  const odds = isUnexplained ? UNEXPLAINED_NEUTER : 1;
  const genderless = situation?.endsWith('marked')
    ? chanceOfGenderless(own.hypotheses, evidence, situation === 'unmarked')
    : 0;
  const byNouns = ((1 - genderless) * byModel * odds) / (byModel * odds + 1 - byModel);
  const predicate = suspect === 'verb' ? clashingVerb : counterpart ? undefined : verb;
  return {
    ...known,
    errorProbability: fault ? 0 : rounded(Math.max(byNouns, byRule)),
    suspect,
    carrier: predicate ? evidence.grammar.droppedSubjects?.carrierOf(predicate) : counterpart?.token.word,
    objecting,
    wanted: likely.map(({ agreement, probability }) => ({ agreement, probability: probability / total })),
  };
}

/** A noun of another gender than the one that is `wanted` would not explain the suggestion. */
function objectingNoun(
  { pronoun, shown, hypotheses }: Case,
  { grammar }: Evidence,
  wanted?: Agreement,
): Judgement['objecting'] {
  const againstNothing = hypotheses.nothing * fitWithNothing(shown, grammar.unmarked).disagrees;
  const kindOf = ({ gender, number }: Agreement): string =>
    `${gender === 'inanimate' ? 'masculine' : gender} ${number}`;
  return hypotheses.nouns.find(({ antecedent, referent, probability }) => {
    const agreement = statedAgreement(referent);
    return (
      agreement &&
      (!wanted || kindOf(agreement) === kindOf(wanted)) &&
      probability >= Math.max(againstNothing, LEAST_OBJECTING) &&
      fitWithNoun(pronoun, antecedent, referent, shown).disagrees > 0.5
    );
  });
}

export function isFlagged({ errorProbability }: Pick<Judgement, 'errorProbability'>, threshold: number): boolean {
  return errorProbability >= threshold && errorProbability > 0;
}

/** The probability alone says what disagrees. The other verdicts sort the rest for the paper's counts. */
export function verdictOf(judgement: Judgement, threshold: number): Verdict {
  const { outcome, counterpart, shown, pronoun, isBound, fault, suspect } = judgement;
  if (isFlagged(judgement, threshold)) return 'disagrees';
  if (fault || outcome === 'lost' || suspect === 'binding') return 'unknown';
  if (outcome === 'other') return 'other';
  const { agrees, disagrees } = fitOf(judgement, shown);
  if (!counterpart) return shown.length > 0 && disagrees > 1 - AGREES ? 'unknown' : 'dropped';
  const [{ neutral, genders, kind }] = counterpart.readings;
  if (isBound || (agrees >= AGREES && !(neutral && !genders))) return 'agrees';
  return neutral || (pronoun.automatic && kind === 'demonstrative' && genders?.includes('neuter'))
    ? 'other'
    : 'unknown';
}
