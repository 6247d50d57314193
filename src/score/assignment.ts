import { append, increment } from '../support/collections.ts';
import { Heap } from '../support/heap.ts';

export interface Edge {
  row: number;
  column: number;
  weight: number;
}

/** A step of an augmenting path. Without an edge, the row gives up its column and stays alone. */
interface Step {
  row: number;
  edge?: Edge;
  distance: number;
  /** The column is taken, so the path goes on from its row. */
  continues: boolean;
}

/** Nearest first. In a tie, end the path: on the earliest free column, or else by leaving the latest row alone. */
function compareSteps(a: Step, b: Step): number {
  if (a.distance !== b.distance) return a.distance - b.distance;
  if (a.continues !== b.continues) return a.continues ? 1 : -1;
  if (a.edge && b.edge) return a.edge.column - b.edge.column;
  if (a.edge || b.edge) return a.edge ? -1 : 1;
  return b.row - a.row;
}

/**
 * The one-to-one choice of edges with the greatest weight; earlier rows and columns win ties.
 * This is the Hungarian method on adjacency lists: a search never leaves its connected component and needs
 * no matrix, which for the entities of one long document would have hundreds of millions of cells.
 */
export function bestAssignment(edgesByRow: readonly (readonly Edge[])[], columns: number): Edge[] {
  const chosen = new Array<Edge | undefined>(edgesByRow.length).fill(undefined);
  const rowOf = new Int32Array(columns).fill(-1);
  const price = new Float64Array(columns);
  const distanceTo = new Float64Array(columns).fill(Infinity);
  const arrival = new Array<Edge>(columns);

  function shortestPath(start: number): Step {
    const steps = new Heap(compareSteps);
    const reached: number[] = [];
    const settled = new Set<number>();
    const leave = (row: number, distance: number): void => {
      steps.push({ row, distance, continues: false });
      for (const edge of edgesByRow[row]) {
        const further = distance + (price[edge.column] - edge.weight);
        if (edge.weight <= 0 || further >= distanceTo[edge.column] || settled.has(edge.column)) continue;
        reached.push(edge.column);
        distanceTo[edge.column] = further;
        arrival[edge.column] = edge;
        steps.push({ row, edge, distance: further, continues: rowOf[edge.column] >= 0 });
      }
    };
    leave(start, 0);
    let step = steps.pop();
    for (; step.edge && step.continues; step = steps.pop()) {
      const { column } = step.edge;
      if (settled.has(column)) continue;
      settled.add(column);
      leave(rowOf[column], step.distance + ((chosen[rowOf[column]]?.weight ?? 0) - price[column]));
    }
    for (const column of settled) price[column] += step.distance - distanceTo[column];
    for (const column of reached) distanceTo[column] = Infinity;
    return step;
  }

  for (let start = 0; start < edgesByRow.length; start++) {
    if (edgesByRow[start].length === 0) continue;
    let { row, edge } = shortestPath(start);
    for (;;) {
      const given = chosen[row];
      chosen[row] = edge;
      if (edge) rowOf[edge.column] = row;
      if (!given) break;
      edge = arrival[given.column];
      row = edge.row;
    }
  }
  return chosen.filter((edge) => edge !== undefined);
}

/** Pairs items one to one for the greatest weight. Only items that share a key are weighed. */
export function bestPairs<T>(
  rows: readonly T[],
  columns: readonly T[],
  keys: { ofRow(item: T): readonly number[]; ofColumn(item: T): readonly number[] },
  weigh: (row: T, column: T, sharedKeys: number) => number,
): { row: T; column: T; weight: number }[] {
  if (rows.length === 0 || columns.length === 0) return [];
  const index = new Map<number, number[]>();
  for (const [column, item] of columns.entries()) for (const key of keys.ofColumn(item)) append(index, key, column);
  const edges = rows.map((item, row) => {
    const shared = new Map<number, number>();
    for (const key of keys.ofRow(item)) for (const column of index.get(key) ?? []) increment(shared, column);
    return [...shared].map(([column, count]) => ({ row, column, weight: weigh(item, columns[column], count) }));
  });
  return bestAssignment(edges, columns.length).map(({ row, column, weight }) => ({
    row: rows[row],
    column: columns[column],
    weight,
  }));
}
