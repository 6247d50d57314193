import { randomUUID } from 'node:crypto';
import type { Symmetrization } from '../../align/symmetrizations.ts';
import type { Rows } from '../../support/arrays/rows.ts';
import { counted, type Reporter } from '../../support/reporter.ts';
import { learnCasing } from '../casing.ts';
import { defaultWeights, type SearchSettings } from '../decoder/features.ts';
import { estimateLanguageModel } from '../lm/estimate.ts';
import { compileLanguageModel } from '../lm/model.ts';
import { type Model, standardGroups, type TextSettings } from '../model.ts';
import { writeMosesModel } from '../moses/write.ts';
import { scoreCount } from '../phrases/table.ts';
import { type PhraseSettings, trainPhraseTable } from '../phrases/train.ts';
import type { Part } from '../storage/model-folder.ts';
import {
  type SystemArrays,
  systemFrom,
  type TargetArrays,
  targetFrom,
  writeManifest,
} from '../storage/model-folder.ts';
import { type DevPair, type TuningSettings, tune } from '../tuning/tune.ts';
import { wordsFromBytes, wordsToBytes } from '../vocabulary.ts';
import { alignBitext, readAlignment } from './alignment.ts';
import { Checkpoints } from './checkpoints.ts';
import { type Bitext, inModelForms, selectRows, type Text } from './corpus.ts';
import { type TrainingText, withTags } from './tagged.ts';

/** Finds the tags of source words, by their position in all kept sentences, given the links of the kept pairs. */
export interface Tagger {
  /** All that the tags depend on, beside the words and the links; undefined if that is not known. */
  inputs: unknown;
  tag(links: Rows): Promise<Map<number, string>>;
}

export interface TrainingData {
  bitext: Bitext;
  /** More target text, in the vocabulary of the bitext's target. */
  mono: readonly Rows[];
  dev?: readonly DevPair[];
  /** A Pharaoh file to use in place of the aligner. */
  alignment?: string;
  /** Asks for an Annotated system too. */
  tagger?: Tagger;
}

export interface TrainingSettings {
  output: string;
  moses?: string;
  text: TextSettings;
  order: number;
  symmetrize: Symmetrization;
  phrases: PhraseSettings;
  search: SearchSettings;
  tuning: TuningSettings;
}

export interface Trained {
  model: Model;
  devBleu?: number;
}

/** The stages of training. Each is kept on disk, so that a run that was interrupted goes on where it was. */
export class Training {
  private readonly checkpoints: Checkpoints;

  constructor(
    private readonly data: TrainingData,
    private readonly settings: TrainingSettings,
    private readonly reporter: Reporter,
  ) {
    this.checkpoints = new Checkpoints(settings.output, reporter);
  }

  async run(): Promise<Trained> {
    const { bitext, tagger } = this.data;
    const { text, search, moses } = this.settings;
    const links = await this.align();
    const { target, targetRows } = await this.modelTarget();
    const forms = inModelForms(
      [selectRows(bitext.source.sentences, bitext.kept)],
      bitext.source.vocabulary,
      text.tokenized,
    );
    const plain = { vocabulary: forms.vocabulary, corpus: { source: forms.texts[0], target: targetRows, links } };
    const baseline = await this.system('baseline', plain);
    const annotated = tagger && (await this.system('annotated', await this.tagged(plain, tagger, baseline.key)));
    const weights = defaultWeights(scoreCount(baseline.arrays));
    const untuned: Model = {
      ...text,
      search,
      weights,
      groups: standardGroups(weights.length),
      target: targetFrom(target.arrays),
      baseline: systemFrom(baseline.arrays),
      annotated: annotated && systemFrom(annotated.arrays),
    };
    const trained = await this.tuned(untuned, [target.key, baseline.key]);
    if (moses !== undefined) await writeMosesModel(moses, trained.model);
    const keys = { target: target.key, baseline: baseline.key, ...(annotated && { annotated: annotated.key }) };
    await writeManifest(this.checkpoints.folder, trained.model, keys);
    await this.checkpoints.finish(Object.keys(keys));
    return trained;
  }

