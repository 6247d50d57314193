import { checkShardBody, openShard, type ShardFile, shardBody, startOfFile } from '../formats/syntax/shard-file.ts';
import { AntecedeError } from '../support/errors.ts';
import { writeOutput } from '../support/output.ts';
import { counted, type Reporter, SILENT } from '../support/reporter.ts';
import { checkShards } from '../support/shard.ts';
import { checkOutputs } from './clashes.ts';
import { mergeScores, type ScoreResult } from './score.ts';
import { readScoreShard } from './score-shard.ts';

export interface MergeOptions {
  /** Where to write a corpus or an alignment. Scores are returned, and written as JSON only to a file. */
  output?: string;
  reporter?: Reporter;
}

export interface MergeResult {
  shards: number;
  /** Present if the shards are those of `score`. */
  scores?: ScoreResult;
}

/** Joins the outputs of a run with `--shard`, given in any order, into what the single run would have given. */
export async function merge(files: readonly string[], options: MergeOptions = {}): Promise<MergeResult> {
  const { output, reporter = SILENT } = options;
  if (files.length === 0) throw new AntecedeError('BAD_CALL', 'there is nothing to merge', { hint: 'name the shards' });
  await checkOutputs('merge', { shards: files }, options);
  const isJson = /^[^#\w]*\{/.test(await startOfFile(files[0]));
  const scores = isJson ? await mergedScores(files) : undefined;
  if (!scores) await joinFiles(files, output);
  else if (output !== undefined && output !== '-') await writeOutput(output, `${JSON.stringify(scores, null, 2)}\n`);
  reporter.info(`merged ${counted(files.length, 'shard')}`);
  return { shards: files.length, ...(scores && { scores }) };
}

async function joinFiles(files: readonly string[], output: string | undefined): Promise<void> {
  const opened: ShardFile[] = [];
  for (const file of files) opened.push(await openShard(file));
  const shards = checkShards(opened);
  for (const shard of shards) await checkShardBody(shard);
  if (output !== undefined) await writeOutput(output, bodies(shards));
}

async function* bodies(shards: readonly ShardFile[]): AsyncGenerator<Buffer> {
  for (const shard of shards) yield* shardBody(shard);
}

async function mergedScores(files: readonly string[]): Promise<ScoreResult> {
  const shards = [];
  for (const file of files) {
    const result = await readScoreShard(file);
    shards.push({ ...result.shard, file, result });
  }
  return mergeScores(checkShards(shards).map(({ result }) => result));
}
