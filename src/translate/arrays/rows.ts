import { ints } from './column.ts';

/** Rows of different lengths, end to end. Row `i` runs from `starts[i]` up to `starts[i + 1]`. */
export type Rows = { values: Int32Array; starts: Int32Array };

export function rowCount({ starts }: Rows): number {
  return starts.length - 1;
}

export function rowOf({ values, starts }: Rows, index: number): Int32Array {
  return values.subarray(starts[index], starts[index + 1]);
}

export class RowsBuilder {
  private readonly values = ints();
  private readonly starts = ints();

  constructor() {
    this.starts.push(0);
  }

  /** Gives the new row's index. */
  add(row: Iterable<number>): number {
    for (const value of row) this.values.push(value);
    this.starts.push(this.values.length);
    return this.starts.length - 2;
  }

  finish(): Rows {
    return { values: this.values.toShared(), starts: this.starts.toShared() };
  }
}

/** For each key below `keyCount`, how many of `keys` are smaller; then their total. */
export function keyStarts(keys: Int32Array, keyCount: number): Int32Array {
  const starts = new Int32Array(keyCount + 1);
  for (let at = 0; at < keys.length; at++) starts[keys[at] + 1]++;
  for (let key = 0; key < keyCount; key++) starts[key + 1] += starts[key];
  return starts;
}

/** The positions of `keys` from the smallest key up. A stable counting sort, so `order` settles ties. */
export function orderByKey(keys: Int32Array, keyCount: number, order?: Int32Array): Int32Array {
  const next = keyStarts(keys, keyCount);
  const sorted = new Int32Array(keys.length);
  for (let rank = 0; rank < keys.length; rank++) {
    const position = order ? order[rank] : rank;
    sorted[next[keys[position]]++] = position;
  }
  return sorted;
}
