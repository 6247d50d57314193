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
  private readonly sentences: Word[][][];

  constructor({ sentences }: Splitting, sizes: readonly number[]) {
    const words = sizes.flatMap((length, at) =>
      Array.from({ length }, (_, ord) => ({ sentence: at + 1, ord: ord + 1 })),
    );
    let first = 0;
    this.sentences = sentences.map((numbers) =>
      Array.from({ length: numbers.length / 2 }, (_, at) => {
        first += numbers[2 * at];
        return words.slice(first, first + numbers[2 * at + 1]);
      }),
    );
  }

  /** If a sentence now ends inside the span, its longer part is left. Nothing, if it has no word any more. */
  of<T extends Span>(span: T, doubt: (message: string) => void): T | undefined {
    const words = this.sentences[span.sentence - 1] ?? [];
    const nodes = span.nodes.split(' ').flatMap((id) => {
      const [word, empty] = id.split('.').map(Number);
      if (!empty) return words[word - 1]?.map(({ sentence, ord }) => ({ sentence, id: `${ord}` })) ?? [];
      // An empty node goes with the word after it, which is its verb.
      return words[word]?.slice(0, 1).map(({ sentence, ord }) => ({ sentence, id: `${ord - 1}.${empty}` })) ?? [];
    });
    const part = maxBy(groupBy(nodes, ({ sentence }) => sentence).values(), ({ length }) => length);
    const name = `"${span.text ?? span.nodes}"`;
    if (!part) doubt(`${name} in sentence ${span.sentence} is no word any more`);
    else if (part.length < nodes.length) doubt(`a sentence now ends inside ${name}, so only a part of that is left`);
    return part && { ...span, sentence: part[0].sentence, nodes: [...new Set(part.map(({ id }) => id))].join(' ') };
  }
}
