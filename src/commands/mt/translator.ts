import { normalizeLanguage } from '../../languages/detect.ts';
import { AntecedeError } from '../../support/errors.ts';
import { LIMITS } from '../../support/limits.ts';
import { counted, type Reporter, SILENT } from '../../support/reporter.ts';
import { splitAtSpaces, splitWords } from '../../text/tokenize.ts';
import { LARGEST_WEIGHT } from '../../translate/decoder/features.ts';
import { DecoderPool } from '../../translate/decoder/pool.ts';
import type { Model } from '../../translate/model.ts';
import {
  checkRanges,
  LONGEST_JUMP,
  NO_DISTORTION_LIMIT,
  type SearchOptions,
  searchWith,
} from '../../translate/settings.ts';
import { loadModel } from '../../translate/storage/load.ts';
import type { BestTranslation, Feature } from '../../translate/translation.ts';
import { type ListOptions, SystemTranslator } from '../../translate/translator.ts';

export interface TranslatorOptions extends SearchOptions {
  /** Take and give words as they are, with spaces between. A model that was trained so always does. */
  tokenized?: boolean;
  /** Default: the model's. A moses.ini names none. */
  sourceLang?: string;
  targetLang?: string;
  /** Weights to use in place of the model's, by the name of the feature. */
  weight?: Readonly<Record<string, readonly number[]>>;
  threads?: number;
  reporter?: Reporter;
}

export interface TranslateOptions extends ListOptions {
  /** With features, the sentences are one document, and are translated in order on this thread. */
  features?: readonly Feature[];
}

export interface Translator {
  /** One translation for each sentence, which is a line of text or its words. */
  translate(sentences: readonly (string | readonly string[])[], options?: TranslateOptions): Promise<BestTranslation[]>;
  /** Ends its threads. */
  close(): Promise<void>;
}

/** Loads a trained folder or a moses.ini once, for any number of calls. Of a two-step model it is the Baseline. */
export async function loadTranslator(path: string, options: TranslatorOptions = {}): Promise<Translator> {
  const model = await openModel(path, options);
  const pool = new DecoderPool(options.threads);
  const system = new SystemTranslator(model, model.baseline, pool);
  const wordsOf = (sentence: string | readonly string[]): readonly string[] => {
    if (typeof sentence !== 'string') return sentence;
    return model.tokenized
      ? splitAtSpaces(sentence.normalize())
      : splitWords(sentence.normalize(), model.sourceLanguage);
  };
  return {
    async translate(sentences, { features = [], ...list } = {}) {
      checkRanges(list);
      if (!Array.isArray(sentences) || !sentences.flat().every((each) => typeof each === 'string'))
        throw new AntecedeError('BAD_CALL', 'these are not sentences', {
          hint: 'give an array of lines, or of arrays of words',
        });
      const sources = sentences.map((sentence) => ({ words: wordsOf(sentence) }));
      if (sources.some(({ words }) => words.length > LIMITS.sentenceWords)) {
        const cause = `a sentence has over ${counted(LIMITS.sentenceWords, 'word')}`;
        throw new AntecedeError('LIMIT', cause, { hint: 'split it into sentences' });
      }
      return features.length > 0 ? system.translateInContext(sources, features, list) : system.translate(sources, list);
    },
    close: () => pool.close(),
  };
}

/** The model with the caller's settings in place of its own. */
export async function openModel(path: string, options: TranslatorOptions): Promise<Model> {
  const { sourceLang, targetLang, reporter = SILENT } = options;
  checkRanges(options);
  const model = await loadModel(path, reporter);
  const search = searchWith(model.search, options);
  if (search.distortionLimit === NO_DISTORTION_LIMIT) {
    reporter.info(
      `no distortion limit: the search is slow, and in a sentence of over ${LONGEST_JUMP} words no jump is longer than that; { distortionLimit: 6 } is usual`,
    );
  }
  return {
    ...model,
    sourceLanguage: sourceLang ? await normalizeLanguage(sourceLang) : model.sourceLanguage,
    targetLanguage: targetLang ? await normalizeLanguage(targetLang) : model.targetLanguage,
    tokenized: model.tokenized || (options.tokenized ?? false),
    search,
    weights: overwritten(model, options.weight ?? {}),
  };
}

function overwritten({ weights, groups }: Model, given: Readonly<Record<string, readonly number[]>>): number[] {
  const result = [...weights];
  for (const [name, values] of Object.entries(given)) {
    const group = groups.find((known) => known.name === name);
    if (
      !group ||
      values.length !== group.end - group.start ||
      !values.every((value) => Math.abs(value) <= LARGEST_WEIGHT)
    ) {
      const known = groups.map(({ name, start, end }) => `${name} (${end - start})`);
      throw new AntecedeError('BAD_CALL', `the weights ${name}=${values} fit no feature of the model`, {
        hint: `the features, with how many weights each takes, are ${known.join(', ')}`,
      });
    }
    result.splice(group.start, values.length, ...values);
  }
  return result;
}
