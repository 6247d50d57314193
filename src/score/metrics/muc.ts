import { sum } from '../../support/collections.ts';
import { type Overlaps, symmetricTally } from '../overlaps.ts';
import type { Tally } from '../tally.ts';

/** Vilain et al. (1995): the share of the links that join an entity which the other side also makes. */
export function muc(overlaps: Overlaps): Tally {
  return symmetricTally(
    overlaps,
    ({ parts }) => sum(parts, ({ shared }) => shared - 1),
    ({ size }) => size - 1,
  );
}
