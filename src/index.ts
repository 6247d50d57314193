// The public API. Each function loads its code when it is first called, so importing the package costs next to nothing.

import type { SentencePair } from './align/aligner.ts';
import type { StatisticalAligner, StatisticalAlignerOptions } from './align/statistical/aligner.ts';
import type { AlignOptions, AlignResult } from './commands/align.ts';
import type { AnalyzeOptions, AnalyzeResult } from './commands/analyze.ts';
import type { ConvertOptions, ConvertResult } from './commands/convert.ts';
import type { LexiconOptions, LexiconResult } from './commands/lexicon.ts';
import type { MergeOptions, MergeResult } from './commands/merge.ts';
import type { MtTranslateOptions, MtTranslateResult } from './commands/mt/options.ts';
import type { MtScoreOptions, MtScoreResult } from './commands/mt/score.ts';
import type { MtTrainOptions, MtTrainResult } from './commands/mt/train.ts';
import type { Translator, TranslatorOptions } from './commands/mt/translator.ts';
import type { ParseOptions, ParseResult } from './commands/parse.ts';
import type { ProjectOptions, ProjectResult } from './commands/project.ts';
import type { AnnotateOptions, AnnotateResult } from './commands/pronouns/annotate.ts';
import type { EvaluateOptions } from './commands/pronouns/evaluate.ts';
import type { RepairOptions, RepairResult } from './commands/pronouns/repair.ts';
import type { ReviewOptions } from './commands/pronouns/review.ts';
import type { SampleOptions, SampleResult } from './commands/pronouns/sample.ts';
import type { TallyOptions } from './commands/pronouns/tally.ts';
import type { ResolveOptions, ResolveResult } from './commands/resolve.ts';
import type { ScoreOptions, ScoreResult } from './commands/score.ts';
import type { StatsOptions, StatsResult } from './commands/stats.ts';
import type { TrainParserOptions, TrainParserResult } from './commands/train/parser.ts';
import type { TrainResolverOptions, TrainResolverResult } from './commands/train/resolver.ts';
import type { TallyResult } from './pronouns/manual/tally.ts';
import type { EvaluateResult } from './pronouns/results/evaluation.ts';

export type { WordAlignment } from './align/aligner.ts';
export type { TranslateOptions } from './commands/mt/translator.ts';
export { AntecedeError, type ErrorCode } from './support/errors.ts';
export type { Reporter } from './support/reporter.ts';
export type { BestTranslation, Feature, Translation } from './translate/translation.ts';
export type {
  AlignOptions,
  AlignResult,
  AnalyzeOptions,
  AnalyzeResult,
  AnnotateOptions,
  AnnotateResult,
  ConvertOptions,
  ConvertResult,
  EvaluateOptions,
  EvaluateResult,
  LexiconOptions,
  LexiconResult,
  MergeOptions,
  MergeResult,
  MtScoreOptions,
  MtScoreResult,
  MtTrainOptions,
  MtTrainResult,
  MtTranslateOptions,
  MtTranslateResult,
  ParseOptions,
  ParseResult,
  ProjectOptions,
  ProjectResult,
  RepairOptions,
  RepairResult,
  ResolveOptions,
  ResolveResult,
  ReviewOptions,
  SampleOptions,
  SampleResult,
  ScoreOptions,
  ScoreResult,
  SentencePair,
  StatisticalAligner,
  StatisticalAlignerOptions,
  StatsOptions,
  StatsResult,
  TallyOptions,
  TallyResult,
  TrainParserOptions,
  TrainParserResult,
  TrainResolverOptions,
  TrainResolverResult,
  Translator,
  TranslatorOptions,
};

/** Annotates `target`, a translation, with the coreference of `source`. */
export async function project(source: string, target: string, options?: ProjectOptions): Promise<ProjectResult> {
  return (await import('./commands/project.ts')).project(source, target, options);
}

/** Scores `response` against `key` with the metrics of the CorefUD scorer. */
export async function score(key: string, response: string, options?: ScoreOptions): Promise<ScoreResult> {
  return (await import('./commands/score.ts')).score(key, response, options);
}

/** Projects onto `gold` with its annotation hidden, and says which mentions and steps fail. */
export async function analyze(source: string, gold: string, options?: AnalyzeOptions): Promise<AnalyzeResult> {
  return (await import('./commands/analyze.ts')).analyze(source, gold, options);
}

/** Counts each file's sentences, words and mentions of each type. */
export async function stats(files: readonly string[], options?: StatsOptions): Promise<StatsResult> {
  return (await import('./commands/stats.ts')).stats(files, options);
}

/** Aligns words. Without `target`, `source` has lines of the form `source ||| target`. */
export async function align(source: string, target?: string, options?: AlignOptions): Promise<AlignResult> {
  return (await import('./commands/align.ts')).align(source, target, options);
}

/** Converts a corpus to another format. */
export async function convert(input: string, options?: ConvertOptions): Promise<ConvertResult> {
  return (await import('./commands/convert.ts')).convert(input, options);
}

