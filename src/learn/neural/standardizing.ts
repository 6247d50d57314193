import type { Tape, Value, Weights } from './tape.ts';

/** Stores the mean and the spread of each column of some rows of codes, unless the weights have them already. */
export function measureColumns(weights: Weights, name: string, width: number, matrices: readonly Int8Array[]): void {
  if (weights.has(`${name}.mean`)) return;
  const [sums, squares] = [new Float64Array(width), new Float64Array(width)];
  let rows = 0;
  for (const codes of matrices) {
    for (let at = 0; at < codes.length; at += width, rows++) {
      for (let k = 0; k < width; k++) {
        sums[k] += codes[at + k];
        squares[k] += codes[at + k] * codes[at + k];
      }
    }
  }
  const means = Float32Array.from(sums, (total) => total / rows);
  // The 1 keeps a constant column finite.
  const factors = means.map((mean, k) => 1 / Math.sqrt(squares[k] / rows - mean * mean + 1));
  weights.set(`${name}.mean`, { shape: [width], values: means });
  weights.set(`${name}.factor`, { shape: [width], values: factors });
}

/** An input of codes, with mean 0 and variance 1 in each column by `measureColumns`. */
export function standardizedInput(tape: Tape, name: string, width: number): Value {
  const floats = tape.graph.cast(tape.input(name, width, 'int8').name, 'float32');
  const centred = tape.op('Sub', [floats, tape.constant(`${name}.mean`, [width]).name]);
  return { name: tape.op('Mul', [centred, tape.constant(`${name}.factor`, [width]).name]), width, learns: false };
}
