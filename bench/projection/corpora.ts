import { openParallelCorpus, type ParallelCorpus, type ParallelOptions } from '../../src/commands/parallel.ts';
import type { DocumentPair } from '../../src/document/alignment.ts';
import type { Document } from '../../src/document/model.ts';
import { withDocuments, withSentences } from '../../src/document/moving.ts';
import { withResolvedTarget } from '../../src/pipeline/resolving-target.ts';
import { collect } from '../../src/support/collections.ts';
import { data } from '../../test/support/environment.ts';

export const MAIN_SETS = ['news-en-de', 'news-en-pt', 'ted-en-fr'];
export const SETS = [...MAIN_SETS, 'ted-en-de', 'tv-en-zh', 'tv-en-fa'];
export const FOLDS = 5;

/** A pair as the encoder's heads see it: neural links, predicted trees, and each side resolved without its gold. */
export interface EncodedPair {
  pair: DocumentPair;
  resolvedSource: Document;
  resolvedTarget: Document;
}

async function withSet<Result>(
  name: string,
  options: ParallelOptions,
  read: (corpus: ParallelCorpus) => Promise<Result>,
): Promise<Result> {
  const [source, gold] = ['source', 'gold'].map((side) => data(`projection/${name}/${side}.conllu`));
  const corpus = await openParallelCorpus(source, gold, { sourceLang: 'en', targetLang: name.slice(-2), ...options });
  try {
    return await read(corpus);
  } finally {
    await corpus.close();
  }
}

/** A set's English documents, aligned with the annotated translations. The aligner sees their words only. */
export function alignedSet(name: string, options: ParallelOptions = {}): Promise<DocumentPair[]> {
  return withSet(name, options, (corpus) => collect(corpus.pairs()));
}

/** Each set resolved under the conventions of its gold. Those of the TV dialogue are the default's. */
export function underOwnSchemes(byDefault: ReadonlyMap<string, EncodedPair[]>): Promise<Map<string, EncodedPair[]>> {
  return readSets(async (name) =>
    name.startsWith('tv') ? (byDefault.get(name) ?? []) : encodedSet(name, { scheme: 'parcorfull' }),
  );
}

export function encodedSet(name: string, options: ParallelOptions = {}): Promise<EncodedPair[]> {
  return withSet(name, { ...options, aligner: 'neural' }, async ({ pairs, models }) => {
    const readers = { parser: await models.parser(), resolver: await models.resolver() };
    const encoded: EncodedPair[] = [];
    for await (const pair of pairs()) {
      const resolvedSource = await readers.resolver.resolve(pair.source);
      const source = withSentences(pair.source, resolvedSource.sentences);
      const { pairs: read, resolvedTarget } = await withResolvedTarget([withDocuments(pair, { source })], readers);
      encoded.push({ pair: read[0], resolvedSource, resolvedTarget });
    }
    return encoded;
  });
}

export async function readSets<Pair>(read: (name: string) => Promise<Pair[]>): Promise<Map<string, Pair[]>> {
  const sets = new Map<string, Pair[]>();
  for (const name of SETS) sets.set(name, await read(name));
  return sets;
}

/** No gold here has empty nodes. The Persian marks a dropped pronoun on its host; elsewhere, zeros are not scored. */
export function droppedFor({ target }: DocumentPair): 'host' | 'omit' {
  return target.language === 'fa' ? 'host' : 'omit';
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
