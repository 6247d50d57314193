import type { AlignerOptions } from '../corpus/aligners.ts';
import type { PairingOptions, ParallelTextOptions } from '../corpus/options.ts';
import type { SkippedDocument } from '../corpus/pair/documents.ts';
import { openSource } from '../corpus/read/open.ts';
import type { SurveyedText } from '../corpus/read/surveyed-text.ts';
import { openTarget, openTargets, type Translation } from '../corpus/read/targets.ts';
import { shardMark } from '../corpus/shards.ts';
import { checkTextCall, type ParallelText, pairTexts } from '../corpus/text.ts';
import type { StoredLink } from '../document/deep.ts';
import { type LinkedText, type LinkedTexts, linkTexts } from '../pipeline/linking.ts';
import { Models } from '../pipeline/models.ts';
import type { ModelOptions } from '../pipeline/options.ts';
import type { Job } from '../pipeline/plan.ts';
import { wordsToEncode } from '../pipeline/sources.ts';
import { announce } from '../pipeline/stages.ts';
import { AntecedeError } from '../support/errors.ts';
import { SILENT } from '../support/reporter.ts';
import type { ShardMark } from '../support/shard.ts';
import { refuseCoreference } from './existing.ts';

/** How a text and its translation are read and aligned. */
export interface ParallelOptions extends ParallelTextOptions, AlignerOptions, ModelOptions {
  /** A Pharaoh file with a line for each bead, to use instead of an aligner. */
  alignment?: string;
}

/** The same for several translations: each has its own alignment file. */
export interface TranslationsOptions extends Omit<ParallelOptions, 'alignment' | 'sentenceAlignment'> {
  alignment?: readonly string[];
  sentenceAlignment?: readonly string[];
}

export interface LinkingOptions extends PairingOptions {
  /** Another source's corpus with the same target, whose documents, sentences and models this one takes over. */
  sameTargetAs?: ParallelCorpus;
  /** What the pairs are for, which decides the models that run. Default: `align`. */
  job?: Job;
  /** A target that has coreference is refused, before any model is opened. */
  refusesAnnotated?: boolean;
  /** Which links of a Treex file are used. */
  storedLayer?: StoredLink['layer'];
}

export interface ParallelCorpus extends LinkedText, Pick<Translation, 'name' | 'isReference'> {
  /** They close with the corpus. */
  models: Models;
  shard?: ShardMark;
  source: SurveyedText;
  target: SurveyedText;
  /** How many sentences the targets of `pairs` have, for showing progress. */
  sentences: number;
  skipped: readonly SkippedDocument[];
  close(): Promise<void>;
}

/** A text and its translation as document pairs with word links. Close it after use. */
export async function openParallelCorpus(
  source: string,
  target: string,
  options: ParallelOptions = {},
  linking: LinkingOptions = {},
): Promise<ParallelCorpus> {
  const listed = (file: string | undefined): string[] | undefined => (file === undefined ? undefined : [file]);
  const files = { alignment: listed(options.alignment), sentenceAlignment: listed(options.sentenceAlignment) };
  const { sameTargetAs: first } = linking;
  const targets: TargetOpener = async (surveyed, reading) => [first ?? (await openTarget(target, surveyed, reading))];
  checkTextCall(source, [target], options);
  const [corpus] = await openCorpora(source, targets, { ...options, ...files }, linking);
  return corpus;
}

/**
 * One corpus for each translation of a source. A file may hold several, and without `targetPaths` the source's own
 * file does. Close each after use.
 */
export async function openTranslations(
  source: string,
  targetPaths: readonly string[],
  options: TranslationsOptions = {},
  linking: Omit<LinkingOptions, 'sameTargetAs'> = {},
): Promise<ParallelCorpus[]> {
  checkTextCall(source, targetPaths, { ...options, sentenceAlignment: undefined });
  return openCorpora(source, (surveyed, reading) => openTargets(targetPaths, surveyed, reading), options, linking);
}

type TargetOpener = (source: SurveyedText, options: ParallelTextOptions) => Promise<Translation[]>;

/** Reads and pairs the files, and hands them to the pipeline. */
async function openCorpora(
  sourcePath: string,
  targets: TargetOpener,
  options: TranslationsOptions,
  linking: LinkingOptions,
): Promise<ParallelCorpus[]> {
  const common = { ...options, sentenceAlignment: undefined };
  const { sameTargetAs: first, storedLayer, job = 'align' } = linking;
  const source = await openSource(sourcePath, common);
  const translations = await targets(source, common);
  for (const { target } of linking.refusesAnnotated ? translations : [])
    if (target.hasCoreference) for await (const document of target.documents()) refuseCoreference(document, 'target');
  const texts = await pairEach(source, translations, options, linking);
  const models = first?.models ?? new Models(options);
  let linked: LinkedTexts | undefined;
  const closeAll = async (): Promise<void> => {
    await linked?.close();
    if (!first) await models.close();
  };
  try {
    linked = await linkTexts(texts, job, models, { ...common, storedLayer });
    const [{ stages }] = linked.texts;
    const { encodes } = stages.plan;
    if (encodes) announce(stages, await wordsToEncode(texts, encodes === 'both'), options.reporter ?? SILENT);
    const open = new Set(texts);
    const corpora = linked.texts.map(async (own, at): Promise<ParallelCorpus> => {
      const text = texts[at];
      return {
        ...own,
        name: translations[at].name,
        isReference: translations[at].isReference,
        models,
        shard: await shardMark(text, ofTranslation(options, at)),
        source: text.source,
        target: text.target,
        sentences: text.sentences,
        skipped: text.skipped,
        close: async () => (open.delete(text) && open.size === 0 ? closeAll() : undefined),
      };
    });
    return await Promise.all(corpora);
  } catch (error) {
    await closeAll();
    throw error;
  }
}

function ofTranslation(options: TranslationsOptions, at: number): ParallelOptions {
  return { ...options, alignment: options.alignment?.[at], sentenceAlignment: options.sentenceAlignment?.[at] };
}

async function pairEach(
  source: SurveyedText,
  translations: readonly Translation[],
  options: TranslationsOptions,
  linking: LinkingOptions,
): Promise<ParallelText[]> {
  checkCounts(translations.length, options);
  const beads = linking.beads ?? (options.alignment?.length ? 'trust-counts' : undefined);
  const pairing = { ...linking, beads, keepTarget: linking.sameTargetAs !== undefined };
  const { reporter = SILENT } = options;
  const said = new Set<string>();
  const info = (message: string): void => {
    if (!said.has(message)) reporter.info(message);
    said.add(message);
  };
  const texts: ParallelText[] = [];
  for (const [at, { target }] of translations.entries()) {
    const own = { ...ofTranslation(options, at), reporter: { ...reporter, info } };
    texts.push(await pairTexts({ source, target }, own, pairing));
  }
  return texts;
}

function checkCounts(translations: number, options: TranslationsOptions): void {
  const perTranslation = { alignment: options.alignment, sentenceAlignment: options.sentenceAlignment };
  for (const [option, files = []] of Object.entries(perTranslation)) {
    if (files.length === 0 || files.length === translations) continue;
    throw new AntecedeError('BAD_CALL', `{ ${option} } names ${files.length} of ${translations} files`, {
      hint: `give { ${option} } once for each translation, in their order`,
    });
  }
  if (translations > 1 && options.saveSentenceAlignment !== undefined) {
    const hint = 'give one translation at a time';
    throw new AntecedeError('BAD_CALL', 'the sentence alignments of several translations do not fit one file', {
      hint,
    });
  }
}
