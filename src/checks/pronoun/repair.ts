import type { Node } from '../../document/model.ts';
import { OBSTACLES, type PronounGrammar, permits, type Rewrite } from '../../languages/grammar/pronoun-grammar.ts';
import { type Agreement, weightOf } from '../../languages/morphology/inflection.ts';
import { withCapitalsOf } from '../../pronouns/capitals.ts';
import { sexOf } from '../../pronouns/chain/referent.ts';
import { hasRival } from '../../pronouns/chain/rivals.ts';
import { pronounUses } from '../../pronouns/source/english.ts';
import { groupBy, maxBy, sum } from '../../support/collections.ts';
import type { Basis } from '../examine.ts';
import { DEFAULT_THRESHOLD } from '../finding.ts';
import type { Evidence } from './evidence.ts';
import { expectedFit } from './hypotheses.ts';
import type { Judgement } from './judge.ts';

/** What to do about one pronoun, should it be wrong. */
export interface Repair {
  /** The new form of each target word that changes, with the old one's capitals. Empty if none is known. */
  forms: ReadonlyMap<Node, string>;
  /** The chance that the pronoun is wrong and that these forms are right. */
  probability: number;
  /** Why the change is not made unasked. */
  obstacle?: string;
}

/**
 * A change is made unasked at this probability that it is right. Without the encoder it follows the chain alone, whose
 * flags are fewer and plainer.
 */
const SURE: Record<Basis, number> = { encoder: 0.8, rules: 0.75, given: 0.75 };
/** Or where the learned resolver is sure of a noun, and the translation's words at least do not vouch for the pronoun. */
const SURE_OF_NOUN = { disagreement: 0.9, share: 0.9, error: 0.8 };
/** Where a noun nearby suits the written word, the one that does not must be so likely. */
const SURE_BESIDE_RIVAL = 0.7;
/** A neuter needs no noun, so the one that it is changed for must be so likely. */
const SURE_AGAINST_NEUTER = 0.85;
const LEAST_COUNTERPART_SCORE = 0.1;

/** One repair for each judgement. No two that are free of obstacles change the same word. */
export function proposeRepairs(judgements: readonly Judgement[], evidence: Evidence): Repair[] {
  const changed = new Set<Node>();
  return judgements.map((judgement) => {
    const repair = repairOf(judgement, evidence);
    if (repair.obstacle) return repair;
    if ([...repair.forms.keys()].some((word) => changed.has(word))) return { ...repair, obstacle: OBSTACLES.wording };
    for (const word of repair.forms.keys()) changed.add(word);
    return repair;
  });
}

/** The noun that gives a person the sex which "he" or "she" denies, as "der Arzt" does for "she". */
export function nounOfOtherSex({ pronoun, hypotheses }: Judgement): Node | undefined {
  const sex = sexOf(pronoun.reading);
  const referent = hypotheses.nouns[0]?.referent;
  if (!sex || !referent || referent.overridesSex) return undefined;
  const ofOtherSex = weightOf(referent.weights, ({ gender }) => gender !== sex && gender !== 'neuter');
  return ofOtherSex > 0.5 ? referent.words[0] : undefined;
}

function repairOf(judgement: Judgement, { grammar, basis, source, target, morphology }: Evidence): Repair {
  const { errorProbability } = judgement;
  // Several genders may come to the same words.
  const rewrites = rewritesOf(judgement, grammar);
  const alike = groupBy(rewrites, ({ rewrite }) =>
    'forms' in rewrite ? [...rewrite.forms.values()].join(' ') : rewrite.obstacle,
  );
  const shareOf = (group: typeof rewrites): number => sum(group, ({ probability }) => probability);
  const best = maxBy(alike.values(), shareOf) ?? [];
  const rewrite = best[0]?.rewrite ?? { obstacle: OBSTACLES.wording };
  if ('obstacle' in rewrite) return { forms: new Map(), probability: 0, obstacle: rewrite.obstacle };
  const forms = [...rewrite.forms]
    .map(([word, form]): [Node, string] => [word, withCapitalsOf(word.form, form)])
    .filter(([word, form]) => form !== word.form);
  const probability = errorProbability * shareOf(best);
  const noun = nounOfOtherSex(judgement);
  const isSureOfNoun =
    basis === 'encoder' &&
    errorProbability >= SURE_OF_NOUN.error &&
    shareOf(best) >= SURE_OF_NOUN.share &&
    expectedFit(judgement, judgement.hypotheses, judgement.shown).disagrees >= SURE_OF_NOUN.disagreement;
  // The rules' probabilities are low even in plain cases: a sentence's only pronoun has the wrong sex, or no noun has its gender.
  const { pronoun, counterpart, shown, objecting } = judgement;
  const isPlain =
    basis === 'rules' &&
    counterpart &&
    (sexOf(pronoun.reading)
      ? pronounUses(source.sentences[pronoun.word.sentence]).length === 1
      : objecting &&
        !counterpart.contested &&
        shareOf(best) >= SURE_OF_NOUN.share &&
        !permits(shown, { gender: grammar.unmarked, number: 'singular' }) &&
        !hasRival(target, counterpart.token.word, shown, morphology));
  const mayMeanRival =
    basis === 'encoder' &&
    !sexOf(pronoun.reading) &&
    (objecting?.probability ?? 0) < SURE_BESIDE_RIVAL &&
    judgement.carrier !== undefined &&
    hasRival(target, judgement.carrier, shown, morphology);
  const mayMeanNothing =
    basis === 'encoder' &&
    !sexOf(pronoun.reading) &&
    grammar.unmarked === 'neuter' &&
    permits(shown, { gender: 'neuter', number: 'singular' }) &&
    (objecting?.probability ?? 0) < SURE_AGAINST_NEUTER;
  const least = isPlain ? DEFAULT_THRESHOLD : isSureOfNoun ? 0 : SURE[basis];
  const obstacles = [
    forms.length === 0 && OBSTACLES.wording,
    noun && `"${noun.form}" must change too`,
    basis !== 'given' && changesNumber(judgement) && 'its number may follow the sense, not the noun',
    (judgement.counterpart?.score ?? 1) < LEAST_COUNTERPART_SCORE &&
      'it is not certain which word translates the pronoun',
    (errorProbability < least || mayMeanNothing || judgement.counterpart?.readings[0].neutral) &&
      'it may well be right as it is',
    mayMeanRival && 'it may stand for another noun nearby',
    probability < least && "the antecedent's gender and number are not certain",
  ];
  return { forms: new Map(forms), probability, obstacle: obstacles.find((obstacle) => typeof obstacle === 'string') };
}

function changesNumber({ shown, wanted }: Judgement): boolean {
  return shown.every(({ number }) => number !== undefined && number !== (wanted[0]?.agreement.number ?? number));
}

function rewritesOf(judgement: Judgement, grammar: PronounGrammar): { rewrite: Rewrite; probability: number }[] {
  const { counterpart, pronoun, clashingVerb, verb = clashingVerb, suspect, wanted } = judgement;
  const ofVerb = (subject: Agreement): Rewrite =>
    (verb && grammar.droppedSubjects?.rewrite(verb, subject)) ?? { obstacle: OBSTACLES.verb };
  if (suspect === 'verb') {
    const [{ genders = [grammar.unmarked], number = 'singular' }] = judgement.shown;
    return [{ rewrite: ofVerb({ gender: genders[0], number }), probability: 1 }];
  }
  return wanted.map(({ agreement, probability }) => ({
    rewrite: counterpart
      ? grammar.rewrite(counterpart.token, counterpart.readings[0], pronoun.role, agreement)
      : ofVerb(agreement),
    probability,
  }));
}
