import { sharedArray } from '../../support/arrays/column.ts';

/**
 * A weight for pairs of units. Each source unit has a small cuckoo hash table, in which a target unit can stand in
 * just two neighbouring slots. A look-up thus needs no branch, and mispredicted branches were most of its cost.
 */
export interface PairTable {
  /** Where each source unit's slots start. Their number is a power of two. */
  starts: Int32Array;
  /** Two values a slot: the target unit at the even index, and its weight at the odd one. A free slot weighs 0. */
  keys: Int32Array;
  /** The same memory as floats. */
  weights: Float32Array;
}

const FREE_MOVES = 12;
const MOST_MOVES = 24;

export const firstHash = (unit: number): number => Math.imul(unit + 1, 0x9e3779b1) >>> 10;
export const secondHash = (unit: number): number => firstHash(unit) ^ (1 | (Math.imul(unit + 1, 0x85ebca6b) >>> 28));

/** A table with room for `sizes[unit]` pairs of each source unit, which leaves it under half full. */
export function newTable(sizes: Int32Array): PairTable {
  const starts = sharedArray<Int32Array>(Int32Array, sizes.length + 1);
  for (let unit = 0; unit < sizes.length; unit++) {
    starts[unit + 1] = starts[unit] + (2 << (32 - Math.clz32(sizes[unit])));
  }
  const keys = sharedArray<Int32Array>(Int32Array, 2 * starts[sizes.length]);
  return { starts, keys, weights: new Float32Array(keys.buffer) };
}

/** In the rare case that pairs keep displacing each other, the lightest of them is lost. */
export function insert({ starts, keys, weights }: PairTable, source: number, target: number, weight: number): void {
  const start = starts[source];
  const mask = starts[source + 1] - start - 1;
  let homeless = target;
  let homelessWeight = weight;
  let slot = -1;
  for (let moves = 0; homelessWeight > 0 && moves < MOST_MOVES; moves++) {
    const first = 2 * (start + (firstHash(homeless) & mask));
    slot = slot === first ? 2 * (start + (secondHash(homeless) & mask)) : first;
    const displaced = keys[slot];
    const displacedWeight = weights[slot + 1];
    if (moves >= FREE_MOVES && displacedWeight > homelessWeight) continue;
    keys[slot] = homeless;
    weights[slot + 1] = homelessWeight;
    homeless = displaced;
    homelessWeight = displacedWeight;
  }
}

export function weightOf({ starts, keys, weights }: PairTable, source: number, target: number): number {
  const mask = starts[source + 1] - starts[source] - 1;
  const slots = [firstHash, secondHash].map((hash) => 2 * (starts[source] + (hash(target) & mask)));
  return slots.reduce((weight, slot) => weight + (keys[slot] === target ? weights[slot + 1] : 0), 0);
}
