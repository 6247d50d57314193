/** SentencePiece scores an unknown character this far below the rarest piece. */
const UNKNOWN_PENALTY = 10;

/** A vocabulary in a few flat values, which load at once. The pieces are sorted, and joined into `text`. */
export interface PackedVocabulary {
  text: string;
  /** Where each piece starts, and where the last one ends. */
  bounds: Uint32Array;
  ids: Uint32Array;
  scores: Float64Array;
  unknownScore: number;
}

export function packVocabulary(
  entries: readonly (readonly [piece: string, score: number])[],
  unknownId: number,
): PackedVocabulary {
  const idOf = new Map(entries.map(([piece], id) => [piece, id]));
  const pieces = [...idOf.keys()].sort();
  const bounds = new Uint32Array(pieces.length + 1);
  for (const [at, { length }] of pieces.entries()) bounds[at + 1] = bounds[at] + length;
  const ids = Uint32Array.from(pieces, (piece) => idOf.get(piece) as number);
  const unknownScore = entries.reduce((least, [, score]) => Math.min(least, score), Infinity) - UNKNOWN_PENALTY;
  const scores = Float64Array.from(ids, (id) => (id === unknownId ? unknownScore : entries[id][1]));
  return { text: pieces.join(''), bounds, ids, scores, unknownScore };
}

/**
 * Splits a word into its likeliest pieces, as the tokenizer library does. That builds a trie first, which for XLM-R's
 * 250,000 pieces takes half of a short run's time and memory.
 */
export class Unigram {
  constructor(private readonly vocabulary: PackedVocabulary) {}

  idOf(piece: string): number | undefined {
    const place = this.firstFrom(piece);
    return this.pieceAt(place) === piece ? this.vocabulary.ids[place] : undefined;
  }

  /** An unknown character is a piece by itself. */
  split(word: string): string[] {
    const { scores, unknownScore } = this.vocabulary;
    const characters = [...word];
    const best = [{ score: 0, start: 0, piece: '' }];
    for (let start = 0; start < characters.length; start++) {
      let piece = '';
      for (let end = start + 1; end <= characters.length; end++) {
        piece += characters[end - 1];
        const place = this.firstFrom(piece);
        const found = this.pieceAt(place);
        if (found === piece || end === start + 1) {
          const score = best[start].score + (found === piece ? scores[place] : unknownScore);
          if (!best[end] || score > best[end].score) best[end] = { score, start, piece };
        }
        if (!found.startsWith(piece)) break;
      }
    }
    const pieces: string[] = [];
    for (let end = characters.length; end > 0; end = best[end].start) pieces.push(best[end].piece);
    return pieces.reverse();
  }

  /** Empty past the last. */
  private pieceAt(place: number): string {
    const { text, bounds } = this.vocabulary;
    return text.slice(bounds[place], bounds[place + 1]);
  }

  /** The place of the first piece that does not sort before this one. */
  private firstFrom(piece: string): number {
    let [low, high] = [0, this.vocabulary.ids.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.pieceAt(middle) < piece) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
