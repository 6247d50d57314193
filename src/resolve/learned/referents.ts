import type { Referent } from '../../document/resolution.ts';
import { linear } from '../../learn/neural/operations.ts';
import { rowOf } from '../../learn/neural/scores.ts';
import type { Tape, Value } from '../../learn/neural/tape.ts';
import { AGREEING, type Profile } from './profile.ts';

/** What the link network also says of a mention. The types are GUM's. */
export const REFERENT_CLASSES = {
  type: ['abstract', 'animal', 'event', 'object', 'organization', 'person', 'place', 'plant', 'substance', 'time'],
  gender: ['Masc', 'Fem', 'Neut'],
} as const;

export type ReferentClass = keyof typeof REFERENT_CLASSES;

export function referentScores(tape: Tape, mentions: Value, name: ReferentClass): Value {
  return linear(tape, `referent.${name}`, mentions, REFERENT_CLASSES[name].length, 0);
}

/** From the probabilities of each class, which have a row for each mention. */
export function referentOf(
  { agreement }: Profile,
  outputs: Record<ReferentClass, Float32Array>,
  row: number,
): Referent {
  const shares = <Value extends string>(values: readonly Value[], rows: Float32Array): Record<Value, number> => {
    const own = rowOf(rows, row, values.length);
    return Object.fromEntries(values.map((value, at) => [value, own[at]])) as Record<Value, number>;
  };
  const [dual, plural, singular] = agreement[AGREEING.indexOf('Number')].shares;
  const unmarked = Math.max(0, 1 - dual - plural - singular) / 2;
  return {
    type: shares(REFERENT_CLASSES.type, outputs.type),
    gender: shares(REFERENT_CLASSES.gender, outputs.gender),
    number: { Sing: singular + unmarked, Plur: dual + plural + unmarked },
  };
}
