import { once } from 'node:events';
import { mkdir, stat } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { outputFormat } from '../../formats/corpora/registry.ts';
import { addCounts, noCounts } from '../../project/summary.ts';
import { builtFile } from '../../support/package.ts';
import { type Progress, type Reporter, SILENT } from '../../support/reporter.ts';
import { temporaryPath } from '../../support/temporary.ts';
import { merge } from '../merge.ts';
import type { ProjectOptions, ProjectResult } from '../project.ts';

export interface ShardTask {
  source: string;
  target: string;
  options: Omit<ProjectOptions, 'reporter'>;
  /** The sentences that all threads have done, and that they have to do. */
  progress: Int32Array;
}

export interface ShardResult {
  result: ProjectResult;
  messages: [kind: 'info' | 'warn', text: string][];
}

export const PROGRESS_LABEL = 'Projecting sentences';

/** Each thread reads both files and warms up anew, which pays only for so many bytes of input a thread. */
const BYTES_FOR_A_THREAD = 24 * 2 ** 20;
const MOST_DEFAULT_THREADS = 4;
const PROGRESS_MILLISECONDS = 500;

/** These need the whole run in one place, or a model that has threads of its own. */
const SINGLE_THREAD_OPTIONS = [
  'shard',
  'report',
  'corrections',
  'saveSentenceAlignment',
  'skipDocuments',
  'encoder',
  'resolver',
  'resolverModel',
  'parserModel',
] as const;

/** How many threads a run is worth. Only given links leave the cores idle: an aligner has its own threads. */
export async function threadsFor(source: string, target: string, options: ProjectOptions): Promise<number> {
  const { output, alignment = [], threads = Math.min(MOST_DEFAULT_THREADS, availableParallelism()) } = options;
  const links = [alignment].flat();
  if (threads < 2 || links.length === 0 || SINGLE_THREAD_OPTIONS.some((name) => options[name])) return 1;
  if (output === undefined || outputFormat(output, options.to).name !== 'conllu') return 1;
  const files = await Promise.all([source, target, ...links].map((file) => stat(file).catch(() => undefined)));
  const bytes = files.reduce((total, file) => total + (file?.isFile() ? file.size : Number.NaN), 0);
  return Math.max(1, Math.min(threads, Math.floor(bytes / BYTES_FOR_A_THREAD) || 1));
}

/**
 * Projects a shard on each thread, and merges them into the bytes that one thread would write. If a shard fails or the
 * source needs resolving, it writes nothing and gives nothing: a plain run then does the work, or names the fault.
 */
export async function projectInThreads(
  source: string,
  target: string,
  { reporter = SILENT, ...options }: ProjectOptions,
  threads: number,
): Promise<ProjectResult | undefined> {
  const folder = temporaryPath(tmpdir());
  const shards = Array.from({ length: threads }, (_, at) => join(folder.path, `${at + 1}.conllu`));
  const progress = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
  const workers: Worker[] = [];
  const stopProgress = showProgress(progress, reporter);
  try {
    let done: ShardResult[];
    try {
      await mkdir(folder.path, { mode: 0o700 });
      for (const [at, output] of shards.entries()) {
        const own = { ...options, output, shard: `${at + 1}/${threads}` };
        const workerData: ShardTask = { source, target, options: own, progress };
        workers.push(new Worker(builtFile('workers/project.worker.js'), { workerData }));
      }
      done = await Promise.all(workers.map(async (worker) => (await once(worker, 'message'))[0]));
    } catch {
      return undefined;
    } finally {
      stopProgress();
      await Promise.all(workers.map((worker) => worker.terminate()));
    }
    const counts = done.reduce((total, { result }) => addCounts(total, result), noCounts());
    if (counts.mentions === 0) return undefined;
    const messages = new Map(done.flatMap((shard) => shard.messages.map(([kind, text]) => [text, kind] as const)));
    for (const [text, kind] of messages) reporter[kind](text);
    await merge(shards, { output: options.output });
    return { ...counts, signature: done[0].result.signature };
  } finally {
    folder.remove();
  }
}

function showProgress(counts: Int32Array, reporter: Reporter): () => void {
  let progress: Progress | undefined;
  let shown = 0;
  const timer = setInterval(() => {
    const [done, total] = counts;
    if (done === 0) return;
    progress ??= reporter.progress(PROGRESS_LABEL, total);
    progress.advance(done - shown);
    shown = done;
  }, PROGRESS_MILLISECONDS);
  return () => {
    clearInterval(timer);
    progress?.finish();
  };
}
