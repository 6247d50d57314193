import type { Band } from './band.ts';
import { type BeadCosts, MOVES } from './bead-costs.ts';
import type { Step } from './profile.ts';
import { LONGEST_SIDE } from './word-evidence.ts';

export interface Path {
  steps: Step[];
  /** The total cost before each step, and after the last. */
  costs: number[];
  /** A wider band might hold a better path. */
  touchesEdge: boolean;
}

/** The cheapest beads within a band, by dynamic programming. */
export function cheapestPath(beads: BeadCosts, { low, high }: Band): Path {
  // Cell (row, column) is at origins[row] + column.
  const origins = new Int32Array(low.length);
  let cells = 0;
  for (let row = 0; row < low.length; row++) {
    origins[row] = cells - low[row];
    cells += high[row] - low[row] + 1;
  }
  const totals = new Float64Array(cells).fill(Infinity);
  const choices = new Uint8Array(cells);
  totals[0] = 0;
  for (let row = 0; row < low.length; row++) {
    if (row > 0) beads.nextRow(Math.max(0, low[row] - LONGEST_SIDE), high[row]);
    for (let column = low[row]; column <= high[row]; column++) {
      const cell = origins[row] + column;
      for (let choice = 0; choice < MOVES.length; choice++) {
        const move = MOVES[choice];
        const fromRow = row - move.source;
        const fromColumn = column - move.target;
        if (fromRow < 0 || fromColumn < low[fromRow] || fromColumn > high[fromRow]) continue;
        const from = origins[fromRow] + fromColumn;
        const total = totals[from] + beads.of(move, column, choices[from] === choice);
        if (total >= totals[cell]) continue;
        totals[cell] = total;
        choices[cell] = choice;
      }
    }
  }
  beads.reset();

  const columns = beads.texts.target.length;
  const path: Path = { steps: [], costs: [], touchesEdge: false };
  for (let row = low.length - 1, column = columns; row > 0 || column > 0; ) {
    const move = MOVES[choices[origins[row] + column]];
    path.steps.push(move);
    path.costs.push(totals[origins[row] + column]);
    path.touchesEdge ||= (column === low[row] && column > 0) || (column === high[row] && column < columns);
    row -= move.source;
    column -= move.target;
  }
  path.steps.reverse();
  path.costs.push(0);
  path.costs.reverse();
  return path;
}

/** The total cost of the first 0, 1, 2, … beads if all are 1:1. */
export function diagonalCosts(beads: BeadCosts): number[] {
  const [oneToOne] = MOVES;
  const costs = [0];
  for (let row = 1; row <= beads.texts.source.length; row++) {
    beads.nextRow(row - 1, row);
    costs.push(costs[row - 1] + beads.of(oneToOne, row, false));
  }
  beads.reset();
  return costs;
}
