import { isPlaced, type LossReason, type PlacementReason, type Projection } from './outcome.ts';

/** Counts of source mentions, unless they say otherwise. */
export interface ProjectionCounts {
  documents: number;
  mentions: number;
  projected: number;
  /** The projected ones, by how they were placed. */
  placed: Partial<Record<PlacementReason, number>>;
  /** The others, by why they were lost. */
  lost: Partial<Record<LossReason, number>>;
  /** Entities in the output. */
  entities: number;
}

export class SummaryCounter {
  readonly counts: ProjectionCounts = { documents: 0, mentions: 0, projected: 0, placed: {}, lost: {}, entities: 0 };

  add({ target, outcomes }: Projection): void {
    const { counts } = this;
    counts.documents++;
    counts.entities += target.entities.length;
    counts.mentions += outcomes.length;
    for (const outcome of outcomes) {
      if (isPlaced(outcome)) {
        counts.projected++;
        counts.placed[outcome.reason] = (counts.placed[outcome.reason] ?? 0) + 1;
      } else {
        counts.lost[outcome.reason] = (counts.lost[outcome.reason] ?? 0) + 1;
      }
    }
  }
}
