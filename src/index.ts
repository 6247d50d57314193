// The public API. Each function loads its code when it is first called, so importing the package costs next to nothing.

import type { SentencePair } from './align/aligner.ts';
import type { StatisticalAligner, StatisticalAlignerOptions } from './align/statistical/aligner.ts';
import type { CheckResult } from './checks/result.ts';
import type { Argument } from './cli/library-calls.ts';
import type { AlignOptions, AlignResult } from './commands/align.ts';
import type { AnalyzeOptions, AnalyzeResult } from './commands/analyze.ts';
import type { CacheClearResult, CacheResult } from './commands/cache.ts';
import type { CheckOptions } from './commands/check.ts';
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
import type { Antecede } from './pipeline/antecede.ts';
import type { LoadOptions } from './pipeline/calls.ts';
import type { TallyResult } from './pronouns/manual/tally.ts';
import type { EvaluateResult } from './pronouns/results/evaluation.ts';

export type { WordAlignment } from './align/aligner.ts';
export type { CheckName, Conflict, Edit, Finding, Place } from './checks/finding.ts';
export type { TranslateOptions } from './commands/mt/translator.ts';
export type { Checked } from './pipeline/antecede.ts';
export type { CheckCall, ProjectCall, ResolveCall, Segment, TextInput } from './pipeline/calls.ts';
export type {
  Projected,
  Resolved,
  ResolvedEntity,
  ResolvedMention,
  ResolvedText,
  ResolvedUtterance,
} from './pipeline/results/types.ts';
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
  Antecede,
  CacheClearResult,
  CacheResult,
  CheckOptions,
  CheckResult,
  ConvertOptions,
  ConvertResult,
  EvaluateOptions,
  EvaluateResult,
  LexiconOptions,
  LexiconResult,
  LoadOptions,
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

async function checkArguments(command: string, kinds: readonly Argument[], given: readonly unknown[]): Promise<void> {
  (await import('./cli/library-calls.ts')).checkArguments(command, kinds, given);
}

/** Loads the models once, for any number of calls on strings. Close it when done. */
export async function load(options?: LoadOptions): Promise<Antecede> {
  return (await import('./pipeline/antecede.ts')).load(options);
}

/** Annotates `target`, a translation, with the coreference of `source`. */
export async function project(source: string, target: string, options?: ProjectOptions): Promise<ProjectResult> {
  await checkArguments('project', ['path', 'path'], [source, target, options]);
  return (await import('./commands/project.ts')).project(source, target, options);
}

/** Scores `response` against `key` with the metrics of the CorefUD scorer. */
export async function score(key: string, response: string, options?: ScoreOptions): Promise<ScoreResult> {
  await checkArguments('score', ['path', 'path'], [key, response, options]);
  return (await import('./commands/score.ts')).score(key, response, options);
}

/** Projects onto `gold` with its annotation hidden, and says which mentions and steps fail. */
export async function analyze(source: string, gold: string, options?: AnalyzeOptions): Promise<AnalyzeResult> {
  await checkArguments('analyze', ['path', 'path'], [source, gold, options]);
  return (await import('./commands/analyze.ts')).analyze(source, gold, options);
}

/** Counts each file's sentences, words and mentions of each type. */
export async function stats(files: readonly string[], options?: StatsOptions): Promise<StatsResult> {
  await checkArguments('stats', ['paths'], [files, options]);
  return (await import('./commands/stats.ts')).stats(files, options);
}

/** Aligns words. Without `target`, `source` has lines of the form `source ||| target`. */
export async function align(source: string, target?: string, options?: AlignOptions): Promise<AlignResult> {
  await checkArguments('align', ['path', 'path?'], [source, target, options]);
  return (await import('./commands/align.ts')).align(source, target, options);
}

/** Converts a corpus to another format. */
export async function convert(input: string, options?: ConvertOptions): Promise<ConvertResult> {
  await checkArguments('convert', ['path'], [input, options]);
  return (await import('./commands/convert.ts')).convert(input, options);
}

/** Joins the corpora, alignments or scores of a run in shards. */
export async function merge(shards: readonly string[], options?: MergeOptions): Promise<MergeResult> {
  await checkArguments('merge', ['paths'], [shards, options]);
  return (await import('./commands/merge.ts')).merge(shards, options);
}

/** Finds a text's mentions and entities. */
export async function resolve(file: string, options?: ResolveOptions): Promise<ResolveResult> {
  await checkArguments('resolve', ['path'], [file, options]);
  return (await import('./commands/resolve.ts')).resolve(file, options);
}

/** Gives a text tags, features and UD trees. */
export async function parse(file: string, options?: ParseOptions): Promise<ParseResult> {
  await checkArguments('parse', ['path'], [file, options]);
  return (await import('./commands/parse.ts')).parse(file, options);
}

/** Learns a resolver from annotated or projected files, and writes it to `options.output`. */
export async function trainResolver(
  files: readonly string[],
  options: TrainResolverOptions,
): Promise<TrainResolverResult> {
  await checkArguments('train resolver', ['paths'], [files, options]);
  return (await import('./commands/train/resolver.ts')).trainResolver(files, options);
}

/** Learns a parser from treebanks, and writes it to `options.output`. */
export async function trainParser(files: readonly string[], options: TrainParserOptions): Promise<TrainParserResult> {
  await checkArguments('train parser', ['paths'], [files, options]);
  return (await import('./commands/train/parser.ts')).trainParser(files, options);
}

