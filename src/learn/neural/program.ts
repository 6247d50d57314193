import type { InferenceSession, Tensor } from 'onnxruntime-common';
import { elementType } from '../onnx.ts';
import { createSession, type Runtime } from '../runtime.ts';
import { Tape, type Value, type Weights, withRows } from './tape.ts';

export interface Feed {
  values: Float32Array | Int8Array | Int32Array;
  shape: readonly number[];
}

/** A graph's inputs by name. Those that it does not take are ignored. */
export type Feeds = Readonly<Record<string, Feed>>;

export function matrix(values: Feed['values'], width: number): Feed {
  return { values, shape: [values.length / width, width] };
}

/** The rows of several matrices of bytes, one after the other. */
export function stacked(parts: readonly Int8Array[], width: number): Feed {
  const values = new Int8Array(parts.reduce((total, { length }) => total + length, 0));
  let at = 0;
  for (const part of parts) {
    values.set(part, at);
    at += part.length;
  }
  return matrix(values, width);
}

export function positions(values: ArrayLike<number>): Feed {
  return { values: new Int32Array(values), shape: [values.length] };
}

/** A recorded graph, ready to run. */
export class Program<Output extends string = string> {
  private constructor(
    private readonly runtime: Runtime,
    private readonly session: InferenceSession,
  ) {}

  /** Heads are small, so they run on the CPU in one thread, which also fixes the order of every sum. */
  static async open<Output extends string>(
    runtime: Runtime,
    { graph }: Tape,
    outputs: Readonly<Record<Output, Pick<Value, 'name'>>>,
  ): Promise<Program<Output>> {
    for (const [name, value] of Object.entries<Pick<Value, 'name'>>(outputs)) graph.output(name, value.name);
    return new Program(runtime, await createSession(runtime, graph.serialize(), 1));
  }

  async run(feeds: Feeds): Promise<Record<Output, Float32Array>> {
    const inputs: Record<string, Tensor> = {};
    for (const name of this.session.inputNames) {
      const { values, shape } = feeds[name];
      inputs[name] = new this.runtime.Tensor(elementType(values), values, shape);
    }
    const outputs = Object.entries(await this.session.run(inputs)).map(([name, { data }]) => [name, data]);
    return Object.fromEntries(outputs);
  }

  close(): Promise<void> {
    return this.session.release();
  }
}

/** A network that predicts with these weights. */
export function predictor<Output extends string>(
  runtime: Runtime,
  weights: Weights,
  network: (tape: Tape) => Record<Output, Pick<Value, 'name'>>,
): Promise<Program<Output>> {
  const tape = new Tape((name, shape) => {
    const stored = weights.get(name);
    const weight = stored && withRows(stored, shape);
    if (weight?.shape.join() === shape.join()) return weight;
    throw new Error(`the head has no weight ${name} of the size ${shape.join('×')}`);
  });
  return Program.open(runtime, tape, network(tape));
}
