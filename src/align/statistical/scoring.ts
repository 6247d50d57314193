import type { Counts } from './counts.ts';
import { Emissions } from './emissions.ts';
import { diagonalPosteriors, hmmPosteriors } from './hmm.ts';
import { type Matrices, newMatrix, newRow, type Window } from './window.ts';

export interface Model {
  levels: Counts[];
  /** How word order is judged. `rival` runs the HMM again, once words have competed for their counterparts. */
  order: 'diagonal' | 'hmm' | 'rival';
}

/** How much of its pull a word loses once it is taken, and how much the other direction's belief adds. */
const EXCLUSION = 0.8;
const AGREEMENT = 2;

const emissions = new Emissions();
const posteriors: Matrices = { forward: newMatrix(), reverse: newMatrix() };
const rowSums = newRow();
const columnSums = newRow();

/** The posteriors of a window's links. They hold until the next call. */
export function scoreWindow({ levels, order }: Model, window: Window): Matrices {
  const [rows, columns] = [window.source.words.length, window.target.words.length];
  emissions.score(window, levels);
  runDirections(order === 'diagonal' ? diagonalPosteriors : hmmPosteriors, rows, columns);
  if (order === 'rival') {
    compete(rows, columns);
    runDirections(hmmPosteriors, rows, columns);
  }
  return posteriors;
}

function runDirections(run: typeof hmmPosteriors, rows: number, columns: number): void {
  run({
    emissions: emissions.forward,
    nulls: emissions.targetNulls,
    posteriors: posteriors.forward,
    steps: columns,
    states: rows,
    stepStride: 1,
    stateStride: columns,
  });
  run({
    emissions: emissions.reverse,
    nulls: emissions.sourceNulls,
    posteriors: posteriors.reverse,
    steps: rows,
    states: columns,
    stepStride: columns,
    stateStride: 1,
  });
}

/** An HMM lets one word explain any number of others. This stands in for a model of fertility. */
function compete(rows: number, columns: number): void {
  const { forward, reverse } = posteriors;
  rowSums.fill(0, 0, rows);
  columnSums.fill(0, 0, columns);
  for (let i = 0, cell = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++, cell++) {
      const link = (forward[cell] + reverse[cell]) / 2;
      rowSums[i] += link;
      columnSums[j] += link;
    }
  }
  for (let i = 0, cell = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++, cell++) {
      const link = (forward[cell] + reverse[cell]) / 2;
      emissions.forward[cell] *= (1 - EXCLUSION * Math.min(1, rowSums[i] - link)) * (1 + AGREEMENT * reverse[cell]);
      emissions.reverse[cell] *= (1 - EXCLUSION * Math.min(1, columnSums[j] - link)) * (1 + AGREEMENT * forward[cell]);
    }
  }
}