/** Builds a gender and number lexicon from tagged text and tables of nouns. */
export async function lexicon(files: readonly string[], options?: LexiconOptions): Promise<LexiconResult> {
  await checkArguments('lexicon', ['paths'], [files, options]);
  return (await import('./commands/lexicon.ts')).lexicon(files, options);
}

/** Trains a phrase-based translator into the folder `options.output`. */
export async function mtTrain(source: string, target: string, options: MtTrainOptions): Promise<MtTrainResult> {
  await checkArguments('mt train', ['path', 'path'], [source, target, options]);
  return (await import('./commands/mt/train.ts')).mtTrain(source, target, options);
}

/** Translates a file. `model` is a trained folder or a moses.ini; `options.engine` needs none. */
export async function mtTranslate(
  model: string | undefined,
  input: string,
  options?: MtTranslateOptions,
): Promise<MtTranslateResult> {
  await checkArguments('mt translate', ['path?', 'path'], [model, input, options]);
  return (await import('./commands/mt/translate.ts')).mtTranslate(model, input, options);
}

/** BLEU and chrF of a translation, as sacreBLEU gives them. */
export async function mtScore(
  translation: string,
  reference: string | readonly string[],
  options?: MtScoreOptions,
): Promise<MtScoreResult> {
  await checkArguments('mt score', ['path', 'path or paths'], [translation, reference, options]);
  return (await import('./commands/mt/score.ts')).mtScore(translation, reference, options);
}

/** Tags the source's pronouns with their gender and number in the translation: `it.fem.sg`. */
export async function pronounsAnnotate(
  source: string,
  translation: string,
  options?: AnnotateOptions,
): Promise<AnnotateResult> {
  await checkArguments('pronouns annotate', ['path', 'path'], [source, translation, options]);
  return (await import('./commands/pronouns/annotate.ts')).pronounsAnnotate(source, translation, options);
}

/** Finds where each translation of an English text loses track of who is who. */
export async function check(
  source: string,
  translations: readonly string[],
  options?: CheckOptions,
): Promise<CheckResult> {
  await checkArguments('check', ['path', 'paths'], [source, translations, options]);
  return (await import('./commands/check.ts')).check(source, translations, options);
}

/** Judges whether each translation's pronouns agree with their antecedents. */
export async function pronounsEvaluate(
  source: string,
  translations: readonly string[],
  options?: EvaluateOptions,
): Promise<EvaluateResult> {
  await checkArguments('pronouns evaluate', ['path', 'paths'], [source, translations, options]);
  return (await import('./commands/pronouns/evaluate.ts')).pronounsEvaluate(source, translations, options);
}

/** Rewrites pronouns that disagree with their antecedents. */
export async function pronounsRepair(
  source: string,
  translation: string,
  options?: RepairOptions,
): Promise<RepairResult> {
  await checkArguments('pronouns repair', ['path', 'path'], [source, translation, options]);
  return (await import('./commands/pronouns/repair.ts')).pronounsRepair(source, translation, options);
}

/** Makes a page on which a judge compares two systems' pronouns blind. */
export async function pronounsReview(
  source: string,
  a?: string,
  b?: string,
  options?: ReviewOptions,
): Promise<SampleResult> {
  await checkArguments('pronouns review', ['path', 'path?', 'path?'], [source, a, b, options]);
  return (await import('./commands/pronouns/review.ts')).pronounsReview(source, a, b, options);
}

/** Draws a sample of two systems' pronouns, as a sheet for a judge to fill in. */
export async function pronounsSample(
  source: string,
  a?: string,
  b?: string,
  options?: SampleOptions,
): Promise<SampleResult> {
  await checkArguments('pronouns sample', ['path', 'path?', 'path?'], [source, a, b, options]);
  return (await import('./commands/pronouns/sample.ts')).pronounsSample(source, a, b, options);
}

/** Sums the judgements in filled-in sheets and in exports of the review page. */
export async function pronounsTally(sheets: readonly string[], options?: TallyOptions): Promise<TallyResult> {
  await checkArguments('pronouns tally', ['paths'], [sheets, options]);
  return (await import('./commands/pronouns/tally.ts')).pronounsTally(sheets, options);
}

/** Where vectors and prepared models lie, and their size. */
export async function cache(): Promise<CacheResult> {
  return (await import('./commands/cache.ts')).cache();
}

/** Removes the vectors and prepared models. */
export async function cacheClear(): Promise<CacheClearResult> {
  return (await import('./commands/cache.ts')).cacheClear();
}

/** Trains a word aligner, for any number of calls. Close it when done. */
export async function trainStatisticalAligner(
  pairs: Iterable<SentencePair> | AsyncIterable<SentencePair>,
  options?: StatisticalAlignerOptions,
): Promise<StatisticalAligner> {
  await checkArguments('align', ['pairs'], [pairs, options]);
  return (await import('./align/statistical/aligner.ts')).trainStatisticalAligner(pairs, options);
}

/** Loads a saved word aligner once, for any number of calls. Close it when done. */
export async function loadStatisticalAligner(
  file: string,
  options?: StatisticalAlignerOptions,
): Promise<StatisticalAligner> {
  await checkArguments('align', ['path'], [file, options]);
  return (await import('./align/statistical/aligner.ts')).loadStatisticalAligner(file, options);
}

/** Loads a trained folder or a moses.ini once, for any number of calls. Close it when done. */
export async function loadTranslator(model: string, options?: TranslatorOptions): Promise<Translator> {
  await checkArguments('mt translate', ['path'], [model, options]);
  return (await import('./commands/mt/translator.ts')).loadTranslator(model, options);
}
