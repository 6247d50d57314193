import { sum } from '../../support/collections.ts';
import { type EntityOverlap, type Overlaps, pairsAmong, symmetricTally } from '../overlaps.ts';
import type { Tally } from '../tally.ts';

/** Moosavi and Strube (2016): the share of each entity's links that are resolved, weighted by its size. */
export function lea(overlaps: Overlaps): Tally {
  return symmetricTally(
    overlaps,
    (entity) => entity.size * resolution(entity),
    ({ size }) => size,
  );
}

function resolution({ size, parts }: EntityOverlap): number {
  // A singleton's one link is to itself.
  if (size === 1) return parts[0]?.size === 1 ? 1 : 0;
  return sum(parts, ({ shared }) => pairsAmong(shared)) / pairsAmong(size);
}
