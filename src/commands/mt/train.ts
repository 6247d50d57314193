import { sep } from 'node:path';
import type { Symmetrization } from '../../align/symmetrizations.ts';
import type { ModelOptions } from '../../pipeline/options.ts';
import type { Rows } from '../../support/arrays/rows.ts';
import { AntecedeError } from '../../support/errors.ts';
import { truePath } from '../../support/file-identity.ts';
import { withLock } from '../../support/lock.ts';
import { counted, SILENT } from '../../support/reporter.ts';
import { DEFAULT_SEARCH } from '../../translate/decoder/features.ts';
import { byGroup } from '../../translate/model.ts';
import { MOSES_FILES } from '../../translate/moses/write.ts';
import { checkRanges, RANGES, type SearchOptions, searchWith, TRAINING_DEFAULTS } from '../../translate/settings.ts';
import { checkReplaceable } from '../../translate/storage/folders.ts';
import { MODEL_FILES } from '../../translate/storage/model-folder.ts';
import { type Bitext, readBitext, readText, type TextFile, wordsOf } from '../../translate/training/corpus.ts';
import { warnOfFaultyPairs } from '../../translate/training/faulty-pairs.ts';
import { languageOfFile } from '../../translate/training/language.ts';
import { type Tagger, Training, type TrainingSettings } from '../../translate/training/train.ts';
import type { DevPair } from '../../translate/tuning/tune.ts';
import { checkOutputs } from '../clashes.ts';

export interface MtTrainOptions extends SearchOptions, ModelOptions {
  /** The model's folder. */
  output: string;
  /** Text to tune the weights on. Without it they are defaults from English to Czech. */
  devSource?: string;
  devTarget?: string;
  /** More target text for the language model. */
  mono?: readonly string[];
  /** Also train the Annotated system, for two-step translation. */
  pronouns?: boolean;
  /** A folder in which to write the model as Moses's files too. */
  moses?: string;
  /** A Pharaoh file to use in place of the aligner. */
  alignment?: string;
  symmetrize?: Symmetrization;
  /** The language model's order, from 2 to 5. Default: 3. */
  order?: number;
  /** Default: 5. */
  maxPhraseLength?: number;
  /** Longer pairs are skipped. Default: 80 words. */
  maxSentenceLength?: number;
  /** `none` gives Moses's four scores. Default: `kneser-ney`. */
  smoothing?: 'kneser-ney' | 'none';
  /** Default: 6. */
  tuningRounds?: number;
  seed?: number;
  tokenized?: boolean;
  sourceLang?: string;
  targetLang?: string;
  sourceFormat?: string;
  targetFormat?: string;
  /** Which text is read, in a file that holds several. */
  sourceText?: string;
  targetText?: string;
  sourceDocs?: string;
  blankLines?: 'sentences' | 'documents';
  lexicon?: readonly string[];
}

export interface MtTrainResult {
  pairs: { used: number; empty: number; tooLong: number };
  phrasePairs: number;
  weights: Record<string, number[]>;
  /** Over the model's own words, so not comparable with sacreBLEU's. Absent without a dev set. */
  devBleu?: number;
}

/** Trains a phrase-based translator on line-parallel text. */
export async function mtTrain(source: string, target: string, options: MtTrainOptions): Promise<MtTrainResult> {
  await checkOutputs('mt train', { source, target }, options);
  await checkOptions(options);
  const { output, moses } = options;
  const train = (): Promise<MtTrainResult> => trainModel(source, target, options);
  return withLock(output, moses === undefined ? train : () => withLock(moses, train));
}

