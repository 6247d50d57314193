import { open, stat } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { collect, sum } from '../collections.ts';
import { AntecedeError, fileError } from '../errors.ts';
import { isPacked, readBytes } from '../input.ts';
import { writeOutput } from '../output.ts';
import type { ArrayType, NumberArray } from './column.ts';

export type Arrays = Record<string, NumberArray>;

/** One kind of file that is kept in the container. */
export interface ArrayFileFormat {
  /** Stands in the file, so it never changes. */
  name: string;
  /** The one that is written. Older ones are read too, and their reader is told which it has. */
  version: number;
  /** What messages call the file, such as "resolver model". */
  noun: string;
  /** The hint for a file that is damaged or of another kind. */
  remedy: string;
  /** Version 1 of this kind was also written without a name. */
  wasUnnamed?: boolean;
}

export interface ArrayFile<H, A extends Arrays> {
  version: number;
  /** Any JSON object without the keys `format`, `version` and `arrays`. */
  header: H;
  arrays: A;
}

interface Contents {
  format?: string;
  version?: number;
  arrays: { name: string; type: string; length: number }[];
}

const TYPES: Record<string, ArrayType<NumberArray>> = {
  Int8Array,
  Uint8Array,
  Uint16Array,
  Int32Array,
  Float32Array,
  Float64Array,
};

/** A file is: the CRC-32 of the rest, the header's length, the header in JSON, and each array. All little-endian. */
const CHECKSUM_BYTES = 4;
const HEADER_START = 8;
/** Each part is padded to a multiple of this, so that arrays can be used where they were read. */
const ALIGNMENT = 8;
const LARGEST_READ = 2 ** 30;
/** The name and version open the header, so they can be told even in a file that is cut short. */
const OPENING = /^\{"(?:format":"([^"]*)","version":(\d+)|key")/;
const OPENING_BYTES = 128;

const padded = (bytes: number): number => Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;

export async function writeArrayFile(
  file: string,
  { name, version }: ArrayFileFormat,
  { header, arrays }: { header: object; arrays: Arrays },
): Promise<void> {
  const listed = Object.entries(arrays).map(([name, array]) => ({
    name,
    type: array[Symbol.toStringTag],
    length: array.length,
  }));
  const json = Buffer.from(JSON.stringify({ format: name, version, ...header, arrays: listed } satisfies Contents));
  const padding = (part: Uint8Array): Uint8Array => new Uint8Array(padded(part.length) - part.length);
  const contents = [json, ...Object.values(arrays)].map(bytesOf).flatMap((part) => [part, padding(part)]);
  const parts = [bytesOf(Uint32Array.of(json.length)), ...contents].filter((part) => part.length > 0);
  const checksum = parts.reduce((sum, part) => crc32(part, sum), 0);
  await writeOutput(file, [bytesOf(Uint32Array.of(checksum)), ...parts]);
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

/** Nothing is parsed or copied: the arrays are views of the file's bytes, in memory that threads share. */
export async function readArrayFile<H, A extends Arrays = Arrays>(
  file: string,
  format: ArrayFileFormat,
): Promise<ArrayFile<H, A>> {
  return parseArrayFile(await readSharedBytes(file), file, format);
}

export async function readSharedBytes(file: string): Promise<Buffer> {
  try {
    if (file !== '-' && !isPacked(file) && (await stat(file)).isFile()) return await readInPlace(file);
    const chunks = await collect(readBytes(file));
    const bytes = Buffer.from(new SharedArrayBuffer(sum(chunks, ({ length }) => length)));
    chunks.reduce((at, chunk) => at + chunk.copy(bytes, at), 0);
    return bytes;
  } catch (error) {
    throw fileError(error, file);
  }
}

async function readInPlace(file: string): Promise<Buffer> {
  const handle = await open(file);
  try {
    const bytes = Buffer.from(new SharedArrayBuffer((await handle.stat()).size));
    for (let at = 0, bytesRead = 1; at < bytes.length && bytesRead > 0; at += bytesRead) {
      const piece = bytes.subarray(at, at + LARGEST_READ);
      ({ bytesRead } = await handle.read(piece, 0, piece.length, at));
    }
    return bytes;
  } finally {
    await handle.close();
  }
}

/** `bytes` come from `readSharedBytes`. */
export function parseArrayFile<H, A extends Arrays>(
  bytes: Buffer,
  file: string,
  format: ArrayFileFormat,
): ArrayFile<H, A> {
  const version = checkKind(bytes, file, format);
  if (bytes.readUInt32LE(0) !== crc32(bytes.subarray(CHECKSUM_BYTES))) throw damagedFile(file, format);
  try {
    const headerLength = bytes.readUInt32LE(CHECKSUM_BYTES);
    const contents: Contents = JSON.parse(bytes.toString('utf8', HEADER_START, HEADER_START + headerLength));
    const { format: _name, version: _version, arrays: listed, ...header } = contents;
    const arrays: Arrays = {};
    let offset = HEADER_START + padded(headerLength);
    for (const { name, type, length } of listed) {
      arrays[name] = new TYPES[type](bytes.buffer, offset, length);
      offset += padded(arrays[name].byteLength);
    }
    return { version, header: header as H, arrays: arrays as A };
  } catch {
    throw damagedFile(file, format);
  }
}

/** Gives the file's version. */
function checkKind(bytes: Buffer, file: string, format: ArrayFileFormat): number {
  const opening = OPENING.exec(bytes.toString('latin1', HEADER_START, OPENING_BYTES));
  const [, name, version = '1'] = opening ?? [];
  if (opening && (name === undefined ? format.wasUnnamed : name === format.name)) {
    checkVersion(Number(version), file, format);
    return Number(version);
  }
  const cause = name ? `: its format is ${name}` : ', or it is truncated or damaged';
  throw new AntecedeError('BAD_FORMAT', `this is not a ${format.noun}${cause}`, { file, hint: format.remedy });
}

export function checkVersion(version: number, file: string, format: ArrayFileFormat): void {
  if (!(version > format.version)) return;
  throw new AntecedeError(
    'UNSUPPORTED',
    `the ${format.noun} has format version ${version}, newer than ${format.version}`,
    {
      file,
      hint: 'upgrade Antecede, or make the file again with this release',
    },
  );
}

export function damagedFile(file: string, { noun, remedy }: ArrayFileFormat): AntecedeError {
  return new AntecedeError('BAD_FORMAT', `the ${noun} is truncated or damaged`, { file, hint: remedy });
}
