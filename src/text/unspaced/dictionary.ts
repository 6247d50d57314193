let segmenter: Intl.Segmenter | undefined;

/** The words that the dictionaries of ICU, which come with Node.js, find in a run of letters. */
export function dictionaryWords(run: string): string[] {
  segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
  return Array.from(segmenter.segment(run), ({ segment }) => segment);
}
