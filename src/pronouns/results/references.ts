import { allows } from '../../languages/grammar/pronoun-grammar.ts';
import { AGREEMENTS } from '../../languages/morphology/inflection.ts';
import type { TracedPronoun } from '../trace.ts';

/** `identical` is the same word, or none in both. `variant` is another way to say what the reference says. */
export type ReferenceMatch = 'identical' | 'variant' | 'different';

/** The pronoun that a translation has, without the hyphens of a clitic such as "-t-il"; empty if it has none. */
function pronounForm({ counterpart }: TracedPronoun): string {
  return counterpart?.token.form.replace(/^-(?:t-)?/, '') ?? '';
}

/** The best match of a system's pronoun with the same pronoun in each reference. */
export function matchReferences(
  system: TracedPronoun,
  isFlagged: boolean,
  references: readonly TracedPronoun[],
): ReferenceMatch {
  const matches = references.map((reference) => matchOf(system, isFlagged, reference));
  return (['identical', 'variant'] as const).find((match) => matches.includes(match)) ?? 'different';
}

function matchOf(system: TracedPronoun, isFlagged: boolean, reference: TracedPronoun): ReferenceMatch {
  const [shown, shownByReference] = [shownAgreements(system), shownAgreements(reference)];
  const areCompatible = shown.some((allowed, cell) => allowed && shownByReference[cell]);
  if (!areCompatible) return 'different';
  if (pronounForm(system) === pronounForm(reference)) {
    // A line that lost the whole clause has not left the pronoun out as the reference did.
    return system.outcome !== 'lost' || reference.outcome === 'lost' ? 'identical' : 'different';
  }
  if (isFlagged) return 'different';
  const isUsable = ({ outcome }: TracedPronoun): boolean => outcome === 'pronoun' || outcome === 'dropped';
  const isNeutral = ({ counterpart }: TracedPronoun): boolean => counterpart?.readings[0].neutral ?? false;
  return isUsable(system) && isUsable(reference) && isNeutral(system) === isNeutral(reference)
    ? 'variant'
    : 'different';
}

/** For each of `AGREEMENTS`, whether the pronoun, or the verb of a dropped one, allows it. */
function shownAgreements({ shown: readings }: TracedPronoun): boolean[] {
  return AGREEMENTS.map((agreement) => readings.length === 0 || readings.some((reading) => allows(reading, agreement)));
}