async function trainModel(source: string, target: string, options: MtTrainOptions): Promise<MtTrainResult> {
  const { tokenized = false, reporter = SILENT } = options;
  const sourceFile: TextFile = {
    path: source,
    tokenized,
    format: options.sourceFormat,
    language: options.sourceLang,
    side: 'source',
    textName: options.sourceText,
  };
  const targetFile: TextFile = {
    path: target,
    tokenized,
    format: options.targetFormat,
    language: options.targetLang,
    side: 'target',
    textName: options.targetText,
    sourceFile: source,
  };
  sourceFile.language = await languageOfFile(sourceFile, 'source', reporter);
  targetFile.language = await languageOfFile(targetFile, 'target', reporter);
  const longest = options.maxSentenceLength ?? TRAINING_DEFAULTS.maxSentenceLength;
  const bitext = await readBitext(sourceFile, targetFile, longest);
  const pairs = { used: bitext.kept.length, empty: bitext.empty, tooLong: bitext.tooLong };
  reporter.info(
    `read ${counted(pairs.used, 'sentence pair')}; skipped ${pairs.empty} with an empty side ` +
      `and ${pairs.tooLong} longer than ${longest} words`,
  );
  warnOfFaultyPairs(bitext, target, reporter);
  const mono: Rows[] = [];
  for (const path of options.mono ?? []) {
    mono.push((await readText(another(targetFile, path), bitext.target.vocabulary)).sentences);
  }
  const dev = await readDev(sourceFile, targetFile, options);
  const settings = settingsOf(options, sourceFile, targetFile);
  const tagger = options.pronouns ? await openTagger(sourceFile, bitext, settings, options) : undefined;
  const data = { bitext, mono, dev, alignment: options.alignment, tagger };
  const { model, devBleu } = await new Training(data, settings, reporter).run();
  if (!dev) reporter.info('the weights are not tuned: { devSource } and { devTarget } would make translations better');
  const phrasePairs = model.baseline.phrases.targetStarts.length;
  return { pairs, phrasePairs, weights: byGroup(model.groups, model.weights), devBleu };
}

/** All that can be refused before the long work starts. */
async function checkOptions(options: MtTrainOptions): Promise<void> {
  const { output, moses, devSource, devTarget } = options;
  checkRanges(options);
  if ((devSource === undefined) !== (devTarget === undefined)) {
    throw new AntecedeError('BAD_CALL', '{ devSource } and { devTarget } go together', {
      hint: 'give both, or neither',
    });
  }
  if ([output, moses].some((folder) => folder === '' || folder === '-')) {
    throw new AntecedeError('BAD_CALL', 'a model is a folder', { hint: 'name one as { output }' });
  }
  await checkReplaceable(output, MODEL_FILES);
  if (moses === undefined) return;
  const [shorter, longer] = [(await truePath(output)) + sep, (await truePath(moses)) + sep].sort();
  if (longer.startsWith(shorter)) {
    throw new AntecedeError('BAD_CALL', '{ moses } and { output } need separate folders', {
      hint: 'name two folders side by side',
    });
  }
  await checkReplaceable(moses, MOSES_FILES);
}

/** A further file of the same side and language. */
function another({ tokenized, language, side }: TextFile, path: string): TextFile {
  return { path, tokenized, language, side };
}

async function readDev(
  sourceFile: TextFile,
  targetFile: TextFile,
  options: MtTrainOptions,
): Promise<DevPair[] | undefined> {
  const { devSource, devTarget } = options;
  if (devSource === undefined || devTarget === undefined) return undefined;
  const { source, target, kept } = await readBitext(
    another(sourceFile, devSource),
    { ...another(targetFile, devTarget), sourceFile: devSource },
    RANGES.maxSentenceLength[1],
  );
  return kept.map((pair) => ({ source: wordsOf(source, pair), target: wordsOf(target, pair) }));
}

async function openTagger(
  source: TextFile,
  bitext: Bitext,
  { text }: TrainingSettings,
  options: MtTrainOptions,
): Promise<Tagger> {
  const { sourceDocs: docs, blankLines, lexicon = [], reporter } = options;
  const [{ openMorphology }, { trainingTagger }] = await Promise.all([
    import('./morphology.ts'),
    import('./tagger.ts'),
  ]);
  return trainingTagger(
    { ...source, docs, blankLines, sentences: 'lines', writtenWords: true, reporter },
    bitext,
    await openMorphology(text, options),
    lexicon,
    options,
  );
}

function settingsOf(options: MtTrainOptions, source: TextFile, target: TextFile): TrainingSettings {
  const {
    order = TRAINING_DEFAULTS.order,
    maxPhraseLength = TRAINING_DEFAULTS.maxPhraseLength,
    smoothing = 'kneser-ney',
    symmetrize = TRAINING_DEFAULTS.symmetrize,
    tuningRounds = TRAINING_DEFAULTS.tuningRounds,
    seed = TRAINING_DEFAULTS.seed,
    tokenized = false,
  } = options;
  return {
    output: options.output,
    moses: options.moses,
    text: { sourceLanguage: source.language, targetLanguage: target.language, tokenized },
    order,
    symmetrize,
    phrases: { maxPhraseLength, smoothing },
    search: searchWith(DEFAULT_SEARCH, options),
    tuning: { rounds: tuningRounds, seed, threads: options.threads },
  };
}
