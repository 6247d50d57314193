import { preparedFolder } from './cache-folder.ts';
import { FileCache } from './file-cache.ts';

/** Room for several large encoders. */
export const MOST_PREPARED_BYTES: number = 2 ** 31;

/**
 * What `prepare` makes of a model's files, kept for later runs. `recipe` must name all that the result depends on.
 * Runs that start together each prepare the same bytes, and so need no lock.
 */
export async function prepared(
  recipe: readonly unknown[],
  prepare: () => Int8Array | Promise<Int8Array>,
): Promise<Int8Array> {
  const cache = new FileCache(preparedFolder(), 'prepared', MOST_PREPARED_BYTES, 1);
  const key = JSON.stringify(recipe);
  const kept = cache.get(key);
  if (kept) return kept;
  const bytes = await prepare();
  cache.set(key, bytes);
  cache.close();
  return bytes;
}
