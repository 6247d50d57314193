import { openParallelCorpus, type ParallelOptions } from '../../src/corpus/parallel.ts';
import type { DocumentPair } from '../../src/document/alignment.ts';
import { collect } from '../../src/support/collections.ts';
import { data } from '../../test/support/environment.ts';

export const MAIN_SETS = ['news-en-de', 'news-en-pt', 'ted-en-fr'];
export const SETS = [...MAIN_SETS, 'ted-en-de', 'tv-en-zh', 'tv-en-fa'];
export const FOLDS = 5;

/** A set's English documents, aligned with the annotated translations. The aligner sees their words only. */
export async function alignedSet(name: string, options: ParallelOptions = {}): Promise<DocumentPair[]> {
  const files = ['source', 'gold'].map((side) => data(`projection/${name}/${side}.conllu`));
  const corpus = await openParallelCorpus(files[0], files[1], {
    sourceLang: 'en',
    targetLang: name.slice(-2),
    ...options,
  });
  try {
    return await collect(corpus.pairs());
  } finally {
    await corpus.close();
  }
}

/** The sets share their English documents, so a document's fold depends on its English text alone. */
export function foldOf({ source, target }: DocumentPair): number {
  const english = source.language === 'en' ? source : target;
  const opening = english.sentences[0].words
    .map(({ form }) => form)
    .join('')
    .replace(/\W/g, '')
    .slice(0, 12);
  return [...opening].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973, 0) % FOLDS;
}
