export type NumberArray = Int8Array | Uint8Array | Uint16Array | Int32Array | Float32Array | Float64Array;

export interface ArrayType<A extends NumberArray> {
  new (length: number): A;
  new (buffer: ArrayBufferLike, byteOffset?: number, length?: number): A;
  readonly BYTES_PER_ELEMENT: number;
}

/** Zeros that worker threads can read without a copy. */
export function sharedArray<A extends NumberArray>(type: ArrayType<A>, length: number): A {
  return new type(new SharedArrayBuffer(length * type.BYTES_PER_ELEMENT));
}

export function sharedCopy<A extends NumberArray>(type: ArrayType<A>, values: ArrayLike<number>): A {
  const copy = sharedArray(type, values.length);
  copy.set(values);
  return copy;
}

const FIRST_CAPACITY = 256;

/** A typed array that grows. `values` is replaced when it does, and is longer than `length`. */
export class Column<A extends NumberArray> {
  values: A;
  length = 0;

  constructor(private readonly type: ArrayType<A>) {
    this.values = new type(FIRST_CAPACITY);
  }

  push(value: number): void {
    if (this.length === this.values.length) this.grow();
    this.values[this.length++] = value;
  }

  /** The filled part, without a copy. */
  view(): A {
    return this.values.subarray(0, this.length) as A;
  }

  toShared(): A {
    return sharedCopy(this.type, this.view());
  }

  private grow(): void {
    const larger = new this.type(2 * this.values.length);
    larger.set(this.values);
    this.values = larger;
  }
}

export type Ints = Column<Int32Array>;
export type Floats = Column<Float64Array>;

export const ints = (): Ints => new Column<Int32Array>(Int32Array);
export const floats = (): Floats => new Column<Float64Array>(Float64Array);
