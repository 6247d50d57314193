import { allows } from '../../languages/grammar/pronoun-grammar.ts';
import { AGREEMENTS } from '../../languages/morphology/inflection.ts';
import type { Judgement } from '../judge.ts';

/** `identical` is the same word, or none in both. `variant` is another way to say what the reference says. */
export type ReferenceMatch = 'identical' | 'variant' | 'different';

/** The pronoun that a translation has, without the hyphens of a clitic such as "-t-il"; empty if it has none. */
function pronounForm({ counterpart }: Judgement): string {
  return counterpart?.token.form.replace(/^-(?:t-)?/, '') ?? '';
}

/** The best match of a system's pronoun with the same pronoun in each reference. */
export function matchReferences(system: Judgement, references: readonly Judgement[]): ReferenceMatch {
  const matches = references.map((reference) => matchOf(system, reference));
  return (['identical', 'variant'] as const).find((match) => matches.includes(match)) ?? 'different';
}

function matchOf(system: Judgement, reference: Judgement): ReferenceMatch {
  const [shown, shownByReference] = [shownAgreements(system), shownAgreements(reference)];
  const areCompatible = shown.some((allowed, cell) => allowed && shownByReference[cell]);
  if (!areCompatible) return 'different';
  if (pronounForm(system) === pronounForm(reference)) {
    // A line that lost the whole clause has not left the pronoun out as the reference did.
    return system.counterpart || system.verdict !== 'unknown' || reference.verdict === 'unknown'
      ? 'identical'
      : 'different';
  }
  if (system.verdict === 'disagrees') return 'different';
  const isUsable = ({ valid, verdict }: Judgement): boolean => valid || verdict === 'dropped';
  const isNeutral = ({ counterpart }: Judgement): boolean => counterpart?.readings[0].neutral ?? false;
  return isUsable(system) && isUsable(reference) && isNeutral(system) === isNeutral(reference)
    ? 'variant'
    : 'different';
}

/** For each of `AGREEMENTS`, whether the pronoun, or the verb of a dropped one, allows it. */
function shownAgreements({ shown: readings }: Judgement): boolean[] {
  return AGREEMENTS.map((agreement) => readings.length === 0 || readings.some((reading) => allows(reading, agreement)));
}
