import { type Feeds, matrix, positions } from './program.ts';
import type { Derivative, Tape, Value } from './tape.ts';

/** Differentiable operations. Each stands beside its derivative. */

const same: Derivative = (gradient) => gradient;
const LAST_AXIS = { axis: { int: -1 } };

/** Added to a score, it rules an option out. */
export const IMPOSSIBLE = -1e4;

function sumOver(tape: Tape, name: string, axis: number, keep = true): string {
  return tape.op('ReduceSum', [name, tape.graph.integers([axis])], { keepdims: { int: Number(keep) } });
}

/** A matrix times a weight of this name, plus a bias. */
export function linear(tape: Tape, name: string, input: Value, width: number, spread = 1): Value {
  const weight = tape.weight(`${name}.weight`, [input.width, width], spread * Math.sqrt(3 / input.width));
  const bias = tape.weight(`${name}.bias`, [width], 0);
  return tape.record(tape.op('Gemm', [input.name, weight.name, bias.name]), width, [
    [input, (gradient) => tape.op('Gemm', [gradient, weight.name], { transB: { int: 1 } })],
    [weight, (gradient) => tape.op('Gemm', [input.name, gradient], { transA: { int: 1 } })],
    [bias, (gradient) => sumOver(tape, gradient, 0, false)],
  ]);
}

/** Only a term that learns nothing may be broadcast. */
export function add(tape: Tape, first: Value, ...others: Value[]): Value {
  const name = others.reduce((total, other) => tape.op('Add', [total, other.name]), first.name);
  return tape.record(
    name,
    first.width,
    [first, ...others].map((term) => [term, same]),
  );
}

export function multiply(tape: Tape, a: Value, b: Value): Value {
  return tape.record(tape.op('Mul', [a.name, b.name]), a.width, [
    [a, (gradient) => tape.op('Mul', [gradient, b.name])],
    [b, (gradient) => tape.op('Mul', [gradient, a.name])],
  ]);
}

export function scale(tape: Tape, input: Value, factor: number): Value {
  return multiply(tape, input, { name: tape.scalar(factor), width: 1, learns: false });
}

export function relu(tape: Tape, input: Value): Value {
  const name = tape.op('Relu', [input.name]);
  const isOn = (): string => tape.graph.cast(tape.op('Greater', [name, tape.scalar(0)]), 'float32');
  return tape.record(name, input.width, [[input, (gradient) => tape.op('Mul', [gradient, isOn()])]]);
}

/** Drawing a number for each value would take longer than the layer itself, so rows take turns with so many masks. */
const MASKS = 23;

/** While training, silences a share of the values of a matrix. */
export function dropout(tape: Tape, input: Value, share: number): Value {
  if (tape.seed === undefined) return input;
  const { graph } = tape;
  const drawn = tape.op('RandomUniform', [], {
    seed: { float: tape.seed * 1000 + graph.size },
    shape: { ints: [MASKS, input.width] },
  });
  const isKept = graph.cast(tape.op('Greater', [drawn, tape.scalar(share)]), 'float32');
  const masks = tape.op('Mul', [isKept, tape.scalar(1 / (1 - share))]);
  const whole = (value: number): string => graph.constant(BigInt64Array.of(BigInt(value)), []);
  const rows = tape.op('Range', [whole(0), tape.op('Squeeze', [sizeOf(tape, input, 0)]), whole(1)]);
  const name = tape.op('Gather', [masks, tape.op('Mod', [rows, whole(MASKS)])]);
  return multiply(tape, input, { name, width: input.width, learns: false });
}

/** Each row with mean 0 and variance 1. */
export function normalize(tape: Tape, input: Value): Value {
  const ones = tape.graph.constant(new Float32Array(input.width).fill(1), [input.width]);
  const [name, , inverseDeviation] = tape.graph.applyMany('LayerNormalization', [input.name, ones], 3);
  const mean = (value: string): string => tape.op('ReduceMean', [value], { axes: { ints: [-1] } });
  const derivative: Derivative = (gradient) => {
    const along = tape.op('Mul', [name, mean(tape.op('Mul', [gradient, name]))]);
    return tape.op('Mul', [tape.op('Sub', [tape.op('Sub', [gradient, mean(gradient)]), along]), inverseDeviation]);
  };
  return tape.record(name, input.width, [[input, derivative]]);
}

export function softmax(tape: Tape, input: Value): Value {
  const name = tape.op('Softmax', [input.name]);
  const derivative: Derivative = (gradient) =>
    tape.op('Mul', [name, tape.op('Sub', [gradient, sumOver(tape, tape.op('Mul', [gradient, name]), -1)])]);
  return tape.record(name, input.width, [[input, derivative]]);
}

/** The rows of a matrix at a list of positions. */
export function gather(tape: Tape, input: Value, positions: Value): Value {
  const derivative: Derivative = (gradient) => {
    const zeros = tape.op('ConstantOfShape', [tape.op('Shape', [input.name])]);
    const rows = tape.op('Unsqueeze', [tape.graph.cast(positions.name, 'int64'), tape.graph.integers([1])]);
    return tape.op('ScatterND', [zeros, rows, gradient], { reduction: { text: 'add' } });
  };
  return tape.record(tape.op('Gather', [input.name, positions.name]), input.width, [[input, derivative]]);
}

