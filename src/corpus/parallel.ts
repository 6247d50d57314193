import type { Aligner } from '../align/aligner.ts';
import type { DocumentPair } from '../document/alignment.ts';
import type { StoredLink } from '../document/deep.ts';
import { AntecedeError } from '../support/errors.ts';
import { SILENT } from '../support/reporter.ts';
import type { ShardMark } from '../support/shard.ts';
import { type AlignerOptions, openAligner } from './aligners.ts';
import { hasStoredLinks, withComputedLinks, withGivenLinks, withStoredLinks } from './links.ts';
import type { PairingOptions, ParallelTextOptions } from './options.ts';
import type { Side } from './side.ts';
import { openParallelText, openSource, type ParallelText, trainingText } from './text.ts';

/** How a text and its translation are read and aligned. */
export interface ParallelOptions extends ParallelTextOptions, AlignerOptions {
  /** A Pharaoh file with a line for each bead, to use instead of an aligner. */
  alignment?: string;
}

/** The same for several translations: each has its own alignment file. */
export interface TranslationsOptions extends Omit<ParallelOptions, 'alignment' | 'sentenceAlignment'> {
  alignment?: readonly string[];
  sentenceAlignment?: readonly string[];
}

export interface LinkingOptions extends PairingOptions {
  /** Another source's corpus with the same target, whose documents and sentences this one takes over. */
  sameTargetAs?: ParallelCorpus;
  /** Which links of a Treex file are used. */
  storedLayer?: StoredLink['layer'];
}

export interface ParallelCorpus {
  /** In the target's order; with a shard, only its documents. */
  pairs(): AsyncIterable<DocumentPair>;
  /** Where the links come from, for a signature. */
  description: string;
  sourceLanguage?: string;
  targetLanguage?: string;
  shard?: ShardMark;
  target: Side;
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
  const [corpus] = await openTranslations(source, [target], { ...options, ...files }, linking);
  return corpus;
}

/** One corpus for each translation of a source. They share one aligner, which learns from them all. */
export async function openTranslations(
  sourcePath: string,
  targetPaths: readonly string[],
  options: TranslationsOptions = {},
  linking: LinkingOptions = {},
): Promise<ParallelCorpus[]> {
  if (options.aligner === 'supervised') return withSupervisedAligner(sourcePath, targetPaths, options, linking);
  const { alignment = [], reporter = SILENT } = options;
  checkCall(targetPaths.length, options);
  const source = await openSource(sourcePath, { ...options, sentenceAlignment: undefined });
  const texts: ParallelText[] = [];
  for (const [at, targetPath] of targetPaths.entries()) {
    const own = {
      ...options,
      targetLang: texts.at(0)?.targetLanguage ?? options.targetLang,
      sentenceAlignment: options.sentenceAlignment?.[at],
    };
    const beads = linking.beads ?? (alignment.length > 0 ? 'trust-counts' : undefined);
    const isHubName = options.aligner === 'neural';
    const run = {
      inputs: [alignment.at(at), isHubName ? undefined : options.alignerModel],
      settings: `${options.aligner}`,
    };
    const shared = { source, target: linking.sameTargetAs?.target, run };
    texts.push(await openParallelText(sourcePath, targetPath, own, { ...linking, beads }, shared));
  }
  if (alignment.length > 0)
    return texts.map((text, at) => corpusOf(text, 'given', () => withGivenLinks(text, alignment[at])));
  const asksForAligner = options.aligner !== undefined || options.alignerModel !== undefined;
  if (!asksForAligner && (await hasStoredLinks(texts[0]))) {
    return texts.map((text) => corpusOf(text, 'stored', () => withStoredLinks(text, linking.storedLayer, reporter)));
  }
  return withAligner(texts, options);
}

/** The base alignment is the given one, else a Treex file's own, else that of the aligner that the model was made for. */
async function withSupervisedAligner(
  sourcePath: string,
  targetPaths: readonly string[],
  options: TranslationsOptions,
  linking: LinkingOptions,
): Promise<ParallelCorpus[]> {
  const { openSavedModel, withSupervision } = await import('./supervised-links.ts');
  const model = await openSavedModel(options.alignerModel);
  const aligner = options.alignment?.length ? undefined : model.baseAligner;
  const bases = await openTranslations(
    sourcePath,
    targetPaths,
    { ...options, aligner, alignerModel: undefined },
    linking,
  );
  const settings = { layer: linking.storedLayer, reporter: options.reporter ?? SILENT };
  return Promise.all(bases.map((base) => withSupervision(base, model, settings)));
}

function checkCall(translations: number, options: TranslationsOptions): void {
  const perTranslation = { alignment: options.alignment, 'sentence-alignment': options.sentenceAlignment };
  for (const [flag, files = []] of Object.entries(perTranslation)) {
    if (files.length === 0 || files.length === translations) continue;
    throw new AntecedeError('BAD_CALL', `--${flag} names ${files.length} of ${translations} files`, {
      hint: `give --${flag} once for each translation, in their order`,
    });
  }
  if (options.alignment?.length && (options.aligner ?? options.alignerModel) !== undefined) {
    throw new AntecedeError('BAD_CALL', '--alignment leaves nothing for an aligner to do', {
      hint: 'give either --alignment, or --aligner and --aligner-model',
    });
  }
  if (translations > 1 && options.saveSentenceAlignment !== undefined) {
    const hint = 'give one translation at a time';
    throw new AntecedeError('BAD_CALL', 'the sentence alignments of several translations do not fit one file', {
      hint,
    });
  }
}

function corpusOf(text: ParallelText, description: string, pairs: ParallelCorpus['pairs']): ParallelCorpus {
  const { sourceLanguage, targetLanguage, shard, target } = text;
  return { pairs, description, sourceLanguage, targetLanguage, shard, target, close: async () => {} };
}

async function withAligner(texts: readonly ParallelText[], options: TranslationsOptions): Promise<ParallelCorpus[]> {
  const aligner = await openTextAligner(texts, { ...options, sentenceAlignment: undefined });
  const open = new Set(texts);
  return texts.map((text) => ({
    ...corpusOf(text, aligner.description, () => withComputedLinks(text, aligner)),
    async close() {
      if (open.delete(text) && open.size === 0) await aligner.close();
    },
  }));
}

/** The aligner that the options ask for, trained on these texts and the extra bitext unless it is a saved one. */
export function openTextAligner(
  texts: readonly ParallelText[],
  options: ParallelTextOptions & AlignerOptions,
): Promise<Aligner> {
  const [{ sourceLanguage: sourceLang, targetLanguage: targetLang, shard }] = texts;
  if (
    shard &&
    (options.alignerModel ?? options.saveAligner) === undefined &&
    (options.aligner ?? 'statistical') !== 'neural'
  ) {
    throw new AntecedeError('BAD_CALL', 'a shard needs a saved aligner or an alignment', {
      hint: 'run `antecede align --save-aligner F` once and give --aligner-model F, or give --alignment',
    });
  }
  return openAligner({ ...options, sourceLang, targetLang }, () => trainingText(texts, options));
}
