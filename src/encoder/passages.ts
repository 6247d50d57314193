/** Pieces of the text before a passage that are read again with it, so that its first words have a context. */
const CONTEXT_SHARE = 80 / 510;

/** Positions of words in a text. Those from `context` to `start` are read, but only those up to `end` are kept. */
export interface Passage {
  context: number;
  start: number;
  end: number;
}

/**
 * Cuts a text into passages of at most `size` pieces with their context. They end with a sentence, unless that is too
 * long. `pieceCounts` has a number for each word of each sentence, none above half of `size`.
 */
export function passagesOf(pieceCounts: readonly (readonly number[])[], size: number): Passage[] {
  const counts = pieceCounts.flat();
  const sentenceEnds = new Set<number>();
  let words = 0;
  for (const { length } of pieceCounts) {
    words += length;
    sentenceEnds.add(words);
  }
  const passages: Passage[] = [];
  for (let start = 0; start < words; ) {
    let [context, end, pieces] = [start, start, 0];
    while (context > 0 && pieces + counts[context - 1] <= size * CONTEXT_SHARE) pieces += counts[--context];
    let lastSentenceEnd: number | undefined;
    while (end < words && pieces + counts[end] <= size) {
      pieces += counts[end++];
      if (sentenceEnds.has(end)) lastSentenceEnd = end;
    }
    end = lastSentenceEnd ?? end;
    passages.push({ context, start, end });
    start = end;
  }
  return passages;
}
