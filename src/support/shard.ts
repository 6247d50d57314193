import { crc32 } from 'node:zlib';
import { AntecedeError } from './errors.ts';

/** One of `count` parts of a run. `index` counts from 1. */
export interface Shard {
  index: number;
  count: number;
}

/** What a shard's output says about itself. Shards belong together if their `run` is the same. */
export interface ShardMark extends Shard {
  run: string;
}

const MOST_SHARDS = 100_000;
const MOST_NAMED = 10;

export function parseShard(text: string): Shard {
  const [index, count] = /^\d+\/\d+$/.test(text) ? text.split('/').map(Number) : [];
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw new AntecedeError('BAD_CALL', `"${text}" is not a shard`, {
    hint: `give K/N, such as 3/8, with K from 1 to N and N at most ${MOST_SHARDS}`,
  });
}

/** A shard's run of documents, from `start` up to `end`. Shards get about equal numbers of sentences. */
export function shardRange(sizes: readonly number[], { index, count }: Shard): { start: number; end: number } {
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const boundary = (shardsBefore: number): number => {
    if (shardsBefore === count) return sizes.length;
    let document = 0;
    for (let before = 0; before * count < total * shardsBefore; document++) before += sizes[document];
    return document;
  };
  return { start: boundary(index - 1), end: boundary(index) };
}

/** Of all that a shard in JSON contributes to the merged result. The layout and the order of keys do not count. */
export function shardChecksum(signature: string, { checksum: _, ...shard }: ShardMark & { checksum?: string }): string {
  const sorted = (_key: string, value: unknown): unknown =>
    value?.constructor === Object ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value;
  return `crc32:${crc32(JSON.stringify([signature, shard], sorted))}`;
}

/** The shards in order, if they are exactly those of one run. */
export function checkShards<S extends ShardMark & { file: string }>(shards: readonly S[]): S[] {
  const [first] = shards;
  const byIndex = new Map<number, S>();
  for (const shard of shards) {
    const { file, index, count } = shard;
    if (count !== first.count || shard.run !== first.run) {
      const cause = `shard ${index}/${count} is of another run than shard ${first.index}/${first.count} in ${first.file}`;
      const hint = 'make all shards with the same N, input files, flags, models and version';
      throw new AntecedeError('MISMATCH', cause, { file, hint });
    }
    const twin = byIndex.get(index);
    if (twin) {
      const cause = `shard ${index}/${count} is repeated: it is also in ${twin.file}`;
      throw new AntecedeError('MISMATCH', cause, { file, hint: 'give each shard once' });
    }
    byIndex.set(index, shard);
  }
  const missing = Array.from({ length: first.count }, (_, at) => at + 1).filter((index) => !byIndex.has(index));
  if (missing.length === 0) return shards.toSorted((a, b) => a.index - b.index);
  const names = missing.slice(0, MOST_NAMED).map((index) => `${index}/${first.count}`);
  const more = missing.length > MOST_NAMED ? ` and ${missing.length - MOST_NAMED} more` : '';
  const cause = missing.length === 1 ? `shard ${names[0]} is missing` : `shards ${names.join(', ')}${more} are missing`;
  throw new AntecedeError('MISMATCH', cause, { hint: `make it with { shard: '${names[0]}' }, and give all the files` });
}
