import { gather } from '../../learn/neural/operations.ts';
import { type Feeds, positions } from '../../learn/neural/program.ts';
import type { Tape, Value } from '../../learn/neural/tape.ts';

/**
 * Corpora differ in what they mark. Each scheme has a row of biases in the hidden layers, which takes up its
 * conventions.
 */
export const MOST_SCHEMES = 24;
export const BIASES_SUFFIX = '.conventions';

export function conventionBias(tape: Tape, name: string, width: number, rows: Value): Value {
  return gather(tape, tape.weight(name + BIASES_SUFFIX, [MOST_SCHEMES, width], 0), rows);
}

export function conventionInput(tape: Tape): Value {
  return tape.input('conventions', 1, 'int32');
}

export function conventionFeeds(conventions: number, rows: number): Feeds {
  return { conventions: positions(new Int32Array(rows).fill(conventions)) };
}
