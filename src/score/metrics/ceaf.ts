import { sum } from '../../support/collections.ts';
import { bestAssignment } from '../assignment.ts';
import type { EntityOverlap, Overlaps } from '../overlaps.ts';
import { type Tally, tallyOf } from '../tally.ts';

/** Luo (2005), with the similarity φ4: entities pair one to one, and each pair earns its Dice coefficient. */
export function ceafe(overlaps: Overlaps): Tally {
  const similarity = bestSimilarity(overlaps, (shared, sizes) => (2 * shared) / sizes);
  return tallyOf(similarity, overlaps.key.length, overlaps.response.length);
}

/** Luo (2005), with the similarity φ3: each pair of entities earns its shared mentions. */
export function ceafm(overlaps: Overlaps): Tally {
  const mentions = (entities: EntityOverlap[]): number => sum(entities, ({ size }) => size);
  const similarity = bestSimilarity(overlaps, (shared) => shared);
  return tallyOf(similarity, mentions(overlaps.key), mentions(overlaps.response));
}

function bestSimilarity({ key, response }: Overlaps, phi: (shared: number, sizes: number) => number): number {
  const edges = response.map(({ size, parts }, row) =>
    parts.map((part) => ({ row, column: part.entity, weight: phi(part.shared, size + part.size) })),
  );
  return sum(bestAssignment(edges, key.length), ({ weight }) => weight);
}
