import { createHash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { basename, resolve } from 'node:path';
import { loadRuntime } from '../learn/runtime.ts';

import { throwIfCancelled } from '../support/cancellation.ts';
import { AntecedeError } from '../support/errors.ts';
import { type Progress, type Reporter, SILENT } from '../support/reporter.ts';
import { hasLanguageModelHead, openBuiltNetwork } from './built-network.ts';
import { mostVectorBytes } from './cache-folder.ts';
import { wordCodes } from './codes.ts';
import { readConfig, windowSize } from './config.ts';
import { openExportedNetwork } from './exported-network.ts';
import { isExported, type Layout, layoutOf } from './layout.ts';
import { candidateScores } from './masked-word.ts';
import { DEFAULT_ENCODER, findModel } from './model-files.ts';
import type { Model, Network } from './network.ts';
import { passagesOf } from './passages.ts';
import { loadPieces, MOST_WORD_PIECES, type Pieces } from './pieces.ts';
import { VectorStore } from './vector-store.ts';

/** Raise it with any change to the vectors that a model gives. */
const VECTORS_VERSION = 2;

type Words = readonly string[];

export interface EncodedSentence {
  /** `layout.width` bytes a word: see codes.ts. */
  codes: Int8Array;
  /** Sentences with the same number were read together. */
  passage: number;
}

export interface EncoderOptions {
  /** The runtime's execution provider. Default: `cpu`. */
  device?: string;
  threads?: number;
  /** With `false`, no vectors are written to disk or read from it. Default: `true`. */
  vectorCache?: boolean;
  reporter?: Reporter;
}

/** `name` is a hub name or a folder. */
export async function openEncoder(name: string = DEFAULT_ENCODER, options: EncoderOptions = {}): Promise<Encoder> {
  const { device, threads = availableParallelism(), vectorCache = true, reporter = SILENT } = options;
  const mostDiskBytes = vectorCache ? mostVectorBytes() : 0;
  const runtime = loadRuntime(device);
  const files = await findModel(name, reporter);
  const config = await readConfig(files.folder);
  const model = { runtime, files, config, layout: layoutOf(files, config), threads, device };
  const encoder = new Encoder(basename(resolve(name)), model, await loadPieces(files.folder), reporter, mostDiskBytes);
  // A missing device only shows when the network is loaded, which cached vectors would put off.
  if (device !== undefined) await encoder.openNetwork();
  return encoder;
}

/** Turns texts into word vectors; calls may overlap. The network is only loaded once a passage is not in the cache. */
export class Encoder {
  /** Equal for the same weights on any machine. */
  readonly identity: string;
  readonly layout: Layout;
  private readonly store: VectorStore;
  private readonly mostPieces: number;
  private network: Promise<Network> | undefined;
  /** The announced work, with the hashes of the passages that have been counted towards it. */
  private expected: { progress: Progress; wordsLeft: number; counted: Set<string> } | undefined;
  private isClosed = false;

  constructor(
    readonly name: string,
    readonly model: Model,
    private readonly pieces: Pieces,
    private readonly reporter: Reporter,
    mostDiskBytes = 0,
  ) {
    this.identity = model.files.identity;
    this.layout = model.layout;
    this.mostPieces = windowSize(model.config) - pieces.frame.length;
    const vectorsIdentity = JSON.stringify([VECTORS_VERSION, this.identity, model.config, model.layout]);
    this.store = new VectorStore(vectorsIdentity, mostDiskBytes);
  }

  /** Shows the time that is left until so many words have been encoded. */
  expect(words: number): void {
    this.expected?.progress.finish();
    this.expected = { progress: this.reporter.progress('Encoding words', words), wordsLeft: words, counted: new Set() };
  }

  /** Each sentence of a text in turn. A word is read with the text around it. */
  async *read(sentences: readonly Words[]): AsyncGenerator<EncodedSentence, void> {
    const { width } = this.layout;
    const ids = sentences.map((words) => words.map((word) => this.pieces.of(word)));
    const words = ids.flat();
    const counts = ids.map((sentence) => sentence.map(({ length }) => length));
    const passages = passagesOf(counts, this.mostPieces);
    let passage = -1;
    let waiting: Int8Array = new Int8Array();
    for (const sentence of sentences) {
      const codes = new Int8Array(sentence.length * width);
      for (let filled = 0; filled < codes.length; ) {
        if (waiting.length === 0) {
          throwIfCancelled();
          const { context, start, end } = passages[++passage];
          waiting = await this.passageCodes(words.slice(context, start).flat(), words.slice(start, end));
        }
        const part = waiting.subarray(0, codes.length - filled);
        codes.set(part, filled);
        filled += part.length;
        waiting = waiting.subarray(part.length);
      }
      yield { codes, passage };
    }
  }

  /** Whether `fillMask` can be used. */
  async fillsMasks(): Promise<boolean> {
    return this.pieces.mask !== undefined && !isExported(this.model.files) && hasLanguageModelHead(this.model);
  }

  /** The log probability of each candidate, among them all, in place of `words[position]`. */
  fillMask(words: Words, position: number, candidates: Words): Promise<number[]> {
    const [opening, closing] = this.pieces.frame;
    const piecesOf = (part: Words): number[] => part.flatMap((word) => this.pieces.of(word));
    const room = this.mostPieces - MOST_WORD_PIECES - 1;
    const after = [...piecesOf(words.slice(position + 1)).slice(0, room / 2), closing];
    const before = [opening, ...piecesOf(words.slice(0, position)).slice(after.length - room)];
    const options = candidates.map((candidate) => [...this.pieces.of(candidate), after[0]]);
    return candidateScores(options, (prefix, pieces) => this.logits([...before, ...prefix], after, pieces));
  }

  /** Passages that are under way are finished first. */
  async close(): Promise<void> {
    this.isClosed = true;
    await this.store.close();
    const { network, expected } = this;
    [this.network, this.expected] = [undefined, undefined];
    expected?.progress.finish();
    await (await network?.catch(() => undefined))?.close();
  }

  /** A failure is not remembered, since a process may outlive its cause. */
  openNetwork(): Promise<Network> {
    const open = isExported(this.model.files) ? openExportedNetwork : openBuiltNetwork;
    this.network ??= open(this.model).catch((error) => {
      this.network = undefined;
      throw error;
    });
    return this.network;
  }

  private async passageCodes(context: readonly number[], words: readonly (readonly number[])[]): Promise<Int8Array> {
    const { width } = this.layout;
    const [opening, closing] = this.pieces.frame;
    const key = createHash('sha256')
      .update(JSON.stringify([context, words]))
      .digest('base64');
    const codes = await this.stored(key, async (network) => {
      const vectors = await network.run([opening, ...context, ...words.flat(), closing]);
      const counts = words.map(({ length }) => length);
      return wordCodes(vectors.subarray((1 + context.length) * width), counts, width);
    });
    this.count(key, words.length);
    return codes;
  }

  private count(passage: string, words: number): void {
    const { expected } = this;
    if (!expected || expected.wordsLeft <= 0 || expected.counted.has(passage)) return;
    expected.counted.add(passage);
    expected.wordsLeft -= words;
    expected.progress.advance(words);
  }

  private stored(key: string, compute: (network: Network) => Promise<Int8Array>): Promise<Int8Array> {
    if (this.isClosed) throw new AntecedeError('BAD_CALL', 'the encoder is closed', { hint: 'load the models again' });
    return this.store.get(key, async () => compute(await this.openNetwork()));
  }

  private async logits(before: number[], after: number[], pieces: readonly number[]): Promise<number[]> {
    const bytes = await this.stored(JSON.stringify([before, after, pieces]), async ({ predict }) => {
      const { mask } = this.pieces;
      if (mask === undefined || !predict) {
        throw new AntecedeError('UNSUPPORTED', `the encoder ${this.name} cannot guess a hidden word`, {
          hint: 'leave out { encoder }, or name a masked language model with its safetensors',
        });
      }
      return new Int8Array(Float32Array.from(await predict([...before, mask, ...after], before.length, pieces)).buffer);
    });
    return [...new Float32Array(bytes.slice().buffer)];
  }
}
