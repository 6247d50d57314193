import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';

/** The hub names a large file by its SHA-256, and a small one by its id in Git. */
export const CHECKSUM: RegExp = /^([0-9a-f]{64}|[0-9a-f]{40})$/;

export async function hasChecksum(file: string, checksum: string): Promise<boolean> {
  const isGitId = checksum.length === 40;
  const hash = isGitId ? createHash('sha1').update(`blob ${(await stat(file)).size}\0`) : createHash('sha256');
  for await (const chunk of createReadStream(file, { highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest('hex') === checksum;
}
