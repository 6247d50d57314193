import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { z } from 'zod';
import { AntecedeError, fileError } from '../support/errors.ts';

const LENGTH_BYTES = 8;
const MOST_HEADER_BYTES = 100_000_000;
const FLOAT_BYTES = Float32Array.BYTES_PER_ELEMENT;

const size = z.int().nonnegative();
const ENTRY = z.object({ dtype: z.string(), shape: z.array(size), data_offsets: z.tuple([size, size]) });
type Entry = z.infer<typeof ENTRY>;

/** Checkpoints differ in the model's prefix, and old ones call a layer norm's weight and bias gamma and beta. */
function plainName(name: string): string {
  return name
    .replace(/^.*?\b(?=embeddings\.|encoder\.)/, '')
    .replace(/\.gamma$/, '.weight')
    .replace(/\.beta$/, '.bias');
}

/** An open weights file. Tensors and their rows are read when asked for, so the vocabulary's table stays on disk. */
export class Safetensors {
  private readonly descriptor: number;
  private readonly entries = new Map<string, Entry>();
  private dataStart = 0;

  constructor(private readonly file: string) {
    try {
      this.descriptor = openSync(file, 'r');
    } catch (error) {
      throw fileError(error, file);
    }
    try {
      this.readHeader();
    } catch (error) {
      this.close();
      throw fileError(error, file);
    }
  }

  /** The whole tensor, which must have this shape. */
  tensor(name: string, shape: readonly number[]): Float32Array {
    const [start, end] = this.entry(name, shape).data_offsets;
    return this.fill(new Float32Array((end - start) / FLOAT_BYTES), start);
  }

  /** Gives a reader of a matrix's rows. Each row lasts until the next is read. */
  rows(name: string, count: number, width: number): (row: number) => Float32Array {
    const [start] = this.entry(name, [count, width]).data_offsets;
    const values = new Float32Array(width);
    return (row) => {
      if (row >= count) throw this.fault(`${name} has no row ${row}, so the tokenizer is another model's`);
      return this.fill(values, start + row * values.byteLength);
    };
  }

  has(name: string): boolean {
    return this.entries.has(name);
  }

  close(): void {
    closeSync(this.descriptor);
  }

  private fill(values: Float32Array, offset: number): Float32Array {
    readSync(this.descriptor, values, 0, values.byteLength, this.dataStart + offset);
    return values;
  }

  private entry(name: string, shape: readonly number[]): Entry {
    const entry = this.entries.get(name);
    if (!entry) throw this.fault(`the tensor ${name} is missing`);
    if (entry.dtype !== 'F32') {
      throw new AntecedeError('UNSUPPORTED', `the weights are stored as ${entry.dtype}`, {
        file: this.file,
        hint: 'save the model with 32-bit floats, or export it to ONNX',
      });
    }
    const [start, end] = entry.data_offsets;
    const bytes = shape.reduce((product, size) => product * size, FLOAT_BYTES);
    if (entry.shape.join() !== shape.join() || end - start !== bytes) {
      throw this.fault(`the tensor ${name} is not of the size ${shape.join('×')} that config.json implies`);
    }
    return entry;
  }

  private readHeader(): void {
    const fileBytes = fstatSync(this.descriptor).size;
    const length = Buffer.alloc(LENGTH_BYTES);
    readSync(this.descriptor, length, 0, LENGTH_BYTES, 0);
    const headerBytes = Number(length.readBigUInt64LE());
    if (headerBytes > Math.min(MOST_HEADER_BYTES, fileBytes)) throw this.fault('this is not a safetensors file');
    const header = Buffer.alloc(headerBytes);
    readSync(this.descriptor, header, 0, headerBytes, LENGTH_BYTES);
    this.dataStart = LENGTH_BYTES + headerBytes;
    for (const [name, entry] of this.parseEntries(header.toString())) {
      if (this.dataStart + entry.data_offsets[1] > fileBytes) throw this.fault('the file is cut short');
      this.entries.set(plainName(name), entry);
    }
  }

  private parseEntries(header: string): [string, Entry][] {
    try {
      const { __metadata__, ...tensors } = JSON.parse(header);
      return Object.entries(z.record(z.string(), ENTRY).parse(tensors));
    } catch {
      throw this.fault('this is not a safetensors file');
    }
  }

  private fault(cause: string): AntecedeError {
    return new AntecedeError('BAD_FORMAT', cause, {
      file: this.file,
      hint: "delete the model's folder and download it again",
    });
  }
}
