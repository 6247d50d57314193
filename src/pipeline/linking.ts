import type { Aligner } from '../align/aligner.ts';
import { hasStoredLinks } from '../corpus/link/given.ts';
import { skippedByNone } from '../corpus/pair/skipping.ts';
import type { ParallelText } from '../corpus/text.ts';
import type { DocumentPair } from '../document/alignment.ts';
import type { EntityOptions } from '../resolve/resolver.ts';
import { SILENT } from '../support/reporter.ts';
import { type LinkerSettings, openLinkers } from './linkers.ts';
import type { Models } from './models.ts';
import type { ModelOptions } from './options.ts';
import { type Job, planRun } from './plan.ts';
import { ResolvedSources } from './sources.ts';
import { openStages, type Stages } from './stages.ts';

/** One translation, as document pairs with word links and with the source's coreference, if the job needs that. */
export interface LinkedText {
  /** In the target's order; with a shard, only its documents. */
  pairs(): AsyncIterable<DocumentPair>;
  /** Where the links come from, for a signature. */
  description: string;
  stages: Stages;
  sourceLanguage?: string;
  targetLanguage?: string;
}

export interface LinkedTexts {
  texts: LinkedText[];
  /** Ends the aligners. The models stay open. */
  close(): Promise<void>;
}

export type LinkingSettings = LinkerSettings & ModelOptions & EntityOptions;

/** Plans a job on the translations of one source, and opens its stages. */
export async function linkTexts(
  texts: readonly ParallelText[],
  job: Job,
  models: Models,
  settings: LinkingSettings,
): Promise<LinkedTexts> {
  if (settings.aligner === 'supervised') return linkWithSupervision(texts, job, models, settings);
  const [first] = texts;
  const links = settings.alignment?.length ? 'given' : (await hasStoredLinks(first)) ? 'stored' : undefined;
  const lacksHeads = job !== 'align' && (await models.lacksHeads());
  const plan = planRun(job, { coreference: first.source.hasCoreference, links, lacksHeads }, settings);
  const stages = await openStages(plan, models);
  const aligners: Aligner[] = [];
  const close = async (): Promise<void> => void (await Promise.all(aligners.splice(0).map((each) => each.close())));
  try {
    const linkers = await openLinkers(texts, stages, settings, (aligner) => aligners.push(aligner));
    const sources = new ResolvedSources(stages.resolver, settings, texts.length);
    const linked = texts.map(
      (text, at): LinkedText => ({
        pairs() {
          const pairs = linkers[at].link(sources.pairs(text.pairs()));
          return settings.skipDocuments ? skippedByNone(pairs, text, texts) : pairs;
        },
        description: linkers[at].description,
        stages,
        sourceLanguage: text.source.language,
        targetLanguage: text.target.language,
      }),
    );
    return { texts: linked, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** The base alignment is the given one, else a Treex file's own, else that of the aligner that the model was made for. */
async function linkWithSupervision(
  texts: readonly ParallelText[],
  job: Job,
  models: Models,
  settings: LinkingSettings,
): Promise<LinkedTexts> {
  const { openSavedModel, withSupervision } = await import('../corpus/supervised-links.ts');
  const { alignment, alignerModel, storedLayer: layer, reporter = SILENT } = settings;
  const model = await openSavedModel(alignerModel);
  const fallback = (await hasStoredLinks(texts[0])) ? undefined : 'statistical';
  const aligner = alignment?.length ? undefined : (model.baseAligner ?? fallback);
  const base = await linkTexts(texts, job, models, { ...settings, aligner, alignerModel: undefined });
  return { ...base, texts: base.texts.map((text) => withSupervision(text, model, { layer, reporter })) };
}
