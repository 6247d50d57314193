import { createHash } from 'node:crypto';
import {
  type ArrayFile,
  type ArrayFileFormat,
  type Arrays,
  checkVersion,
  damagedFile,
} from '../../support/arrays/array-file.ts';
import { sharedCopy } from '../../support/arrays/column.ts';

const MAGIC = 'antecede statistical aligner ';
const DIGEST_BYTES = 32;
const LENGTH_BYTES = 4;
const ARRAYS = ['sourceStarts', 'sourceValues', 'targetStarts', 'targetValues', 'linkStarts', 'linkValues'];

export function isVersionOne(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, MAGIC.length) === MAGIC;
}

/** A line with the version; a JSON header and six arrays, each after its length in bytes; then the SHA-256 of all that. */
export function parseVersionOne<H, A extends Arrays>(
  bytes: Buffer,
  file: string,
  format: ArrayFileFormat,
): ArrayFile<H, A> {
  checkVersion(Number.parseInt(bytes.toString('latin1', MAGIC.length, 2 * MAGIC.length), 10), file, format);
  const body = bytes.subarray(0, -DIGEST_BYTES);
  if (!createHash('sha256').update(body).digest().equals(bytes.subarray(-DIGEST_BYTES)))
    throw damagedFile(file, format);
  let at = body.indexOf('\n') + 1;
  const section = (): Buffer => {
    const start = at + LENGTH_BYTES;
    at = start + body.readUInt32LE(at);
    return body.subarray(start, at);
  };
  const integers = (): Int32Array =>
    sharedCopy<Int32Array>(Int32Array, new Int32Array(new Uint8Array(section()).buffer));
  try {
    const header: H = JSON.parse(section().toString());
    return { version: 1, header, arrays: Object.fromEntries(ARRAYS.map((name) => [name, integers()])) as A };
  } catch {
    throw damagedFile(file, format);
  }
}