  private async align(): Promise<Rows> {
    const { bitext, alignment } = this.data;
    if (alignment !== undefined) return readAlignment(bitext, alignment);
    const { symmetrize, text, tuning } = this.settings;
    const inputs = [...inputsOf(bitext.source), ...inputsOf(bitext.target), bitext.kept, symmetrize, text];
    const options = { ...text, symmetrize, threads: tuning.threads, reporter: this.reporter };
    const links = await this.checkpoints.stage('alignment', inputs, () => alignBitext(bitext, options));
    this.reporter.info(`aligned the words: ${counted(links.arrays.values.length, 'link')}`);
    return links.arrays;
  }

  private async modelTarget(): Promise<{ target: Part<TargetArrays>; targetRows: Rows }> {
    const { bitext, mono } = this.data;
    const { order, text } = this.settings;
    const { reporter } = this;
    const written = [selectRows(bitext.target.sentences, bitext.kept), ...mono];
    const { vocabulary, texts } = inModelForms(written, bitext.target.vocabulary, text.tokenized);
    const inputs = [bitext.target.vocabulary.toBytes(), ...written.flatMap(Object.values), order, text.tokenized];
    const target = await this.checkpoints.stage('target', inputs, () => ({
      ...compileLanguageModel(estimateLanguageModel(texts, { order, vocabularySize: vocabulary.size, reporter })),
      words: vocabulary.toBytes(),
      casing: wordsToBytes(text.tokenized ? [] : learnCasing(written, bitext.target.vocabulary, vocabulary)),
    }));
    reporter.info(`built the language model: ${counted(target.arrays.lengths.length - 1, 'n-gram')}`);
    return { target, targetRows: texts[0] };
  }

  private async system(name: string, { corpus, vocabulary }: TrainingText): Promise<Part<SystemArrays>> {
    const { phrases } = this.settings;
    const words = vocabulary.toBytes();
    const inputs = [words, ...Object.values(corpus).flatMap(Object.values), phrases];
    const system = await this.checkpoints.stage(name, inputs, () => ({
      ...trainPhraseTable(corpus, phrases, this.reporter),
      words,
    }));
    this.reporter.info(`built the ${name} phrase table: ${counted(system.arrays.targetStarts.length, 'phrase pair')}`);
    return system;
  }

  private async tagged(plain: TrainingText, tagger: Tagger, baselineKey: string): Promise<TrainingText> {
    const { arrays } = await this.checkpoints.stage('tags', [baselineKey, tagger.inputs ?? randomUUID()], async () => {
      const tags = await tagger.tag(plain.corpus.links);
      return { positions: Int32Array.from(tags.keys()), tags: wordsToBytes([...tags.values()]) };
    });
    this.reporter.info(`annotated ${counted(arrays.positions.length, 'pronoun')}`);
    return withTags(plain, arrays.positions, wordsFromBytes(arrays.tags));
  }

  private async tuned(model: Model, keys: readonly string[]): Promise<Trained> {
    const { dev } = this.data;
    if (!dev) return { model };
    const { tuning, search } = this.settings;
    const { arrays } = await this.checkpoints.stage(
      'weights',
      [keys, dev, search, tuning.rounds, tuning.seed],
      async () => {
        const { weights, bleu } = await tune(model, dev, tuning, this.reporter);
        return { weights: Float64Array.from(weights), bleu: Float64Array.of(bleu) };
      },
    );
    return { model: { ...model, weights: [...arrays.weights] }, devBleu: arrays.bleu[0] };
  }
}

function inputsOf({ vocabulary, sentences }: Text): unknown[] {
  return [vocabulary.toBytes(), sentences.values, sentences.starts];
}
