import { gather } from '../../learn/neural/operations.ts';
import { type Feeds, positions } from '../../learn/neural/program.ts';
import type { Tape, Value } from '../../learn/neural/tape.ts';
import { sum } from '../../support/collections.ts';

/**
 * Corpora differ in what they mark. Each further corpus has a bias of its own in the hidden layers, which takes up its
 * conventions. The resolver follows those of number 0.
 */
export const MOST_CONVENTIONS = 8;

export function conventionBias(tape: Tape, name: string, width: number, rows: Value): Value {
  return gather(tape, tape.weight(`${name}.conventions`, [MOST_CONVENTIONS, width], 0), rows);
}

export function conventionInput(tape: Tape): Value {
  return tape.input('conventions', 1, 'int32');
}

export function conventionFeeds(conventions: number, rows: number): Feeds {
  return { conventions: positions(new Int32Array(rows).fill(conventions)) };
}

/** An epoch reads all of the first corpus, and as much again of the others together. */
export function corpusQuota(corpora: readonly (readonly unknown[])[]): (corpus: number) => number {
  const others = sum(corpora.slice(1), ({ length }) => Math.sqrt(length));
  return (corpus) => corpora[0].length * (corpus === 0 ? 1 : Math.sqrt(corpora[corpus].length) / others);
}
