import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { normalized, readBytes } from '../../support/input.ts';

const CHECKSUM_LENGTH = 12;

/**
 * Changes with a file's text, and not with its BOM, its line ends or how its accents are composed.
 * A folder has none, nor has a pipe, which cannot be read again.
 */
export async function translationChecksum(file: string): Promise<string | undefined> {
  const status = await stat(file).catch(() => undefined);
  if (!status?.isFile()) return undefined;
  const content = normalized(await text(readBytes(file))).trimEnd();
  return createHash('sha256').update(content).digest('hex').slice(0, CHECKSUM_LENGTH);
}
