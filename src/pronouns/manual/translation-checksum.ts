import { createHash } from 'node:crypto';
import { readLines } from '../../support/input.ts';

const CHECKSUM_LENGTH = 12;

/** Changes with a file's lines, and not with its BOM, its line ends or how its accents are composed. */
export async function translationChecksum(file: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const line of readLines(file)) hash.update(`${line}\n`);
  return hash.digest('hex').slice(0, CHECKSUM_LENGTH);
}
