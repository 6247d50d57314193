import { append } from '../../../support/collections.ts';
import type { Faults } from '../../syntax/faults.ts';
import type { WordRange } from './word-spans.ts';

/** A mention's start, its end, or both, on one word. */
export interface MentionEdge {
  entity: string;
  position: number;
  opens: boolean;
  closes: boolean;
  line: number;
}

export interface EntityRange {
  entity: string;
  range: WordRange;
  line: number;
}

/**
 * Pairs each end with the latest start of its entity on an earlier word, for the formats whose order within a word
 * means nothing.
 */
export function rangesBetweenEdges(edges: readonly MentionEdge[], hint: string, faults: Faults): EntityRange[] {
  const ranges: EntityRange[] = [];
  const open = new Map<string, MentionEdge[]>();
  let depth = 0;
  for (const edge of edges.toSorted((a, b) => a.position - b.position || Number(a.opens) - Number(b.opens))) {
    const { entity, position, opens, closes, line } = edge;
    if (opens) {
      append(open, entity, edge);
      faults.checkNesting(++depth, line);
    }
    if (!closes) continue;
    const start = open.get(entity)?.pop();
    if (!start) throw faults.error(line, `a mention of ${entity} is closed, but was not opened`, hint);
    depth--;
    ranges.push({ entity, range: [start.position, position], line: start.line });
  }
  for (const [entity, [start]] of open) {
    if (start) throw faults.error(start.line, `a mention of ${entity} is never closed`, hint);
  }
  return ranges;
}
