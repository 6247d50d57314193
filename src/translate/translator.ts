import { setImmediate } from 'node:timers/promises';
import { sum } from '../support/collections.ts';
import { AntecedeError } from '../support/errors.ts';
import type { Progress } from '../support/reporter.ts';
import { Codec, type SourceSentence } from './codec.ts';
import type { Bonuses, Derivation } from './decoder/decoder.ts';
import { LANGUAGE_MODEL } from './decoder/features.ts';
import type { DecoderPool } from './decoder/pool.ts';
import type { Setup } from './decoder/task.ts';
import type { Model, System } from './model.ts';
import type { BestTranslation, Feature, FeatureContext, PhraseOption, Translation } from './translation.ts';

export interface ListOptions {
  /** How many translations to give for each sentence, the best included. Default: 1. */
  nbest?: number;
  /** List each string of words once. Moses lists every derivation, and so does the default. */
  distinct?: boolean;
}

/** How many translations `scoreTranslation` is asked about, at the least. */
const RERANKED = 20;

function bestOf([best, ...alternatives]: Translation[]): BestTranslation {
  return { ...best, alternatives };
}

function checked(feature: Feature, value: number | undefined): number {
  if (Number.isFinite(feature.weight * (value ?? 0))) return value ?? 0;
  const cause = `the feature ${feature.name} gave ${value} with the weight ${feature.weight}`;
  throw new AntecedeError('BAD_CALL', cause, { hint: 'values and weights must be finite numbers' });
}

function phraseValue(feature: Feature, option: PhraseOption, context: FeatureContext): number {
  return feature.appliesTo?.(option.source, context) === false
    ? 0
    : checked(feature, feature.scorePhrase?.(option, context));
}

/** Translates with one system of a model. */
export class SystemTranslator {
  readonly codec: Codec;
  readonly languageModelWeight: number;
  private readonly setup: Setup;

  constructor(
    model: Model,
    system: System,
    private readonly pool: DecoderPool,
  ) {
    this.codec = new Codec(model, system);
    this.languageModelWeight = model.weights[LANGUAGE_MODEL];
    this.setup = pool.setup(model, system);
  }

  /** Each sentence by itself, on all threads. */
  translate(
    sentences: readonly SourceSentence[],
    { nbest = 1, distinct = false }: ListOptions,
    progress?: Progress,
  ): Promise<BestTranslation[]> {
    const { codec, setup } = this;
    const encoded = sentences.map((sentence) => codec.encode(sentence));
    return this.pool.decode({ setup, list: { nbest, distinct }, sentences: encoded }, (derivations, at) => {
      progress?.advance();
      return bestOf(derivations.map((derivation) => codec.translation(sentences[at].words, derivation)));
    });
  }

  /** The sentences of one document, in order. Features are functions, so they keep the work on this thread. */
  async translateInContext(
    sentences: readonly SourceSentence[],
    features: readonly Feature[],
    options: ListOptions,
  ): Promise<BestTranslation[]> {
    const previous: BestTranslation[] = [];
    for (const sentence of sentences) {
      await setImmediate();
      previous.push(this.translateWith(sentence, features, previous, options));
    }
    return previous;
  }

  translateWith(
    sentence: SourceSentence,
    features: readonly Feature[],
    previous: readonly Translation[],
    { nbest = 1, distinct = false }: ListOptions,
  ): BestTranslation {
    const context = { source: sentence.words, previous };
    const reranks = features.some((feature) => feature.scoreTranslation);
    const list = reranks ? { nbest: Math.max(nbest, RERANKED), distinct: true } : { nbest, distinct };
    const decoder = this.pool.local.of(this.setup);
    const derivations = decoder.decode(this.codec.encode(sentence), list, this.bonuses(features, context));
    const translations = derivations.map((derivation) => this.rescored(derivation, features, context));
    return bestOf(translations.sort((a, b) => b.score - a.score).slice(0, nbest));
  }

  private bonuses(features: readonly Feature[], context: FeatureContext): Bonuses {
    return (start, end) => {
      const source = { start, end };
      const active = features.filter(
        (feature) => feature.scorePhrase && feature.appliesTo?.(source, context) !== false,
      );
      if (active.length === 0) return undefined;
      return (entry) => {
        const option = this.codec.option(context.source, source, entry);
        return sum(active, (feature) => feature.weight * phraseValue(feature, option, context));
      };
    };
  }

  /** The derivation's score already holds what the features gave its phrases. */
  private rescored(derivation: Derivation, features: readonly Feature[], context: FeatureContext): Translation {
    const translation = this.codec.translation(context.source, derivation);
    const options = translation.phrases.map(({ source }, at) =>
      this.codec.option(context.source, source, derivation.entries[at]),
    );
    const values = { ...translation.features };
    let { score } = translation;
    for (const feature of features) {
      const whole = checked(feature, feature.scoreTranslation?.(translation, context));
      values[feature.name] = [whole + sum(options, (option) => phraseValue(feature, option, context))];
      score += feature.weight * whole;
    }
    return { ...translation, features: values, score };
  }
}
