import FlatQueue from 'flatqueue';
import { append, increment } from '../support/collections.ts';

export interface Edge {
  row: number;
  column: number;
  weight: number;
}

const FREE = -1;

/** Where an augmenting path ends: its last row takes the free column of `edge` or, without one, stays alone. */
interface PathEnd {
  row: number;
  edge: Edge | undefined;
  distance: number;
}

/** The shorter path. In a tie, the one to the earliest free column, or else the one that leaves the latest row alone. */
function betterEnd(a: PathEnd, b: PathEnd): PathEnd {
  if (a.distance !== b.distance) return a.distance < b.distance ? a : b;
  if (a.edge && b.edge) return a.edge.column <= b.edge.column ? a : b;
  if (a.edge || b.edge) return a.edge ? a : b;
  return a.row > b.row ? a : b;
}

/**
 * The one-to-one choice of edges with the greatest weight; earlier rows and columns win ties.
 * This is the Hungarian method on adjacency lists: a search never leaves its connected component and needs
 * no matrix, which for the entities of one long document would have hundreds of millions of cells.
 */
export function bestAssignment(edgesByRow: readonly (readonly Edge[])[], columns: number): Edge[] {
  const chosen = new Array<Edge | undefined>(edgesByRow.length).fill(undefined);
  const rowOf = new Array<number>(columns).fill(FREE);
  const price = new Array<number>(columns).fill(0);
  const distanceTo = new Array<number>(columns).fill(Infinity);
  const arrival = new Array<Edge>(columns);

  /** Dijkstra's search over the taken columns, which also raises their prices. */
  function shortestPath(start: number): PathEnd {
    const frontier = new FlatQueue<number>();
    const reached: number[] = [];
    let end: PathEnd = { row: start, edge: undefined, distance: 0 };

    function leave(row: number, distance: number, least: number): void {
      if (distance <= end.distance) end = betterEnd(end, { row, edge: undefined, distance });
      for (const edge of edgesByRow[row]) {
        const { column, weight } = edge;
        // Rounding must not make a path shorter than its own beginning.
        const further = Math.max(distance + (price[column] - weight), least);
        if (weight <= 0 || further > end.distance || further >= distanceTo[column]) continue;
        if (rowOf[column] === FREE) {
          end = betterEnd(end, { row, edge, distance: further });
          continue;
        }
        if (distanceTo[column] === Infinity) reached.push(column);
        distanceTo[column] = further;
        arrival[column] = edge;
        frontier.push(column, further);
      }
    }

    leave(start, 0, -Infinity);
    while ((frontier.peekValue() ?? Infinity) < end.distance) {
      const distance = frontier.peekValue() as number;
      const column = frontier.pop() as number;
      if (distance > distanceTo[column]) continue;
      leave(rowOf[column], distance + ((chosen[rowOf[column]]?.weight ?? 0) - price[column]), distance);
    }
    for (const column of reached) {
      price[column] += Math.max(end.distance - distanceTo[column], 0);
      distanceTo[column] = Infinity;
    }
    return end;
  }

  function augment({ row, edge }: Pick<PathEnd, 'row' | 'edge'>): void {
    for (;;) {
      const given = chosen[row];
      chosen[row] = edge;
      if (edge) rowOf[edge.column] = row;
      if (!given) return;
      edge = arrival[given.column];
      row = edge.row;
    }
  }

  for (let row = 0; row < edgesByRow.length; row++) {
    const edges = edgesByRow[row];
    // Most rows have one edge, to a column that is still free, and need no search.
    if (edges.length === 1 && edges[0].weight > 0 && rowOf[edges[0].column] === FREE) augment({ row, edge: edges[0] });
    else if (edges.length > 0) augment(shortestPath(row));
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
