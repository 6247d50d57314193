import { joinRows, type Rows, RowsBuilder, rowCount, rowOf } from '../../support/arrays/rows.ts';
import { detached } from '../../support/strings.ts';
import type { SentencePair } from '../aligner.ts';
import { MOST_WORDS } from './links.ts';

/** Training keeps at most this many words, both sides together. */
export const SAMPLE_WORDS = 3_000_000;
/** A full sample is thinned to about this share. */
const THINNING = 0.8;

/** One side of the training text. `ids` numbers its words. */
export interface SampleSide {
  ids: Map<string, number>;
  sentences: Rows;
}

export interface Sample {
  source: SampleSide;
  target: SampleSide;
}

/** A 32-bit FNV-1a hash of the words, with a final mix so that its high bits are even. */
function hashWords(words: readonly string[], seed: number): number {
  let hash = seed;
  for (const word of words) {
    for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  }
  return hash >>> 0;
}

class SideBuilder {
  readonly ids: Map<string, number> = new Map();
  readonly sentences: RowsBuilder = new RowsBuilder();

  add(words: readonly string[]): void {
    for (const word of words) {
      let id = this.ids.get(word);
      if (id === undefined) {
        id = this.ids.size;
        this.ids.set(detached(word), id);
      }
      this.sentences.push(id);
    }
    this.sentences.endRow();
  }

  only(rows: readonly number[]): SideBuilder {
    const kept = new SideBuilder();
    const words = [...this.ids.keys()];
    const sentences = this.sentences.view();
    for (const row of rows) kept.add(Array.from(rowOf(sentences, row), (id) => words[id]));
    return kept;
  }

  finish(): SampleSide {
    return { ids: this.ids, sentences: joinRows([this.sentences.view()]) };
  }
}

/**
 * Collects distinct pairs: a repeat would vouch for its own links. Past `mostWords` it keeps the pairs with the lowest
 * hashes, which is an even sample of the whole text.
 */
export class Sampler {
  private source = new SideBuilder();
  private target = new SideBuilder();
  private keys = new Set<number>();
  private words = 0;
  /** The share of all pairs that is kept. */
  share = 1;

  constructor(private readonly mostWords: number = SAMPLE_WORDS) {}

  add(pair: SentencePair): void {
    if ([pair.source, pair.target].some(({ length }) => length === 0 || length > MOST_WORDS)) return;
    const { source, target } = pair;
    const sourceHash = hashWords(source, 0x811c9dc5);
    // A fraction of 52 bits, so that two pairs hardly ever share one.
    const key = (hashWords(target, sourceHash) + (sourceHash >>> 12) / 2 ** 20) / 2 ** 32;
    if (key >= this.share || this.keys.has(key)) return;
    this.keys.add(key);
    this.source.add(source);
    this.target.add(target);
    this.words += source.length + target.length;
    while (this.words > this.mostWords) this.thin();
  }

  finish(): Sample {
    return { source: this.source.finish(), target: this.target.finish() };
  }

  private thin(): void {
    this.share *= THINNING;
    const keys = [...this.keys];
    const rows = keys.flatMap((key, row) => (key < this.share ? [row] : []));
    this.keys = new Set(rows.map((row) => keys[row]));
    this.source = this.source.only(rows);
    this.target = this.target.only(rows);
    this.words = this.source.sentences.view().values.length + this.target.sentences.view().values.length;
  }
}

/** Finds the training pair with given word ids. */
export class PairIndex {
  private readonly slots: Int32Array;

  constructor(private readonly sample: Sample) {
    const pairs = rowCount(sample.source.sentences);
    this.slots = new Int32Array(2 * pairs + 1).fill(-1);
    for (let row = 0; row < pairs; row++) {
      this.slots[this.slotOf(rowOf(sample.source.sentences, row), rowOf(sample.target.sentences, row))] = row;
    }
  }

  /** -1 for a pair that is not in the sample. */
  find(source: Int32Array, target: Int32Array): number {
    return this.slots[this.slotOf(source, target)];
  }

  private slotOf(source: Int32Array, target: Int32Array): number {
    const mix = (hash: number, id: number): number => Math.imul(hash ^ (hash >>> 15) ^ id, 0x9e3779b1) + 1;
    let slot = (target.reduce(mix, source.reduce(mix, 0)) >>> 0) % this.slots.length;
    for (; this.slots[slot] >= 0; slot = (slot + 1) % this.slots.length) {
      const holds = (side: SampleSide, ids: Int32Array): boolean => {
        const stored = rowOf(side.sentences, this.slots[slot]);
        return stored.length === ids.length && stored.every((id, at) => id === ids[at]);
      };
      if (holds(this.sample.source, source) && holds(this.sample.target, target)) break;
    }
    return slot;
  }
}
