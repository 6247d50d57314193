import { statSync } from 'node:fs';
import type { Graph } from '../learn/onnx.ts';
import type { Outliers } from './layout.ts';
import type { ModelFiles } from './model-files.ts';
import { prepared } from './prepared.ts';
import type { Safetensors } from './safetensors.ts';

/** Raise it with any change to the bytes that a matrix gives. */
const BYTES_VERSION = 1;
/** Weights keep 7 bits: with 8, processors without VNNI saturate when they add two products. */
const WEIGHT_RANGE = 63;
const SMALLEST_SCALE = 1e-12;
const FLOAT_BYTES = Float32Array.BYTES_PER_ELEMENT;

interface Matrix {
  name: string;
  inputs: number;
  outputs: number;
  outliers: Outliers;
}

/** Where a matrix's scales and bytes start. */
interface Offsets {
  scales: number;
  bytes: number;
}

/**
 * A graph's matrices in 8 bits, as ONNX's external data. Making them takes seconds, so they are kept on disk. They are
 * plain numbers, which suit any processor, device and version of the runtime.
 */
export class ByteWeights {
  private readonly matrices: (Matrix & Offsets)[] = [];
  private length = 0;

  /** Gives the graph's values for the matrix, `inputs` × `outputs`, and for each output's scale. */
  add(graph: Graph, matrix: Matrix): { bytes: string; scales: string } {
    const { inputs, outputs } = matrix;
    const [scales, bytes] = [this.length, this.length + outputs * FLOAT_BYTES];
    this.matrices.push({ ...matrix, scales, bytes });
    this.length = bytes + Math.ceil((inputs * outputs) / FLOAT_BYTES) * FLOAT_BYTES;
    return {
      bytes: graph.external('int8', [inputs, outputs], bytes, inputs * outputs),
      scales: graph.external('float32', [outputs], scales, outputs * FLOAT_BYTES),
    };
  }

  /** None for a graph in floats. */
  async data(files: ModelFiles, weights: Safetensors): Promise<Int8Array | undefined> {
    if (this.length === 0) return undefined;
    // The identity only samples the file, so it would miss the mending of a few damaged bytes.
    const recipe = ['weights', BYTES_VERSION, files.identity, statSync(files.weights).mtimeMs, this.matrices];
    return prepared(recipe, () => {
      const data = new Int8Array(this.length);
      for (const { name, inputs, outputs, outliers, scales, bytes } of this.matrices) {
        quantizeTransposed(
          weights.tensor(name, [outputs, inputs]),
          factorsOf(outliers, inputs),
          data.subarray(bytes),
          new Float32Array(data.buffer, scales, outputs),
        );
      }
      return data;
    });
  }
}

export function factorsOf(outliers: Outliers, width: number): Float32Array {
  const factors = new Float32Array(width).fill(1);
  for (const [dimension, factor] of Object.entries(outliers)) factors[Number(dimension)] = factor;
  return factors;
}

/** PyTorch stores a row for each output; the product wants a column, and gets one scale for each. */
function quantizeTransposed(matrix: Float32Array, factors: Float32Array, bytes: Int8Array, scales: Float32Array): void {
  const [inputs, outputs] = [factors.length, scales.length];
  for (let output = 0; output < outputs; output++) {
    const row = matrix.subarray(output * inputs, (output + 1) * inputs);
    let largest = SMALLEST_SCALE;
    for (let input = 0; input < inputs; input++) {
      row[input] *= factors[input];
      largest = Math.max(largest, Math.abs(row[input]));
    }
    scales[output] = largest / WEIGHT_RANGE;
    const factor = WEIGHT_RANGE / largest;
    for (let input = 0; input < inputs; input++)
      bytes[input * outputs + output] = Math.floor(row[input] * factor + 0.5);
  }
}
