import type { Features } from '../../languages/grammar/pronoun-grammar.ts';
import { allows } from '../../languages/grammar/pronoun-grammar.ts';
import { AGREEMENTS, type Agreement, weightOf } from '../../languages/morphology/inflection.ts';
import type { Annotation } from '../annotate.ts';
import { looksPlural } from '../source/antecedents.ts';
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

/** How well a word with these readings can stand for the pronoun's antecedent. */
export function fitOf({ pronoun, referents }: Annotation, readings: readonly Features[]): Fit {
  const permits = (agreement: Agreement): boolean => readings.some((reading) => allows(reading, agreement));
  const sex = sexOf(pronoun.reading);
  if (sex && permits({ gender: sex, number: 'singular' })) return CERTAIN;
  const fitWith = ({ weights }: Referent): Fit => ({
    agrees: weightOf(weights, permits),
    disagrees: weightOf(weights, (cell) => !permits(cell)),
  });
  const nearest = referents.length > 0 ? fitWith(referents[0]) : { agrees: 0, disagrees: 0 };
  const unknown = 1 - nearest.agrees - nearest.disagrees;
  const plurals = AGREEMENTS.filter(({ number }) => number === 'plural');
  if (pronoun.reading.number === 'plural' && referents.length > 0) {
    // "they" may stand for a team or a company, and so may a plural in the translation.
    const [{ heads }] = pronoun.antecedents;
    if (heads.length === 1 && !looksPlural(heads[0]) && plurals.some(permits)) return CERTAIN;
    if (plurals.every(permits)) return { agrees: nearest.agrees + unknown, disagrees: nearest.disagrees };
  }
  const isNear = (index: number): boolean =>
    pronoun.word.sentence - pronoun.antecedents[index].heads[0].sentence <= EARLIER_NOUN.sentences;
  const earlier = referents
    .map(fitWith)
    .find(
      ({ agrees }, index) => index > 0 && isNear(index) && agrees >= Math.max(EARLIER_NOUN.probability, nearest.agrees),
    );
  return earlier ?? { agrees: nearest.agrees, disagrees: nearest.disagrees + (sex ? UNEXCUSED * unknown : 0) };
}