/** Joins the corpora, alignments or scores of a run in shards. */
export async function merge(shards: readonly string[], options?: MergeOptions): Promise<MergeResult> {
  return (await import('./commands/merge.ts')).merge(shards, options);
}

/** Finds a text's mentions and entities. */
export async function resolve(file: string, options?: ResolveOptions): Promise<ResolveResult> {
  return (await import('./commands/resolve.ts')).resolve(file, options);
}

/** Gives a text tags, features and UD trees. */
export async function parse(file: string, options?: ParseOptions): Promise<ParseResult> {
  return (await import('./commands/parse.ts')).parse(file, options);
}

/** Learns a resolver from annotated or projected files, and writes it to `options.output`. */
export async function trainResolver(
  files: readonly string[],
  options: TrainResolverOptions,
): Promise<TrainResolverResult> {
  return (await import('./commands/train/resolver.ts')).trainResolver(files, options);
}

/** Learns a parser from treebanks, and writes it to `options.output`. */
export async function trainParser(files: readonly string[], options: TrainParserOptions): Promise<TrainParserResult> {
  return (await import('./commands/train/parser.ts')).trainParser(files, options);
}

/** Builds a gender and number lexicon from tagged text and tables of nouns. */
export async function lexicon(files: readonly string[], options?: LexiconOptions): Promise<LexiconResult> {
  return (await import('./commands/lexicon.ts')).lexicon(files, options);
}

/** Trains a phrase-based translator into the folder `options.output`. */
export async function mtTrain(source: string, target: string, options: MtTrainOptions): Promise<MtTrainResult> {
  return (await import('./commands/mt/train.ts')).mtTrain(source, target, options);
}

/** Translates a file. `model` is a trained folder or a moses.ini; `options.engine` needs none. */
export async function mtTranslate(
  model: string | undefined,
  input: string,
  options?: MtTranslateOptions,
): Promise<MtTranslateResult> {
  return (await import('./commands/mt/translate.ts')).mtTranslate(model, input, options);
}

/** BLEU and chrF of a translation, as sacreBLEU gives them. */
export async function mtScore(
  translation: string,
  reference: string | readonly string[],
  options?: MtScoreOptions,
): Promise<MtScoreResult> {
  return (await import('./commands/mt/score.ts')).mtScore(translation, reference, options);
}

/** Tags the source's pronouns with their gender and number in the translation: `it.fem.sg`. */
export async function pronounsAnnotate(
  source: string,
  translation: string,
  options?: AnnotateOptions,
): Promise<AnnotateResult> {
  return (await import('./commands/pronouns/annotate.ts')).pronounsAnnotate(source, translation, options);
}

/** Judges whether each translation's pronouns agree with their antecedents. */
export async function pronounsEvaluate(
  source: string,
  translations: readonly string[],
  options?: EvaluateOptions,
): Promise<EvaluateResult> {
  return (await import('./commands/pronouns/evaluate.ts')).pronounsEvaluate(source, translations, options);
}

/** Rewrites pronouns that disagree with their antecedents. */
export async function pronounsRepair(
  source: string,
  translation: string,
  options?: RepairOptions,
): Promise<RepairResult> {
  return (await import('./commands/pronouns/repair.ts')).pronounsRepair(source, translation, options);
}

/** Makes a page on which a judge compares two systems' pronouns blind. */
export async function pronounsReview(
  source: string,
  a: string,
  b: string,
  options?: ReviewOptions,
): Promise<SampleResult> {
  return (await import('./commands/pronouns/review.ts')).pronounsReview(source, a, b, options);
}

/** Draws a sample of two systems' pronouns, as a sheet for a judge to fill in. */
export async function pronounsSample(
  source: string,
  a: string,
  b: string,
  options?: SampleOptions,
): Promise<SampleResult> {
  return (await import('./commands/pronouns/sample.ts')).pronounsSample(source, a, b, options);
}

/** Sums the judgements in filled-in sheets and in exports of the review page. */
export async function pronounsTally(sheets: readonly string[], options?: TallyOptions): Promise<TallyResult> {
  return (await import('./commands/pronouns/tally.ts')).pronounsTally(sheets, options);
}

/** Trains a word aligner, for any number of calls. Close it when done. */
export async function trainStatisticalAligner(
  pairs: Iterable<SentencePair> | AsyncIterable<SentencePair>,
  options?: StatisticalAlignerOptions,
): Promise<StatisticalAligner> {
  return (await import('./align/statistical/aligner.ts')).trainStatisticalAligner(pairs, options);
}

/** Loads a saved word aligner once, for any number of calls. Close it when done. */
export async function loadStatisticalAligner(
  file: string,
  options?: StatisticalAlignerOptions,
): Promise<StatisticalAligner> {
  return (await import('./align/statistical/aligner.ts')).loadStatisticalAligner(file, options);
}

/** Loads a trained folder or a moses.ini once, for any number of calls. Close it when done. */
export async function loadTranslator(model: string, options?: TranslatorOptions): Promise<Translator> {
  return (await import('./commands/mt/translator.ts')).loadTranslator(model, options);
}
