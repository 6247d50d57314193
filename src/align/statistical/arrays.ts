interface ArrayType<A> {
  new (buffer: SharedArrayBuffer): A;
  readonly BYTES_PER_ELEMENT: number;
}

/** An array that worker threads read without a copy. */
export function sharedArray<A>(type: ArrayType<A>, length: number): A {
  return new type(new SharedArrayBuffer(length * type.BYTES_PER_ELEMENT));
}

/** Rows of integers of any lengths: row `r` is `values` from `starts[r]` up to `starts[r + 1]`. */
export interface Rows {
  starts: Int32Array;
  values: Int32Array;
}

export const rowCount = ({ starts }: Rows): number => starts.length - 1;

export const rowOf = ({ starts, values }: Rows, row: number): Int32Array =>
  values.subarray(starts[row], starts[row + 1]);

class IntList {
  length = 0;
  private buffer = new Int32Array(1024);

  push(value: number): void {
    if (this.length === this.buffer.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.buffer);
      this.buffer = larger;
    }
    this.buffer[this.length++] = value;
  }

  view(): Int32Array {
    return this.buffer.subarray(0, this.length);
  }
}

export class RowsBuilder {
  private readonly starts = new IntList();
  private readonly values = new IntList();

  constructor() {
    this.endRow();
  }

  push(value: number): void {
    this.values.push(value);
  }

  endRow(): void {
    this.starts.push(this.values.length);
  }

  view(): Rows {
    return { starts: this.starts.view(), values: this.values.view() };
  }
}

/** The rows of all the parts, in shared memory. */
export function joinRows(parts: readonly Rows[]): Rows {
  const total = (sizeOf: (part: Rows) => number): number => parts.reduce((sum, part) => sum + sizeOf(part), 0);
  const starts = sharedArray<Int32Array>(Int32Array, total(rowCount) + 1);
  const values = sharedArray<Int32Array>(
    Int32Array,
    total((part) => part.values.length),
  );
  let row = 0;
  for (const part of parts) {
    const offset = starts[row];
    values.set(part.values, offset);
    for (const end of part.starts.subarray(1)) starts[++row] = offset + end;
  }
  return { starts, values };
}