export function concat(tape: Tape, ...parts: Value[]): Value {
  let width = 0;
  const operands = parts.map((part): [Value, Derivative] => {
    const range = [width, width + part.width, -1];
    width += part.width;
    return [part, (gradient) => tape.op('Slice', [gradient, ...range.map((bound) => tape.graph.integers([bound]))])];
  });
  return tape.record(
    tape.op(
      'Concat',
      parts.map(({ name }) => name),
      LAST_AXIS,
    ),
    width,
    operands,
  );
}

/** A column of scores as rows of up to `width` options each. `optionFeeds` of this name says how many. */
export function optionRows(tape: Tape, name: string, scores: Value, width: number): Value {
  const spread = gather(tape, scores, tape.input(`${name} options`, 1, 'int32'));
  return add(tape, reshape(tape, spread, [-1, width]), tape.input(`${name} padding`));
}

export function optionFeeds(name: string, counts: readonly number[], width: number): Feeds {
  const options = new Int32Array(counts.length * width);
  const padding = new Float32Array(options.length).fill(IMPOSSIBLE);
  let next = 0;
  for (const [row, count] of counts.entries()) {
    for (let at = row * width; at < row * width + count; at++) options[at] = next++;
    padding.fill(0, row * width, row * width + count);
  }
  return { [`${name} options`]: positions(options), [`${name} padding`]: matrix(padding, width) };
}

/** A size is a number, -1 for the rest, or the result of `sizeOf`. */
export function reshape(tape: Tape, input: Value, sizes: readonly (number | string)[]): Value {
  const parts = sizes.map((size) => (typeof size === 'string' ? size : tape.graph.integers([size])));
  const name = tape.op('Reshape', [input.name, tape.op('Concat', parts, LAST_AXIS)]);
  return tape.record(name, Number(sizes.at(-1)), [
    [input, (gradient) => tape.op('Reshape', [gradient, tape.op('Shape', [input.name])])],
  ]);
}

export function sizeOf(tape: Tape, input: Value, axis: number): string {
  return tape.op('Shape', [input.name], { start: { int: axis }, end: { int: axis + 1 } });
}

export function transpose(tape: Tape, input: Value, order: readonly number[]): Value {
  const permuted = (name: string, ints: readonly number[]): string =>
    tape.op('Transpose', [name], { perm: { ints: [...ints] } });
  const back = order.map((_, axis) => order.indexOf(axis));
  return tape.record(permuted(input.name, order), Number.NaN, [[input, (gradient) => permuted(gradient, back)]]);
}

/** The products of two stacks of matrices. */
export function product(tape: Tape, a: Value, b: Value): Value {
  const times = (inputs: string[], transA: number, transB: number): string =>
    tape.op('com.microsoft:FusedMatMul', inputs, { transA: { int: transA }, transB: { int: transB } });
  return tape.record(tape.op('MatMul', [a.name, b.name]), b.width, [
    [a, (gradient) => times([gradient, b.name], 0, 1)],
    [b, (gradient) => times([a.name, gradient], 1, 0)],
  ]);
}

/**
 * The negative log of the probability that a softmax over each row gives to its right options together. In `targets`
 * a right option holds its row's weight, and the others 0.
 */
export function choiceLoss(tape: Tape, scores: Value, targets: Value): Value {
  const weights = tape.op('ReduceMax', [targets.name], { axes: { ints: [-1] } });
  const isWrong = tape.graph.cast(tape.op('Less', [targets.name, weights]), 'float32');
  const rightScores = tape.op('Add', [scores.name, tape.op('Mul', [isWrong, tape.scalar(IMPOSSIBLE)])]);
  const weighed = (operator: string, attributes = {}): string => {
    const [all, right] = [scores.name, rightScores].map((name) => tape.op(operator, [name], attributes));
    return tape.op('Mul', [tape.op('Sub', [all, right]), weights]);
  };
  const total = tape.op('ReduceSum', [weighed('ReduceLogSumExp', { axes: { ints: [-1] } })], { keepdims: { int: 0 } });
  return tape.record(total, 1, [[scores, (gradient) => tape.op('Mul', [weighed('Softmax'), gradient])]]);
}

/** The cross-entropy of a softmax over each row. `targets` holds the wanted probabilities, times their row's weight. */
export function shareLoss(tape: Tape, scores: Value, targets: Value): Value {
  const parts = tape.op('Mul', [tape.op('LogSoftmax', [scores.name]), targets.name]);
  const total = tape.op('Neg', [tape.op('ReduceSum', [parts], { keepdims: { int: 0 } })]);
  const derivative: Derivative = (gradient) => {
    const given = tape.op('Mul', [tape.op('Softmax', [scores.name]), sumOver(tape, targets.name, -1)]);
    return tape.op('Mul', [tape.op('Sub', [given, targets.name]), gradient]);
  };
  return tape.record(total, 1, [[scores, derivative]]);
}
