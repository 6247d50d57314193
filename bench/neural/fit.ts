import type { Evidence } from '../../src/align/neural/candidates.ts';
import { EVIDENCE_NAMES, linkProbability, type Weights } from '../../src/align/neural/link-model.ts';

const NEWTON_STEPS = 9;

export interface Example {
  evidence: Evidence;
  isLink: boolean;
}

/** Logistic regression with a standard normal prior, by Newton's method. */
export function fitWeights(examples: readonly Example[]): Weights {
  const named = (values: number[]) =>
    Object.fromEntries(EVIDENCE_NAMES.map((name, at) => [name, values[at]])) as Weights;
  const rows = examples.map(({ evidence }) => EVIDENCE_NAMES.map((name) => evidence[name]));
  let values = EVIDENCE_NAMES.map(() => 0);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const weights = named(values);
    // Each row of the Hessian, followed by that entry of the gradient.
    const system = values.map((value, i) => [...values.map((_, j) => Number(i === j)), value]);
    for (const [at, row] of rows.entries()) {
      const probability = linkProbability(examples[at].evidence, weights);
      for (let i = 0; i < row.length; i++) {
        for (let j = 0; j < row.length; j++) system[i][j] += probability * (1 - probability) * row[i] * row[j];
        system[i][row.length] += (probability - Number(examples[at].isLink)) * row[i];
      }
    }
    const change = solve(system);
    values = values.map((value, at) => value - change[at]);
  }
  return named(values);
}

/** Gauss-Jordan elimination; a positive definite matrix needs no pivoting. */
function solve(system: number[][]): number[] {
  for (const [i, pivot] of system.entries()) {
    for (const row of system.filter((other) => other !== pivot)) {
      const factor = row[i] / pivot[i];
      for (let j = 0; j < row.length; j++) row[j] -= factor * pivot[j];
    }
  }
  return system.map((row, i) => row[system.length] / row[i]);
}
