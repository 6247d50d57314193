import { type Attributes, type ElementType, Graph } from '../onnx.ts';

/** A tensor of a graph under construction. Only its last dimension is known in advance. */
export interface Value {
  name: string;
  /** NaN where that too depends on the input. */
  width: number;
  /** Whether it depends on a weight that is being fitted. */
  learns: boolean;
}

/** Given the name of a result's gradient, writes the gradient of one operand. */
export type Derivative = (gradient: string) => string;

export interface Weight {
  shape: readonly number[];
  values: Float32Array;
}

export type Weights = Map<string, Weight>;

/** A network's new inputs follow its old ones, and a matrix from before their time gives them the weight 0. */
export function withRows(weight: Weight, shape: readonly number[]): Weight {
  if (shape.length !== 2 || weight.shape[1] !== shape[1] || weight.shape[0] >= shape[0]) return weight;
  const values = new Float32Array(shape[0] * shape[1]);
  values.set(weight.values);
  return { shape, values };
}

/** How a tape finds a weight. `spread` bounds the random values of a new one. */
export type WeightSource = (name: string, shape: readonly number[], spread: number) => Weight;

/**
 * Records a network as an ONNX graph, and differentiates it in reverse. The runtime that runs the encoder can then
 * train heads too, with one graph for batches of every size.
 */
export class Tape {
  readonly graph: Graph = new Graph();
  /** The weights that the graph takes as inputs, when training. */
  readonly fitted: Map<string, Value> = new Map();
  private readonly steps: { result: Value; operands: [Value, Derivative][] }[] = [];

  constructor(
    private readonly source: WeightSource,
    /** Seeds the dropout. Without one, the tape only predicts. */
    readonly seed?: number,
  ) {}

  op(operator: string, inputs: readonly string[], attributes?: Attributes): string {
    return this.graph.apply(operator, inputs, attributes);
  }

  scalar(value: number): string {
    return this.graph.constant(Float32Array.of(value), []);
  }

  input(name: string, width: number = Number.NaN, type: ElementType = 'float32'): Value {
    return { name: this.graph.input(name, type), width, learns: false };
  }

  weight(name: string, shape: readonly number[], spread: number): Value {
    if (this.seed === undefined) return this.constant(name, shape);
    this.source(name, shape, spread);
    const value = this.fitted.get(name) ?? { ...this.input(name, shape.at(-1)), learns: true };
    this.fitted.set(name, value);
    return value;
  }

  /** A stored value that training leaves alone. */
  constant(name: string, shape: readonly number[]): Value {
    const { values } = this.source(name, shape, 0);
    return { name: this.graph.constant(values, shape), width: shape[shape.length - 1], learns: false };
  }

  record(name: string, width: number, operands: [Value, Derivative][]): Value {
    const learning = operands.filter(([{ learns }]) => learns);
    const result = { name, width, learns: learning.length > 0 };
    this.steps.push({ result, operands: learning });
    return result;
  }

  /** The names of the gradients of the losses' sum, by the name of each weight that it depends on. */
  differentiate(losses: readonly Value[]): Map<string, string> {
    const gradients = new Map(losses.map((loss) => [loss, this.scalar(1)]));
    for (const { result, operands } of this.steps.toReversed()) {
      const gradient = gradients.get(result);
      if (gradient === undefined) continue;
      for (const [operand, derivative] of operands) {
        const [earlier, part] = [gradients.get(operand), derivative(gradient)];
        gradients.set(operand, earlier === undefined ? part : this.op('Add', [earlier, part]));
      }
    }
    return new Map(
      [...this.fitted].flatMap(([name, value]) =>
        gradients.has(value) ? [[name, gradients.get(value) as string]] : [],
      ),
    );
  }
}
