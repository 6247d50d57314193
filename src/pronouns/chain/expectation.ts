import type { Features } from '../../languages/grammar/pronoun-grammar.ts';
import { permits } from '../../languages/grammar/pronoun-grammar.ts';
import { AGREEMENTS, type Agreement, weightOf } from '../../languages/morphology/inflection.ts';
import type { Annotation } from '../annotate.ts';
import { type Antecedent, isIndefinite, looksPlural } from '../source/antecedents.ts';
import type { PronounUse } from '../source/english.ts';
import { type Referent, sexOf } from './referent.ts';

/** Two probabilities. What they lack of 1 is the chance that the antecedent's gender and number were not found. */
export interface Fit {
  agrees: number;
  disagrees: number;
}

const CERTAIN: Fit = { agrees: 1, disagrees: 0 };
/** An earlier noun of the chain counts for a pronoun only if its own gender is this likely, and this near. */
const EARLIER_NOUN = { probability: 0.6, sentences: 3 };
/** Disagreement with the sex that "he" or "she" states, where the noun might have excused it but is unknown. */
const UNEXCUSED = 0.7;
const PLURALS = AGREEMENTS.filter(({ number }) => number === 'plural');

/** How well a word with these readings can stand for the pronoun's antecedent, or for an earlier noun of its chain. */
export function fitOf({ pronoun, referents }: Annotation, readings: readonly Features[]): Fit {
  const [nearest = fitWithoutNoun(pronoun, readings), ...earlier] = referents.map((referent, at) =>
    fitWithNoun(pronoun, pronoun.antecedents[at], referent, readings),
  );
  const isNear = ({ heads }: Antecedent): boolean =>
    pronoun.word.sentence - heads[0].sentence <= EARLIER_NOUN.sentences;
  const least = Math.max(EARLIER_NOUN.probability, nearest.agrees);
  return earlier.find(({ agrees }, at) => isNear(pronoun.antecedents[at + 1]) && agrees >= least) ?? nearest;
}

/** The fit that the English pronoun alone decides. */
export function fitWithoutNoun({ reading }: PronounUse, readings: readonly Features[]): Fit {
  const sex = sexOf(reading);
  if (!sex) return { agrees: 0, disagrees: 0 };
  return permits(readings, { gender: sex, number: 'singular' }) ? CERTAIN : { agrees: 0, disagrees: UNEXCUSED };
}

export function fitWithNoun(
  pronoun: PronounUse,
  { heads }: Antecedent,
  { weights, overridesSex }: Referent,
  readings: readonly Features[],
): Fit {
  const sex = sexOf(pronoun.reading);
  if (sex && permits(readings, { gender: sex, number: 'singular' })) return CERTAIN;
  // A neuter noun for a person may have a neuter pronoun, but "the doctor" as a man does not make "she" one.
  const mayDecide = ({ gender }: Agreement): boolean => !sex || overridesSex || gender === 'neuter';
  const known = weightOf(weights, () => true);
  const agrees = weightOf(weights, (cell) => permits(readings, cell) && mayDecide(cell));
  const fit = { agrees, disagrees: known - agrees + (sex ? UNEXCUSED * (1 - known) : 0) };
  if (pronoun.reading.number !== 'plural') return fit;
  const plurals = PLURALS.filter((plural) => permits(readings, plural));
  // "they" may stand for a team or a company, and so may a plural in the translation.
  if (heads.length === 1 && !looksPlural(heads[0]) && (plurals.length > 0 || isIndefinite(heads[0]))) return CERTAIN;
  return plurals.length === PLURALS.length ? { ...fit, agrees: agrees + 1 - known } : fit;
}
