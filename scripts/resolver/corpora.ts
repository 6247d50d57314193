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

/** The first four rows are those that the resolver of format version 1 learned. */
export const SCHEMES: Scheme[] = [
  { name: 'gum', row: 0, languages: [] },
  { name: 'litbank', row: 1, languages: [] },
  { name: 'democrat', row: 2, languages: [] },
  { name: 'openboek', row: 3, languages: [] },
  { name: 'ancora', row: 4, languages: ['es', 'ca'] },
  { name: 'ontonotes', row: 5, languages: [] },
];

const read = (file: string, sourceLang: string): Promise<Document[]> => collect(readText(file, { sourceLang }));

export type Corpora = Record<
  | 'gum'
  | 'ontonotes'
  | 'ancora'
  | 'litbank'
  | 'democrat'
  | 'openboek'
  | `${'gum' | 'ancora'}Excerpts`
  | `${'en' | 'es'}Stories`,
  TrainingCorpus
>;

/** All that the built-in resolvers may learn from. `ontoGum` is GUM's folder `coref/ontogum/conllu`. */
export async function corporaOf(ontoGum: string): Promise<Corpora> {
  const gum = await read(join(DATA, 'en_gum.conllu.gz'), 'en');
  const ancora = await read(join(DATA, 'es_ancora.conllu.gz'), 'es');
  const ontonotes = await Promise.all(gum.map(({ id }) => read(join(ontoGum, `${id}.conllu`), 'en')));
  const corpus = (
    scheme: string,
    documents: readonly Document[],
    unmarkedNouns = unmarkedNounsIn(documents),
  ): TrainingCorpus => ({
    documents,
    conventions: SCHEMES.findIndex(({ name }) => name === scheme),
    share: 1,
    unmarkedNouns,
  });
  return {
    gum: corpus('gum', gum),
    ontonotes: corpus('ontonotes', ontonotes.flat()),
    ancora: corpus('ancora', ancora),
    litbank: corpus('litbank', await read(join(DATA, 'en_litbank.conll.gz'), 'en')),
    democrat: corpus('democrat', await read(join(DATA, 'fr_democrat.conll.gz'), 'fr')),
    openboek: corpus('openboek', await read(join(DATA, 'nl_openboek.conll.gz'), 'nl')),
    gumExcerpts: corpus('gum', excerptsOf(gum, 20_000, seededRandom(1))),
    ancoraExcerpts: corpus('ancora', excerptsOf(ancora, 8000, seededRandom(1)), unmarkedNounsIn(ancora)),
    enStories: corpus('gum', stories('en', 910), 0),
    esStories: corpus('ancora', stories('es', 200), 0),
  };
}
