import { LRUCache } from 'lru-cache';
import { vectorFolder } from './cache-folder.ts';
import { FileCache } from './file-cache.ts';

/** About 25,000 words. */
const RECENT_BYTES = 2 ** 27;
/** What an entry takes beside its key and its bytes. */
const ENTRY_BYTES = 256;

/** Computes each result once, also where calls overlap: the latest stay in memory, and all go to the cache on disk. */
export class VectorStore {
  private readonly recent = new LRUCache<string, Int8Array>({
    maxSize: RECENT_BYTES,
    sizeCalculation: (bytes, key) => bytes.length + key.length + ENTRY_BYTES,
  });
  private readonly pending = new Map<string, Promise<Int8Array>>();
  private readonly cache: FileCache | undefined;

  constructor(identity: string, mostDiskBytes: number) {
    if (mostDiskBytes > 0) this.cache = new FileCache(vectorFolder(), identity, mostDiskBytes);
  }

  async get(key: string, compute: () => Promise<Int8Array>): Promise<Int8Array> {
    const known = this.recent.get(key) ?? this.pending.get(key);
    if (known) return known;
    const loading = this.load(key, compute).finally(() => this.pending.delete(key));
    this.pending.set(key, loading);
    return loading;
  }

  /** Waits for what is being computed. */
  async close(): Promise<void> {
    await Promise.allSettled(this.pending.values());
    this.recent.clear();
    this.cache?.close();
  }

  private async load(key: string, compute: () => Promise<Int8Array>): Promise<Int8Array> {
    let bytes = this.cache?.get(key);
    if (!bytes) {
      bytes = await compute();
      this.cache?.set(key, bytes);
    }
    this.recent.set(key, bytes);
    return bytes;
  }
}
