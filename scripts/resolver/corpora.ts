import { join } from 'node:path';
import { readText } from '../../src/corpus/single-text.ts';
import type { Document } from '../../src/document/model.ts';
import type { Scheme } from '../../src/learn/neural/head-file.ts';
import { type TrainingCorpus, unmarkedNounsIn } from '../../src/resolve/learned/training/corpus.ts';
import { excerptsOf } from '../../src/resolve/learned/training/excerpts.ts';
import { collect } from '../../src/support/collections.ts';
import { seededRandom } from '../../src/support/random.ts';
import { stories } from './stories.ts';

const DATA = join(import.meta.dirname, '../../../shared/data/training');

export const SCHEMES: Scheme[] = [
  { name: 'gum', row: 0, languages: [] },
  { name: 'litbank', row: 1, languages: [] },
  { name: 'democrat', row: 2, languages: [] },
  { name: 'openboek', row: 3, languages: [] },
  { name: 'ancora', row: 4, languages: ['es', 'ca'] },
  { name: 'ontonotes', row: 5, languages: [] },
];

const read = (file: string, sourceLang: string): Promise<Document[]> => collect(readText(file, { sourceLang }));
const every = (step: number, documents: readonly Document[]): Document[] =>
  documents.filter((_, at) => at % step === 0);

/** What the built-in resolvers learn from, by name. The large one starts from the other, and reads less. */
export async function corporaOf(size: 'base' | 'large', ontoGum: string): Promise<Record<string, TrainingCorpus>> {
  const gum = await read(join(DATA, 'en_gum.conllu.gz'), 'en');
  const ancora = await read(join(DATA, 'es_ancora.conllu.gz'), 'es');
  const ontonotes = (await Promise.all(gum.map(({ id }) => read(join(ontoGum, `${id}.conllu`), 'en')))).flat();
  const corpus = (
    scheme: string,
    share: number,
    documents: readonly Document[],
    unmarkedNouns?: number,
  ): TrainingCorpus => {
    const conventions = SCHEMES.findIndex(({ name }) => name === scheme);
    return { documents, conventions, share, unmarkedNouns };
  };
  const short = (documents: readonly Document[], words: number): Document[] =>
    excerptsOf(documents, words, seededRandom(1));
  const shared = {
    GUM: corpus('gum', size === 'large' ? 1 : 0.8, gum),
    OntoGUM: corpus('ontonotes', size === 'large' ? 0.25 : 0.5, every(2, ontonotes)),
    'English stories': corpus('gum', 0.6, stories('en', 910), 0),
    'Spanish stories': corpus('ancora', 0.6, stories('es', 200), 0),
  };
  if (size === 'large') return { ...shared, AnCora: corpus('ancora', 0.8, every(4, ancora)) };
  const [litbank, democrat, openboek] = [
    await read(join(DATA, 'en_litbank.conll.gz'), 'en'),
    await read(join(DATA, 'fr_democrat.conll.gz'), 'fr'),
    await read(join(DATA, 'nl_openboek.conll.gz'), 'nl'),
  ];
  return {
    ...shared,
    AnCora: corpus('ancora', 0.6, every(2, ancora)),
    LitBank: corpus('litbank', 0.24, every(2, litbank)),
    Democrat: corpus('democrat', 0.3, democrat),
    OpenBoek: corpus('openboek', 0.2, every(2, openboek)),
    'GUM excerpts': corpus('gum', 0.7, short(gum, 20_000)),
    'AnCora excerpts': corpus('ancora', 0.6, short(ancora, 8000), unmarkedNounsIn(ancora)),
  };
}
