import type { Layout } from '../../encoder/layout.ts';
import { concat, dropout } from '../../learn/neural/operations.ts';
import { type Feeds, stacked } from '../../learn/neural/program.ts';
import { measureColumns, standardizedInput } from '../../learn/neural/standardizing.ts';
import type { Tape, Value, Weights } from '../../learn/neural/tape.ts';
import type { Profile } from './profile.ts';
import type { Reading } from './reading.ts';

/** A head that knows its training text by the first encoder would have little reason to learn from a better one. */
const OUTDONE_DROPOUT = 0.6;

/** The encoders' vectors of some items, as an input of a network. */
export class VectorInput<Item> {
  constructor(
    private readonly name: string,
    private readonly widthOf: (layout: Layout) => number,
    /** Adds an item's codes from one encoder to a list of parts. */
    private readonly collect: (item: Item, encoder: number, layout: Layout, parts: Int8Array[]) => void,
  ) {}

  nameFor(encoder: number): string {
    return encoder === 0 ? this.name : `${this.name} ${encoder + 1}`;
  }

  /** `features` stand after the first encoder's vectors, so that a head can gain a second encoder. */
  input(tape: Tape, layouts: readonly Layout[], silenced: number, features: readonly Value[]): Value {
    const [first, ...others] = layouts.map((layout, encoder) =>
      dropout(
        tape,
        standardizedInput(tape, this.nameFor(encoder), this.widthOf(layout)),
        encoder < layouts.length - 1 ? OUTDONE_DROPOUT : silenced,
      ),
    );
    return concat(tape, first, ...features, ...others);
  }

  feeds(items: readonly Item[], layouts: readonly Layout[]): Feeds {
    return Object.fromEntries(
      layouts.map((layout, encoder) => [this.nameFor(encoder), this.rows(items, encoder, layout)]),
    );
  }

  /** Stores each column's mean and spread, unless the weights have them. */
  measure(weights: Weights, items: readonly Item[], layouts: readonly Layout[]): void {
    for (const [encoder, layout] of layouts.entries()) {
      const { values } = this.rows(items, encoder, layout);
      measureColumns(weights, this.nameFor(encoder), this.widthOf(layout), [values as Int8Array]);
    }
  }

  rows(items: readonly Item[], encoder: number, layout: Layout): Feeds[string] {
    const parts: Int8Array[] = [];
    for (const item of items) this.collect(item, encoder, layout, parts);
    return stacked(parts, this.widthOf(layout));
  }
}

export const WORD_VECTORS: VectorInput<Reading> = new VectorInput<Reading>(
  'word vectors',
  ({ stateWidth }) => stateWidth,
  ({ codes }, encoder, { width, stateWidth }, parts) => {
    for (let at = 0; at < codes[encoder].length; at += width) parts.push(codes[encoder].subarray(at, at + stateWidth));
  },
);

/** The head's states, and the mean of the span at the last layer. */
export const MENTION_VECTORS: VectorInput<Profile> = new VectorInput<Profile>(
  'mention vectors',
  ({ stateWidth, layerWidth }) => stateWidth + layerWidth,
  ({ codes, means }, encoder, { stateWidth }, parts) => {
    parts.push(codes[encoder].subarray(0, stateWidth), means[encoder]);
  },
);
