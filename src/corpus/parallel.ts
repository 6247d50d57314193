import type { Aligner } from '../align/aligner.ts';
import type { DocumentPair } from '../document/alignment.ts';
import type { StoredLink } from '../document/deep.ts';
import { AntecedeError } from '../support/errors.ts';
import { SILENT } from '../support/reporter.ts';
import type { ShardMark } from '../support/shard.ts';
import type { AlignerOptions } from './aligners.ts';
import { CompletedSources, wordsToEncode } from './complete.ts';
import { openLinkers } from './link/linkers.ts';
import { type ModelOptions, Models } from './models.ts';
import type { PairingOptions, ParallelTextOptions } from './options.ts';
import type { SkippedDocument } from './pair/documents.ts';
import { skippedByNone } from './pair/skipping.ts';
import { openSource } from './read/open.ts';
import type { SurveyedText } from './read/surveyed-text.ts';
import { openTarget, openTargets, type Translation } from './read/targets.ts';
import { shardMark } from './shards.ts';
import { checkTextCall, type ParallelText, pairTexts } from './text.ts';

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
  /** A source without any coreference gets the resolver's. */
  resolveSource?: boolean;
  /** Which links of a Treex file are used. */
  storedLayer?: StoredLink['layer'];
}

export interface ParallelCorpus extends Pick<Translation, 'name' | 'isReference'> {
  /** In the target's order; with a shard, only its documents. */
  pairs(): AsyncIterable<DocumentPair>;
  /** Where the links come from, for a signature. */
  description: string;
  /** The resolver's description, if it supplies the source's coreference. */
  resolver?: string;
  /** The run's, for parsing and resolving the target. They close with the corpus. */
  models: Models;
  /** The resolver or the aligner reads the vectors of the run's encoder. */
  usesEncoder: boolean;
  sourceLanguage?: string;
  targetLanguage?: string;
  shard?: ShardMark;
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

/** The stages in turn: read, pair, complete and link. */
async function openCorpora(
  sourcePath: string,
  targets: TargetOpener,
  options: TranslationsOptions,
  linking: LinkingOptions,
): Promise<ParallelCorpus[]> {
  if (options.aligner === 'supervised') return withSupervisedAligner(sourcePath, targets, options, linking);
  checkCall(options);
  const common = { ...options, sentenceAlignment: undefined };
  const { sameTargetAs: first, storedLayer } = linking;
  const models = first?.models ?? new Models(options);
  const source = await openSource(sourcePath, common);
  const translations = await targets(source, common);
  const texts = await pairEach(source, translations, options, linking);
  const parts: { close(): Promise<void> }[] = first ? [] : [models];
  const closeAll = async (): Promise<void> => void (await Promise.all(parts.map((part) => part.close())));
  try {
    const resolver = linking.resolveSource && !source.hasCoreference ? await models.resolver() : undefined;
    const sources = new CompletedSources(resolver, texts.length);
    const isEncoded = resolver !== undefined && (await models.encoder()) !== undefined;
    const onOpen = (aligner: Aligner): void => void parts.push(aligner);
    const linkers = await openLinkers(texts, { ...common, storedLayer, models, isEncoded, onOpen });
    const [{ sharesEncoder = false }] = linkers;
    const usesEncoder = isEncoded || sharesEncoder;
    if (usesEncoder) await models.expect(await wordsToEncode(texts, sharesEncoder), { namesRules: isEncoded });
    const open = new Set(texts);
    const corpora = texts.map(
      async (text, at): Promise<ParallelCorpus> => ({
        name: translations[at].name,
        isReference: translations[at].isReference,
        pairs() {
          const linked = linkers[at].link(sources.pairs(text.pairs()));
          return options.skipDocuments ? skippedByNone(linked, text, texts) : linked;
        },
        description: linkers[at].description,
        resolver: resolver?.description,
        models,
        usesEncoder,
        sourceLanguage: text.source.language,
        targetLanguage: text.target.language,
        shard: await shardMark(text, ofTranslation(options, at)),
        target: text.target,
        sentences: text.sentences,
        skipped: text.skipped,
        close: async () => (open.delete(text) && open.size === 0 ? closeAll() : undefined),
      }),
    );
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

/** The base alignment is the given one, else a Treex file's own, else that of the aligner that the model was made for. */
async function withSupervisedAligner(
  sourcePath: string,
  targets: TargetOpener,
  options: TranslationsOptions,
  linking: LinkingOptions,
): Promise<ParallelCorpus[]> {
  const { openSavedModel, withSupervision } = await import('./supervised-links.ts');
  const model = await openSavedModel(options.alignerModel);
  const aligner = options.alignment?.length ? undefined : model.baseAligner;
  const bases = await openCorpora(sourcePath, targets, { ...options, aligner, alignerModel: undefined }, linking);
  const settings = { layer: linking.storedLayer, reporter: options.reporter ?? SILENT };
  return Promise.all(bases.map((base) => withSupervision(base, model, settings)));
}

function checkCall(options: TranslationsOptions): void {
  if (options.alignment?.length && (options.aligner ?? options.alignerModel) !== undefined) {
    throw new AntecedeError('BAD_CALL', '{ alignment } leaves nothing for an aligner to do', {
      hint: 'give either { alignment }, or { aligner } and { alignerModel }',
    });
  }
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
