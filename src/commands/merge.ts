import { checkShardBody, openShard, type ShardFile, shardBody } from '../formats/shard-file.ts';
import { AntecedeError } from '../support/errors.ts';
import { writeOutput } from '../support/output.ts';
import { counted, type Reporter, SILENT } from '../support/reporter.ts';
import { checkShards } from '../support/shard.ts';

export interface MergeOptions {
  /** Where to write. Without it, the shards are only checked. */
  output?: string;
  reporter?: Reporter;
}

export interface MergeResult {
  shards: number;
}

/** Joins the outputs of a run with `--shard`, given in any order, into what the single run would have written. */
export async function merge(files: readonly string[], options: MergeOptions = {}): Promise<MergeResult> {
  const { output, reporter = SILENT } = options;
  if (files.length === 0) throw new AntecedeError('BAD_CALL', 'there is nothing to merge', { hint: 'name the shards' });
  const opened: ShardFile[] = [];
  for (const file of files) opened.push(await openShard(file));
  const shards = checkShards(opened);
  for (const shard of shards) await checkShardBody(shard);
  if (output !== undefined) await writeOutput(output, bodies(shards));
  reporter.info(`merged ${counted(shards.length, 'shard')}`);
  return { shards: shards.length };
}

async function* bodies(shards: readonly ShardFile[]): AsyncGenerator<Buffer> {
  for (const shard of shards) yield* shardBody(shard);
}
