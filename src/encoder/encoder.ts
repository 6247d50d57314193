import { realpathSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { loadRuntime, type Runtime } from '../learn/runtime.ts';
import { groupBy, sum } from '../support/collections.ts';
import { type Progress, type Reporter, SILENT } from '../support/reporter.ts';
import { alignmentLayer, type ModelConfig, readConfig, windowSize } from './config.ts';
import { cacheFolder, findModel, type ModelFiles } from './model-files.ts';
import { type Network, openNetwork } from './network.ts';
import { loadPieces, type Pieces } from './pieces.ts';
import { VectorCache } from './vector-cache.ts';
import { type Window, windowsOver } from './windows.ts';
import { poolWords } from './word-vectors.ts';

/** Raise it with any change to the vectors that a model gives. */
const VECTORS_VERSION = 1;
const DEFAULT_CACHE_MIB = 1024;
/** Hidden states are 4 bytes a value and word vectors 1, so sentences are encoded and pooled in groups. */
const GROUP_SENTENCES = 500;

type Words = readonly string[];

export interface EncoderOptions {
  threads?: number;
  reporter?: Reporter;
}

/** One run of the network, and where its result goes. */
interface Job {
  ids: number[];
  window: Window;
  states: Float32Array;
}

export async function openEncoder(model: string, options: EncoderOptions): Promise<Encoder> {
  const runtime = loadRuntime();
  const files = await findModel(model, options.reporter ?? SILENT);
  return new Encoder(runtime, files, await readConfig(files.folder), options);
}

/** Turns sentences into word vectors. The network is only loaded once a sentence is missing from the cache. */
export class Encoder {
  readonly width: number;
  private readonly cache: VectorCache | undefined;
  private pieces: Promise<Pieces> | undefined;
  private network: Promise<Network> | undefined;

  constructor(
    private readonly runtime: Runtime,
    private readonly files: ModelFiles,
    private readonly config: ModelConfig,
    private readonly options: EncoderOptions,
  ) {
    this.width = config.hidden_size;
    this.cache = openCache(files, config);
  }

  /** For each sentence, `width` bytes a word. They depend on nothing but the sentence. */
  async encode(sentences: readonly Words[]): Promise<Int8Array[]> {
    const keys = sentences.map((words) => JSON.stringify(words));
    const vectors = new Map<string, Int8Array>();
    const missing: [key: string, words: Words][] = [];
    for (const [key, words] of new Map(keys.map((key, index) => [key, sentences[index]]))) {
      const known = words.length === 0 ? new Int8Array() : this.cache?.get(words);
      if (known) vectors.set(key, known);
      else missing.push([key, words]);
    }
    // Sentences of like length fill batches best.
    missing.sort(([, a], [, b]) => a.length - b.length);
    const total = sum(missing, ([, words]) => words.length);
    const progress = (this.options.reporter ?? SILENT).progress('encoding sentences', total);
    try {
      for (let start = 0; start < missing.length; start += GROUP_SENTENCES) {
        const group = missing.slice(start, start + GROUP_SENTENCES);
        const computed = await this.compute(
          group.map(([, words]) => words),
          progress,
        );
        for (const [index, [key, words]] of group.entries()) {
          vectors.set(key, computed[index]);
          this.cache?.set(words, computed[index]);
        }
      }
    } finally {
      progress.finish();
    }
    return keys.map((key) => vectors.get(key) as Int8Array);
  }

  async close(): Promise<void> {
    const network = await this.network?.catch(() => undefined);
    this.network = undefined;
    this.cache?.close();
    await network?.close();
  }

  private async compute(sentences: readonly Words[], progress: Progress): Promise<Int8Array[]> {
    this.pieces ??= loadPieces(this.files.folder);
    const pieces = await this.pieces;
    const [opening, closing] = pieces.frame;
    const jobs: Job[] = [];
    const encodings = sentences.map((words) => {
      const wordIds = words.map((word) => pieces.of(word));
      const ids = wordIds.flat();
      const states = new Float32Array(ids.length * this.width);
      for (const window of windowsOver(ids.length, windowSize(this.config) - pieces.frame.length)) {
        jobs.push({ ids: [opening, ...ids.slice(window.start, window.end), closing], window, states });
      }
      return { states, pieceCounts: wordIds.map(({ length }) => length) };
    });
    const wordsPerToken = sum(sentences, ({ length }) => length) / sum(jobs, ({ ids }) => ids.length);
    await this.run(jobs, (tokens) => progress.advance(tokens * wordsPerToken));
    return encodings.map(({ states, pieceCounts }) => poolWords(states, pieceCounts, this.width));
  }

  /** A batch holds sequences of one length, since padding would change the last bits of their results. */
  private async run(jobs: readonly Job[], advance: (tokens: number) => void): Promise<void> {
    const { runtime, files, config, options, width } = this;
    this.network ??= openNetwork(runtime, files.weights, config, options.threads ?? availableParallelism());
    const network = await this.network;
    for (const [length, alike] of groupBy(jobs, ({ ids }) => ids.length)) {
      const size = Math.max(1, Math.floor(network.batchTokens / length));
      for (let first = 0; first < alike.length; first += size) {
        const batch = alike.slice(first, first + size);
        const output = await network.run(batch.map(({ ids }) => ids));
        for (const [index, { window, states }] of batch.entries()) {
          const shift = index * length + 1 - window.start;
          const kept = output.subarray((window.keepStart + shift) * width, (window.keepEnd + shift) * width);
          states.set(kept, window.keepStart * width);
        }
        advance(batch.length * length);
      }
    }
  }
}

function openCache({ folder, weights }: ModelFiles, config: ModelConfig): VectorCache | undefined {
  const stated = process.env.ANTECEDE_CACHE_MIB ?? '';
  const mebibytes = /^\d+$/.test(stated) ? Number(stated) : DEFAULT_CACHE_MIB;
  if (mebibytes === 0) return undefined;
  const stamps = [weights, join(folder, 'tokenizer.json')].map((file) => {
    const { size, mtimeMs } = statSync(file);
    return [realpathSync(file), size, mtimeMs];
  });
  const identity = JSON.stringify([VECTORS_VERSION, config, alignmentLayer(config), stamps]);
  return new VectorCache(join(cacheFolder(), 'vectors'), identity, mebibytes * 2 ** 20);
}
