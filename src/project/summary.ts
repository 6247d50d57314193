import { mentionsOf } from '../document/coreference.ts';
import { isPlaced, type LossReason, type MentionSide, type PlacementReason, type Projection } from './outcome.ts';

/** Counts of source mentions, unless they say otherwise. */
export interface ProjectionCounts {
  documents: number;
  mentions: number;
  projected: number;
  /** The projected ones, by how they were placed. */
  placed: Partial<Record<PlacementReason, number>>;
  /** The others, by why they were lost. */
  lost: Partial<Record<LossReason, number>>;
  /** Mentions in the output, with those that translate none of the source's. */
  written: number;
  /** Entities in the output. */
  entities: number;
  /** Where the target was resolved too: the projected mentions and those that its resolver added, by their side. */
  sides?: Partial<Record<MentionSide, number>>;
  /** The mentions that the target's resolver added, if there are any. */
  added?: number;
}

export function noCounts(): ProjectionCounts {
  return { documents: 0, mentions: 0, projected: 0, placed: {}, lost: {}, written: 0, entities: 0 };
}

export function countsOf({ target, outcomes, added = [] }: Projection): ProjectionCounts {
  const counts = { ...noCounts(), documents: 1, mentions: outcomes.length, entities: target.entities.length };
  counts.written = mentionsOf(target).length;
  for (const outcome of outcomes) {
    if (isPlaced(outcome)) {
      counts.projected++;
      add(counts.placed, outcome.reason, 1);
      if (outcome.side) counts.sides = add(counts.sides ?? {}, outcome.side, 1);
    } else add(counts.lost, outcome.reason, 1);
  }
  if (added.length === 0) return counts;
  return { ...counts, sides: add(counts.sides ?? {}, 'target', added.length), added: added.length };
}

/** Adds to `total` in place, and gives it. */
export function addCounts(total: ProjectionCounts, part: ProjectionCounts): ProjectionCounts {
  for (const key of ['documents', 'mentions', 'projected', 'written', 'entities', 'added'] as const) {
    if (part[key] !== undefined) add(total, key, part[key]);
  }
  for (const key of ['placed', 'lost', 'sides'] as const) {
    for (const [name, count] of Object.entries(part[key] ?? {}))
      total[key] = add<string>(total[key] ?? {}, name, count);
  }
  return total;
}

function add<Key extends string>(counts: Partial<Record<Key, number>>, key: Key, amount: number): typeof counts {
  counts[key] = (counts[key] ?? 0) + amount;
  return counts;
}
