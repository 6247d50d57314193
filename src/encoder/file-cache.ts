import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from '../support/collections.ts';

const DIGEST_BYTES = 32;

const digest = (key: string, content: Uint8Array): Buffer => createHash('sha256').update(key).update(content).digest();

/**
 * Keeps each result in a file, behind a checksum. Files appear by renaming, so processes can share the folder. Any
 * failure only means that a result is computed again.
 */
export class FileCache {
  /** Bytes written to each shelf since it was last pruned. */
  private readonly added = new Map<string, number>();
  private readonly shelfBytes: number;

  constructor(
    private readonly folder: string,
    /** Tells the results of different models apart. */
    private readonly identity: string,
    mostBytes: number,
    /** At most 16. A key's first hex digit chooses its shelf, and each shelf is bounded by itself. */
    private readonly shelves: number = 16,
  ) {
    this.shelfBytes = mostBytes / shelves;
  }

  get(input: string): Int8Array | undefined {
    const { key, path } = this.place(input);
    try {
      const stored = readFileSync(path);
      const content = stored.subarray(DIGEST_BYTES);
      if (!digest(key, content).equals(stored.subarray(0, DIGEST_BYTES))) return undefined;
      attempt(() => utimesSync(path, new Date(), new Date()));
      return new Int8Array(content.buffer, content.byteOffset, content.length);
    } catch {
      return undefined;
    }
  }

  set(input: string, result: Int8Array): void {
    const { key, shelf, path } = this.place(input);
    const content = new Uint8Array(result.buffer, result.byteOffset, result.length);
    attempt(() => {
      mkdirSync(shelf, { recursive: true, mode: 0o700 });
      const draft = join(shelf, randomUUID());
      this.added.set(shelf, (this.added.get(shelf) ?? 0) + content.length);
      try {
        writeFileSync(draft, digest(key, content));
        writeFileSync(draft, content, { flag: 'a' });
        renameSync(draft, path);
      } finally {
        rmSync(draft, { force: true });
      }
    });
    if ((this.added.get(shelf) ?? 0) > this.shelfBytes / 8) this.prune(shelf);
  }

  close(): void {
    for (const shelf of this.added.keys()) this.prune(shelf);
  }

  private place(input: string): { key: string; shelf: string; path: string } {
    const key = createHash('sha256')
      .update(JSON.stringify([this.identity, input]))
      .digest('hex');
    const shelf = join(this.folder, (Number.parseInt(key[0], 16) % this.shelves).toString(16));
    return { key, shelf, path: join(shelf, key) };
  }

  /** Removes the files that have gone unused for longest, until the shelf fits. */
  private prune(shelf: string): void {
    this.added.delete(shelf);
    attempt(() => {
      const files = readdirSync(shelf).flatMap((name) => {
        const path = join(shelf, name);
        const status = statSync(path, { throwIfNoEntry: false });
        return status ? [{ path, bytes: status.size, used: status.mtimeMs }] : [];
      });
      let excess = sum(files, ({ bytes }) => bytes) - this.shelfBytes;
      for (const { path, bytes } of files.sort((a, b) => a.used - b.used)) {
        if (excess <= 0) break;
        rmSync(path, { force: true });
        excess -= bytes;
      }
    });
  }
}

function attempt(action: () => void): void {
  try {
    action();
  } catch {
    // A read-only or full disk must not stop the run.
  }
}
