import { wordCount } from '../../../document/forms.ts';
import type { Document } from '../../../document/model.ts';
import type { TrainingSettings } from '../../../learn/neural/fitting.ts';
import type { Head } from '../../../learn/neural/head-file.ts';
import { sum } from '../../../support/collections.ts';
import { seededRandom } from '../../../support/random.ts';
import type { Readers } from '../reading.ts';
import { OWN_SCHEME, schemeFor, withScheme } from '../schemes.ts';
import { isPredicted, type TrainingCorpus, unmarkedNounsIn } from './corpus.ts';
import { excerptsOf } from './excerpts.ts';
import { trainResolverHead } from './train.ts';

const EXCERPT_SHARE = 0.1;
/** With so many words, a trained head is changed at half the rate. */
const THIN = { annotated: 500, predicted: 10_000 };
/** A program's errors do not cancel out, so further words of its annotation change a head in smaller steps, and no more in all. */
const MOST_PREDICTED = 25_000;

/** Trains on a user's files, whose conventions become the default, and on further corpora with a scheme for each. */
export function trainOnFiles(
  readers: Readers,
  start: Head,
  own: readonly Document[],
  others: readonly { name: string; documents: readonly Document[] }[],
  settings: TrainingSettings,
): Promise<Head> {
  const isTrained = start.weights.size > 0;
  const like = ([{ language }]: readonly Document[]) => (isTrained ? schemeFor(start, language) : undefined);
  const languages = [...new Set(own.flatMap(({ language }) => language ?? []))];
  const model = like(own);
  const predicted = isPredicted(own);
  const follows = predicted ? (model?.follows ?? model?.name) : undefined;
  let head = withScheme(start, OWN_SCHEME, model, { languages, isDefault: true, follows });
  const words = wordCount(own);
  const conventions = schemeFor(head, undefined).row;
  const excerpts = excerptsOf(own, EXCERPT_SHARE * words, seededRandom(settings.seed));
  const corpora: TrainingCorpus[] = [own, excerpts].map((documents) => ({
    documents,
    conventions,
    share: 1,
    unmarkedNouns: unmarkedNounsIn(own),
  }));
  // An epoch reads as much of the others together as of the user's own files.
  const roots = sum(others, ({ documents }) => Math.sqrt(wordCount(documents)));
  for (const [at, { name, documents }] of others.entries()) {
    const isTaken = name === OWN_SCHEME || others.slice(0, at).some((other) => other.name === name);
    const scheme = isTaken ? `${name}-${at + 1}` : name;
    head = withScheme(head, scheme, like(documents));
    corpora.push({
      documents,
      conventions: schemeFor(head, undefined, scheme).row,
      share: words / roots / Math.sqrt(wordCount(documents)),
    });
  }
  const trust = isTrained ? trustIn(words, predicted) : 1;
  return trainResolverHead(readers, head, corpora, { ...settings, rateFactor: settings.rateFactor * trust });
}

function trustIn(words: number, predicted: boolean): number {
  if (!predicted) return words / (words + THIN.annotated);
  return Math.min(words, MOST_PREDICTED) / (words + THIN.predicted);
}
