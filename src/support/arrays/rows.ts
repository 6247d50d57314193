import { sum } from '../collections.ts';
import { ints, sharedArray } from './column.ts';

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

  push(value: number): void {
    this.values.push(value);
  }

  /** Closes the row that `push` has filled, and gives its index. */
  endRow(): number {
    this.starts.push(this.values.length);
    return this.starts.length - 2;
  }

  /** Gives the new row's index. */
  add(row: Iterable<number>): number {
    for (const value of row) this.values.push(value);
    return this.endRow();
  }

  /** The rows so far, without a copy. */
  view(): Rows {
    return { values: this.values.view(), starts: this.starts.view() };
  }

  /** A copy in memory that threads share. */
  finish(): Rows {
    return { values: this.values.toShared(), starts: this.starts.toShared() };
  }
}

/** The rows of all the parts, in memory that threads share. */
export function joinRows(parts: readonly Rows[]): Rows {
  const valueCount = sum(parts, (part) => part.values.length);
  const starts = sharedArray<Int32Array>(Int32Array, sum(parts, rowCount) + 1);
  const values = sharedArray<Int32Array>(Int32Array, valueCount);
  let row = 0;
  for (const part of parts) {
    const offset = starts[row];
    values.set(part.values, offset);
    for (const end of part.starts.subarray(1)) starts[++row] = offset + end;
  }
  return { starts, values };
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
