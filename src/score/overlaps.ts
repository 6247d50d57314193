import { increment, sum } from '../support/collections.ts';
import type { Matching } from './matching.ts';
import type { ScoredSide } from './side.ts';
import type { Tally } from './tally.ts';

/** How the mentions of one entity fall among the entities of the other side. */
export interface EntityOverlap {
  size: number;
  parts: { entity: number; size: number; shared: number }[];
}

export interface Overlaps {
  key: EntityOverlap[];
  response: EntityOverlap[];
}

export function overlapsOf({ key, response }: Matching): Overlaps {
  return { key: partition(key, response), response: partition(response, key) };
}

function partition(side: ScoredSide, other: ScoredSide): EntityOverlap[] {
  return side.entities.map((mentions) => {
    const counts = new Map<number, number>();
    for (const { partner } of mentions) if (partner) increment(counts, partner.entity);
    const parts = [...counts].map(([entity, shared]) => ({ entity, size: other.entities[entity].length, shared }));
    return { size: mentions.length, parts };
  });
}

/** For a metric whose precision is its recall with the sides swapped. */
export function symmetricTally(
  { key, response }: Overlaps,
  credit: (entity: EntityOverlap) => number,
  worth: (entity: EntityOverlap) => number,
): Tally {
  return {
    recalled: sum(key, credit),
    key: sum(key, worth),
    precise: sum(response, credit),
    response: sum(response, worth),
  };
}

export function pairsAmong(count: number): number {
  return (count * (count - 1)) / 2;
}
