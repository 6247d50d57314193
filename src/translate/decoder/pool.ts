import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { Piscina } from 'piscina';
import { sum } from '../../support/collections.ts';
import { AntecedeError } from '../../support/errors.ts';
import { builtFile } from '../../support/package.ts';
import type { Model, System } from '../model.ts';
import type { Derivation, EncodedSentence, ListSettings } from './decoder.ts';
import { Decoders, type Setup, type Task } from './task.ts';

/** Fewer words than this are translated before threads would be warm. */
const WORDS_FOR_THREADS = 3000;
const TASK_SENTENCES = 16;

/** Decodes on this thread or, once there is enough work, on several that share the model. */
export class DecoderPool {
  readonly local: Decoders = new Decoders();
  private pool: Promise<Piscina> | undefined;
  private setups = 0;

  constructor(private readonly threads: number = availableParallelism()) {}

  setup({ target, weights, search }: Model, { phrases }: System): Setup {
    return { id: this.setups++, tables: { phrases, languageModel: target.languageModel }, weights, search };
  }

  /** Hands each sentence's derivations to `take` as they arrive, and gives its results in order. */
  async decode<R>(
    { setup, list, sentences }: { setup: Setup; list: ListSettings; sentences: readonly EncodedSentence[] },
    take: (derivations: Derivation[], sentence: number) => R,
  ): Promise<R[]> {
    if (this.threads > 1 && sum(sentences, ({ words }) => words.length) >= WORDS_FOR_THREADS)
      this.pool ??= this.start();
    const results = new Array<R>(sentences.length);
    let next = 0;
    const work = async (): Promise<void> => {
      while (next < sentences.length) {
        const first = next;
        next += TASK_SENTENCES;
        const lists = await this.run({ setup, list, sentences: sentences.slice(first, next) });
        for (const [at, derivations] of lists.entries()) results[first + at] = take(derivations, first + at);
      }
    };
    // Two tasks for each thread keep it busy while this one reads its last result.
    await Promise.all(Array.from({ length: this.pool ? 2 * this.threads : 1 }, work));
    return results;
  }

  async close(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await (await pool)?.destroy();
  }

  private async run(task: Task): Promise<Derivation[][]> {
    // Signals and progress bars get a turn between tasks.
    if (!this.pool) return setImmediate().then(() => this.local.run(task));
    try {
      return await (await this.pool).run(task);
    } catch (error) {
      throw new AntecedeError('PROCESS_FAILED', `a thread of the decoder died: ${(error as Error).message}`, {
        hint: 'if memory is short, use fewer { threads } or a smaller { stackSize }',
      });
    }
  }

  private async start(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    const filename = builtFile('workers/decode.worker.js');
    // A thread that dies at work fails its task; one that dies while idle is only replaced.
    return new Piscina({ filename, minThreads: this.threads, maxThreads: this.threads }).on('error', () => {});
  }
}
