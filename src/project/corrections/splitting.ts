import { groupBy, maxBy } from '../../support/collections.ts';
import type { Span } from './format.ts';

/** How an earlier release split a document into sentences and words. */
export interface Splitting {
  checksum: string;
  /**
   * Two numbers for each of its words: how many of today's words it begins after the one before it began, and how many
   * it covers. Mostly ones, which a page can hold in little room.
   */
  sentences: number[][];
}

/** A word in today's numbers, from 1. */
interface Word {
  sentence: number;
  ord: number;
}

/** Puts spans of a splitting in today's numbers. `sizes` count the words of today's sentences. */
export class Renumbering {
  private readonly words: Word[];
  /** For each earlier word, the places of today's. */
  private readonly sentences: number[][][];

  constructor({ sentences }: Splitting, sizes: readonly number[]) {
    this.words = sizes.flatMap((length, at) =>
      Array.from({ length }, (_, ord) => ({ sentence: at + 1, ord: ord + 1 })),
    );
    let first = 0;
    this.sentences = sentences.map((numbers) =>
      Array.from({ length: numbers.length / 2 }, (_, at) => {
        first += numbers[2 * at];
        return Array.from({ length: numbers[2 * at + 1] }, (_, part) => first + part);
      }),
    );
  }

  /** If a sentence now ends inside the span, its longer part is left. Nothing, if it has no word any more. */
  of<T extends Span>(span: T, doubt: (message: string) => void): T | undefined {
    const places = this.sentences[span.sentence - 1] ?? [];
    let [previous, next] = [-1, -1];
    const nodes = span.nodes.split(' ').flatMap((id) => {
      const [word, empty] = id.split('.').map(Number);
      // An empty node goes with the word after it, which is its verb.
      const verb = this.words[places[word]?.[0]];
      if (empty) return verb ? { sentence: verb.sentence, id: `${verb.ord - 1}.${empty}` } : [];
      const own = places[word - 1] ?? [];
      // A word that is new between two neighbours, such as a placeholder, belongs to their span.
      if (word !== previous + 1) next = -1;
      previous = word;
      if (own.length === 0) return [];
      const first = next < 0 ? own[0] : next;
      next = own[own.length - 1] + 1;
      return this.words.slice(first, next).map(({ sentence, ord }) => ({ sentence, id: `${ord}` }));
    });
    const part = maxBy(groupBy(nodes, ({ sentence }) => sentence).values(), ({ length }) => length);
    const name = `"${span.text ?? span.nodes}"`;
    if (!part) doubt(`${name} in sentence ${span.sentence} is no word any more`);
    else if (part.length < nodes.length) doubt(`a sentence now ends inside ${name}, so only a part of that is left`);
    return part && { ...span, sentence: part[0].sentence, nodes: [...new Set(part.map(({ id }) => id))].join(' ') };
  }
}
