import type { Tape, Value } from './tape.ts';

/** Features are kept as bytes that count sixteenths. */
const UNIT = 16;
const BYTE_RANGE = 127;

/** Some named columns of a network's input. */
export interface Feature<Item> {
  names: readonly string[];
  /** The row starts out as zeros. */
  write(item: Item, row: Int8Array, at: number): void;
}

export function featureByte(value: number): number {
  return Math.max(-BYTE_RANGE, Math.min(BYTE_RANGE, Math.floor(value * UNIT + 0.5)));
}

/** A truth value, or a number from -8 to 8. */
export function amount<Item>(name: string, measure: (item: Item) => number | boolean): Feature<Item> {
  return {
    names: [name],
    write(item, row, at) {
      const value = measure(item);
      if (value) row[at] = value === true ? UNIT : featureByte(value);
    },
  };
}

/** A column for each of the values. Any other value sets none. */
export function category<Item>(
  name: string,
  values: readonly string[],
  classify: (item: Item) => string | undefined,
): Feature<Item> {
  const columns = new Map<string | undefined, number>(values.map((value, column) => [value, column]));
  return {
    names: values.map((value) => `${name}=${value}`),
    write(item, row, at) {
      const column = columns.get(classify(item));
      if (column !== undefined) row[at + column] = UNIT;
    },
  };
}

/** A column for each bound, which is set from that bound on. */
export function steps<Item>(name: string, bounds: readonly number[], measure: (item: Item) => number): Feature<Item> {
  return {
    names: bounds.map((bound) => `${name}>=${bound}`),
    write(item, row, at) {
      const value = measure(item);
      for (let column = 0; value >= bounds[column]; column++) row[at + column] = UNIT;
    },
  };
}

export function combined<Item>(...features: Feature<Item>[]): Feature<Item> {
  const writers = features.map(({ write }) => write);
  const widths = features.map(({ names }) => names.length);
  return {
    names: features.flatMap(({ names }) => names),
    write(item, row, start) {
      for (let part = 0, at = start; part < writers.length; at += widths[part++]) writers[part](item, row, at);
    },
  };
}

/** A row for each item. */
export function featureRows<Item>(feature: Feature<Item>, items: readonly Item[]): Int8Array {
  const width = feature.names.length;
  const rows = new Int8Array(items.length * width);
  for (let row = 0; row < items.length; row++) feature.write(items[row], rows, row * width);
  return rows;
}

/** The input that takes `featureRows`. */
export function featureInput(tape: Tape, name: string, width: number): Value {
  const floats = tape.graph.cast(tape.input(name, width, 'int8').name, 'float32');
  return { name: tape.op('Mul', [floats, tape.scalar(1 / UNIT)]), width, learns: false };
}
