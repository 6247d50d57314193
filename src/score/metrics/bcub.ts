import { sum } from '../../support/collections.ts';
import { type Overlaps, symmetricTally } from '../overlaps.ts';
import type { Tally } from '../tally.ts';

/** Bagga and Baldwin (1998): for each mention, the share of its entity that the other side keeps with it. */
export function bcub(overlaps: Overlaps): Tally {
  return symmetricTally(
    overlaps,
    ({ parts, size }) => sum(parts, ({ shared }) => shared ** 2) / size,
    ({ size }) => size,
  );
}
