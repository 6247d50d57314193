import { isProDrop } from '../../../languages/registry.ts';
import type { TrainingSettings } from '../../../learn/neural/fitting.ts';
import type { Head } from '../../../learn/neural/head-file.ts';
import type { Readers } from '../reading.ts';
import { REFERENT_CLASSES } from '../referents.ts';
import { type ReadCorpus, readCorpus, type TrainingCorpus } from './corpus.ts';
import { trainLinks } from './links.ts';
import { trainMentions } from './mentions.ts';

/** With fewer entities of a known type, its guesses would be noise. */
const LEAST_TYPED = 1000;

/** The head after it has learned from the corpora. */
export async function trainResolverHead(
  readers: Readers,
  start: Head,
  corpora: readonly TrainingCorpus[],
  { mentionEpochs, ...settings }: TrainingSettings & { mentionEpochs?: number },
): Promise<Head> {
  const read: ReadCorpus[] = [];
  for (const corpus of corpora) read.push(await readCorpus(corpus, readers));
  const weights = new Map(
    [...start.weights].map(([name, { shape, values }]) => [name, { shape, values: values.slice() }]),
  );
  const teacher = start.weights.size > 0 ? start : undefined;
  const entities = corpora.flatMap(({ documents }) => documents.flatMap((document) => document.entities));
  const typed = entities.filter(({ type }) => REFERENT_CLASSES.type.some((known) => known === type));
  const knowsReferents = start.knowsReferents || typed.length >= LEAST_TYPED;
  const head = { ...start, version: undefined, zeroLanguages: zeroLanguagesOf(start, read), knowsReferents, weights };
  await trainMentions(readers, head, teacher, read, { ...settings, epochs: mentionEpochs ?? settings.epochs });
  await trainLinks(readers, head, teacher, read, settings);
  return head;
}

/**
 * Those in which the network alone will find zeros. A projection's are too incomplete to overrule the tree, where that
 * can serve.
 */
function zeroLanguagesOf({ zeroLanguages: known = [] }: Head, corpora: readonly ReadCorpus[]): string[] {
  const learned = corpora.flatMap(({ zeroLanguages, isPredicted }) =>
    zeroLanguages.filter((language) => !(isPredicted && isProDrop(language))),
  );
  return [...new Set([...known, ...learned])];
}
