import { open } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { AntecedeError, fileError } from '../../support/errors.ts';
import { writeOutput } from '../../support/output.ts';
import type { ArrayType, NumberArray } from '../arrays/column.ts';

export type Arrays = Record<string, NumberArray>;

export interface ArrayFile<A extends Arrays> {
  /** A fingerprint of all that the arrays were made from. */
  key: string;
  arrays: A;
}

interface Header {
  key: string;
  arrays: { name: string; type: string; length: number }[];
}

const TYPES: Record<string, ArrayType<NumberArray>> = { Uint8Array, Int32Array, Float32Array, Float64Array };

/** A file is: the CRC-32 of the rest, the header's length, the header in JSON, and each array. All little-endian. */
const CHECKSUM_BYTES = 4;
const HEADER_START = 8;
/** Each part is padded to a multiple of this, so that arrays can be used where they were read. */
const ALIGNMENT = 8;
const LARGEST_READ = 2 ** 30;

const padded = (bytes: number): number => Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;

export async function writeArrayFile(file: string, { key, arrays }: ArrayFile<Arrays>): Promise<void> {
  const listed = Object.entries(arrays).map(([name, { constructor: type, length }]) => ({
    name,
    type: type.name,
    length,
  }));
  const header = Buffer.from(JSON.stringify({ key, arrays: listed } satisfies Header));
  const padding = (part: Uint8Array): Uint8Array => new Uint8Array(padded(part.length) - part.length);
  const contents = [header, ...Object.values(arrays)].map(bytesOf).flatMap((part) => [part, padding(part)]);
  const parts = [bytesOf(Uint32Array.of(header.length)), ...contents].filter((part) => part.length > 0);
  const checksum = parts.reduce((sum, part) => crc32(part, sum), 0);
  await writeOutput(file, [bytesOf(Uint32Array.of(checksum)), ...parts]);
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

async function readShared(file: string): Promise<SharedArrayBuffer> {
  const handle = await open(file);
  try {
    const buffer = new SharedArrayBuffer((await handle.stat()).size);
    for (let at = 0, bytesRead = 1; at < buffer.byteLength && bytesRead > 0; at += bytesRead) {
      const piece = new Uint8Array(buffer, at, Math.min(LARGEST_READ, buffer.byteLength - at));
      ({ bytesRead } = await handle.read(piece, 0, piece.length, at));
    }
    return buffer;
  } finally {
    await handle.close();
  }
}

/** Nothing is parsed or copied: the arrays are views of the file's bytes, in memory that threads share. */
export async function readArrayFile<A extends Arrays>(file: string): Promise<ArrayFile<A>> {
  const buffer = await readShared(file).catch((error) => Promise.reject(fileError(error, file)));
  const start = new DataView(buffer);
  if (buffer.byteLength <= HEADER_START || start.getUint32(0, true) !== crc32(new Uint8Array(buffer, CHECKSUM_BYTES))) {
    throw new AntecedeError('BAD_FORMAT', 'this part of the model is truncated or damaged', {
      file,
      hint: 'copy the model folder again, or train it again',
    });
  }
  const headerLength = start.getUint32(CHECKSUM_BYTES, true);
  const header: Header = JSON.parse(Buffer.from(buffer, HEADER_START, headerLength).toString());
  const arrays: Arrays = {};
  let offset = HEADER_START + padded(headerLength);
  for (const { name, type, length } of header.arrays) {
    arrays[name] = new TYPES[type](buffer, offset, length);
    offset += padded(arrays[name].byteLength);
  }
  return { key: header.key, arrays: arrays as A };
}
