import { join } from 'node:path';
import { cacheFolder } from './model-files.ts';
import { VectorCache } from './vector-cache.ts';

const DEFAULT_CACHE_MIB = 4096;
/** About 25,000 words. */
const RECENT_BYTES = 2 ** 27;

/** Computes each result once: the latest stay in memory, and all go to the cache on disk. */
export class VectorStore {
  private readonly recent = new Map<string, Int8Array>();
  private recentBytes = 0;
  private readonly cache: VectorCache | undefined;

  constructor(identity: string) {
    const stated = process.env.ANTECEDE_CACHE_MIB ?? '';
    const mebibytes = /^\d+$/.test(stated) ? Number(stated) : DEFAULT_CACHE_MIB;
    if (mebibytes > 0) this.cache = new VectorCache(join(cacheFolder(), 'vectors'), identity, mebibytes * 2 ** 20);
  }

  async get(key: string, compute: () => Promise<Int8Array>): Promise<Int8Array> {
    let bytes = this.recent.get(key) ?? this.cache?.get(key);
    if (!bytes) {
      bytes = await compute();
      this.cache?.set(key, bytes);
    }
    this.remember(key, bytes);
    return bytes;
  }

  close(): void {
    this.cache?.close();
  }

  private remember(key: string, bytes: Int8Array): void {
    if (!this.recent.delete(key)) this.recentBytes += bytes.length;
    this.recent.set(key, bytes);
    for (const [oldest, { length }] of this.recent) {
      if (this.recentBytes <= RECENT_BYTES) break;
      this.recent.delete(oldest);
      this.recentBytes -= length;
    }
  }
}
