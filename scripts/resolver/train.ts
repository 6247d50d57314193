// The steps that make the built-in resolvers: tsx scripts/resolver/train.ts VERSION-1-MODEL ONTOGUM-FOLDER OUTPUT-FOLDER
import { join } from 'node:path';
import { terminalReporter } from '../../src/cli/terminal.ts';
import type { Document } from '../../src/document/model.ts';
import { openEncoder } from '../../src/encoder/encoder.ts';
import { LARGE_ENCODER } from '../../src/encoder/hub/model.ts';
import { type Head, writeHead } from '../../src/learn/neural/head-file.ts';
import { Models } from '../../src/pipeline/models.ts';
import { RESOLVER_HEAD } from '../../src/resolve/learned/head.ts';
import { LearnedResolver } from '../../src/resolve/learned/resolver.ts';
import { withScheme } from '../../src/resolve/learned/schemes.ts';
import type { TrainingCorpus } from '../../src/resolve/learned/training/corpus.ts';
import { trainResolverHead } from '../../src/resolve/learned/training/train.ts';
import { corporaOf, SCHEMES } from './corpora.ts';

const [firstVersion, ontoGum, folder] = process.argv.slice(2);
const reporter = terminalReporter({});
const models = new Models({ threads: 1, reporter });
const all = await corporaOf(ontoGum);

/** Every `step`th document from `first` on, of which an epoch reads `share`. */
function part(corpus: TrainingCorpus, share: number, step = 1, first = 0): TrainingCorpus {
  return { ...corpus, share, documents: corpus.documents.filter((_, at) => at % step === first) };
}

async function trained(
  start: Head,
  corpora: TrainingCorpus[],
  epochs: number,
  rateFactor: number,
  seed: number,
): Promise<Head> {
  return trainResolverHead(await models.readers(start), start, corpora, {
    epochs,
    mentionEpochs: epochs - 1,
    rateFactor,
    seed,
    reporter,
  });
}

/** The corpus with the teacher's annotation, in GUM's conventions and without confidences. */
async function taughtBy(teacher: Head, { documents: texts, share }: TrainingCorpus): Promise<TrainingCorpus> {
  const resolver = await LearnedResolver.open(await models.readers(teacher), teacher, '', 'gum');
  const documents: Document[] = [];
  for (const text of texts) documents.push(await resolver.resolve(text, { singletons: true, predicates: true }));
  for (const { mentions } of documents.flatMap(({ entities }) => entities))
    for (const mention of mentions) mention.fields = undefined;
  await resolver.close();
  return { ...all.gum, documents, share };
}

const stored = await models.head(RESOLVER_HEAD, firstVersion);
let start: Head = {
  ...stored,
  schemes: SCHEMES.slice(0, 4),
  data: [...stored.data, 'es_ancora.conllu.gz', 'OntoGUM', 'stories'],
};
for (const { name, languages } of SCHEMES.slice(4)) start = withScheme(start, name, SCHEMES[0], { languages });

const stories = (share: number): TrainingCorpus[] => [part(all.enStories, share), part(all.esStories, share)];
const first = await trained(
  start,
  [
    part(all.gum, 0.8),
    part(all.ontonotes, 0.5, 2),
    ...stories(0.6),
    part(all.ancora, 0.6, 2),
    part(all.litbank, 0.24, 2),
    part(all.democrat, 0.3),
    part(all.openboek, 0.2, 2),
    part(all.gumExcerpts, 0.7),
    part(all.ancoraExcerpts, 0.6),
  ],
  4,
  0.8,
  1,
);

const secondEncoder = { name: LARGE_ENCODER, identity: (await openEncoder(LARGE_ENCODER, { reporter })).identity };
const teacher = await trained(
  { ...first, secondEncoder },
  [all.gum, part(all.ontonotes, 0.25, 2), ...stories(0.6), part(all.ancora, 0.8, 4)],
  5,
  0.7,
  1,
);

const second = await trained(
  first,
  [
    part(all.gum, 0.75),
    await taughtBy(teacher, part(all.litbank, 0.7, 2)),
    part(all.ontonotes, 0.3, 2),
    ...stories(0.4),
    part(all.ancora, 0.7, 2, 1),
    part(all.ancora, 0.5, 4, 2),
    part(all.litbank, 0.4, 6),
    part(all.democrat, 0.25),
    part(all.openboek, 0.3, 6),
    part(all.gumExcerpts, 0.6),
    part(all.ancoraExcerpts, 0.5),
  ],
  4,
  0.6,
  2,
);
await writeHead(join(folder, 'resolver.model'), RESOLVER_HEAD, second);

const large = await trained(
  { ...second, secondEncoder },
  [all.gum, part(all.ontonotes, 0.5, 4), ...stories(0.5), part(all.ancora, 0.9, 4), part(all.litbank, 0.6, 6)],
  5,
  0.6,
  1,
);
await writeHead(join(folder, 'resolver-large.model'), RESOLVER_HEAD, large);
await models.close();
