import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { normalized, readBytes } from '../../support/input.ts';

const CHECKSUM_LENGTH = 12;

/** Changes with a text, and not with its BOM, its line ends or how its accents are composed. */
function checksumOf(content: string): string {
  return createHash('sha256').update(normalized(content).trimEnd()).digest('hex').slice(0, CHECKSUM_LENGTH);
}

/** Of one translation, whatever else its file holds. */
export function linesChecksum(lines: ReadonlyMap<number, string>): string {
  return checksumOf([...lines.values()].join('\n'));
}

/** What version 1 of the decisions has. A folder has none, nor has a pipe, which cannot be read again. */
export async function fileChecksum(file: string): Promise<string | undefined> {
  const status = await stat(file).catch(() => undefined);
  return status?.isFile() ? checksumOf(await text(readBytes(file))) : undefined;
}
