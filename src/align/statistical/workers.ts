import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { Piscina } from 'piscina';
import { AntecedeError } from '../../support/errors.ts';
import { builtFile } from '../../support/package.ts';
import { runTask, type TaskInput, type TaskName, type TaskResult } from './tasks.ts';

/** Threads start once this many words have been announced; less work ends before they would be warm. */
const WORDS_FOR_THREADS = 150_000;
const MOST_DEFAULT_THREADS = 16;
/** Each thread holds its next tasks, so that it need not wait while this one reads or collects garbage. */
const QUEUED_TASKS = 6;

/** Runs tasks on this thread until there is enough work for more. */
export class Workers {
  private pool: Promise<Piscina> | undefined;
  private words = 0;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly threads: number = Math.min(MOST_DEFAULT_THREADS, availableParallelism())) {}

  announce(words: number): void {
    this.words += words;
    if (this.threads > 1 && this.words >= WORDS_FOR_THREADS) this.pool ??= this.start();
  }

  async run<N extends TaskName>(name: N, input: TaskInput<N>): Promise<TaskResult<N>> {
    if (!this.pool) {
      // Signals and progress bars get a turn between tasks.
      this.turn = this.turn.then(() => setImmediate());
      await this.turn;
      return runTask({ name, input });
    }
    try {
      return await (await this.pool).run({ name, input });
    } catch (error) {
      throw new AntecedeError('PROCESS_FAILED', `a thread of the aligner died: ${(error as Error).message}`, {
        hint: 'if memory is short, use fewer { threads }',
      });
    }
  }

  async close(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    this.words = 0;
    await (await pool)?.destroy();
  }

  private async start(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    const filename = builtFile('workers/align.worker.js');
    const pool = new Piscina({
      filename,
      minThreads: this.threads,
      maxThreads: this.threads,
      concurrentTasksPerWorker: QUEUED_TASKS,
    });
    // A thread that dies while idle is replaced; one that dies at work fails its task.
    pool.on('error', () => {});
    return pool;
  }
}
