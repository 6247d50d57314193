import { Decoder, type Derivation, type EncodedSentence, type ListSettings } from './decoder.ts';
import type { SearchSettings, Tables } from './features.ts';

/** All that makes a decoder. Its arrays are shared, so it is cheap to send to a thread. */
export interface Setup {
  /** Equal for equal setups of one pool. */
  id: number;
  tables: Tables;
  weights: readonly number[];
  search: SearchSettings;
}

export interface Task {
  setup: Setup;
  list: ListSettings;
  sentences: EncodedSentence[];
}

/** The two systems of two-step translation take turns. */
const KEPT_DECODERS = 2;

/** Keeps the latest decoders of one thread, and with them their options. */
export class Decoders {
  private readonly recent = new Map<number, Decoder>();

  of({ id, tables, weights, search }: Setup): Decoder {
    const decoder = this.recent.get(id) ?? new Decoder(tables, weights, search);
    this.recent.set(id, decoder);
    const [oldest] = this.recent.keys();
    if (this.recent.size > KEPT_DECODERS) this.recent.delete(oldest);
    return decoder;
  }

  run({ setup, list, sentences }: Task): Derivation[][] {
    const decoder = this.of(setup);
    return sentences.map((sentence) => decoder.decode(sentence, list));
  }
}
