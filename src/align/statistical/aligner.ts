import { sum } from '../../support/collections.ts';
import { counted, type Reporter, SILENT } from '../../support/reporter.ts';
import type { Aligner, SentencePair, WordAlignment } from '../aligner.ts';
import type { Symmetrization } from '../symmetrizations.ts';
import { joinRows, rowCount } from './arrays.ts';
import { decodeAlignments, encodePairs } from './batch.ts';
import { type Bitext, countOf } from './counts.ts';
import { type Learned, readModelFile, writeModelFile } from './model-file.ts';
import type { Model } from './posteriors.ts';
import { normalWord, PairIndex, SAMPLE_WORDS, Sampler } from './sample.ts';
import { estimate, train, type Vocabularies } from './training.ts';
import { UNKNOWN, Vocabulary } from './vocabulary.ts';
import { Workers } from './workers.ts';

export interface StatisticalAligner extends Aligner {
  /** The languages that it was trained on, where they were known. */
  readonly sourceLanguage: string | undefined;
  readonly targetLanguage: string | undefined;
  save(file: string): Promise<void>;
  /** p(target word | source word), judged by their stems; 0 for words that training never linked. */
  translationProbability(sourceWord: string, targetWord: string): number;
}

export interface StatisticalAlignerOptions {
  /** Default: the cores. Small jobs use none. */
  threads?: number;
  symmetrize?: Symmetrization;
  /** ISO 639-1 codes, which bring in the word lists. A saved aligner keeps those that it was trained with. */
  sourceLanguage?: string;
  targetLanguage?: string;
  reporter?: Reporter;
}

/** Fewer source words than this get a warning. */
const ENOUGH_WORDS = 4000;
const BATCH_PAIRS = 125;
const STEM_LEVEL = 1;

export async function trainStatisticalAligner(
  pairs: Iterable<SentencePair> | AsyncIterable<SentencePair>,
  options: StatisticalAlignerOptions = {},
): Promise<StatisticalAligner> {
  const { sourceLanguage, targetLanguage, reporter = SILENT } = options;
  const sampler = new Sampler();
  for await (const pair of pairs) sampler.add(pair);
  const sample = sampler.finish();
  const kept = counted(rowCount(sample.source.sentences), 'distinct sentence pair');
  if (sampler.share < 1) {
    const limit = counted(SAMPLE_WORDS, 'word');
    reporter.info(`the text has over ${limit}: the aligner learns from an even sample of ${kept}`);
  } else if (sample.source.sentences.values.length < ENOUGH_WORDS) {
    reporter.warn(
      `the aligner has only ${kept} to learn from, so many links will be wrong; add parallel text with ` +
        '--bitext-source and --bitext-target, or use a saved aligner (--aligner-model) or --aligner neural',
    );
  }
  return open({ sample, links: joinRows([]), sourceLanguage, targetLanguage }, options);
}

/** Opens what `save` wrote. It aligns exactly as it did then, for as many calls as needed. */
export async function loadStatisticalAligner(
  file: string,
  options: StatisticalAlignerOptions = {},
): Promise<StatisticalAligner> {
  return open(await readModelFile(file), options);
}

/** Trains first if the sample has no links yet. */
async function open(learned: Learned, options: StatisticalAlignerOptions): Promise<StatisticalAligner> {
  const { source, target } = learned.sample;
  const vocabularies = {
    source: new Vocabulary(source.ids, learned.sourceLanguage),
    target: new Vocabulary(target.ids, learned.targetLanguage),
  };
  const bitext: Bitext = {
    source: { sentences: source.sentences, records: vocabularies.source.records },
    target: { sentences: target.sentences, records: vocabularies.target.records },
    links: learned.links,
  };
  const workers = new Workers(options.threads);
  try {
    if (rowCount(bitext.links) === 0) {
      workers.announce(source.sentences.values.length + target.sentences.values.length);
      bitext.links = await train(bitext, vocabularies, workers, options.reporter ?? SILENT);
    }
    const model = await estimate(bitext, vocabularies, workers);
    const method = options.symmetrize ?? 'posterior';
    return new TrainedAligner({ ...learned, links: bitext.links }, vocabularies, model, method, workers);
  } catch (error) {
    await workers.close();
    throw error;
  }
}

class TrainedAligner implements StatisticalAligner {
  readonly description: string;
  readonly sourceLanguage: string | undefined;
  readonly targetLanguage: string | undefined;
  private readonly index: PairIndex;

  constructor(
    private readonly learned: Learned,
    private readonly vocabularies: Vocabularies,
    private readonly model: Model,
    private readonly method: Symmetrization,
    private readonly workers: Workers,
  ) {
    this.description = `statistical,${method},${rowCount(learned.links)}-pairs`;
    this.sourceLanguage = learned.sourceLanguage;
    this.targetLanguage = learned.targetLanguage;
    this.index = new PairIndex(learned.sample);
  }

  async align(pairs: readonly SentencePair[]): Promise<WordAlignment[]> {
    const { model, method, index } = this;
    this.workers.announce(sum(pairs, ({ source, target }) => source.length + target.length));
    const batches = Array.from({ length: Math.ceil(pairs.length / BATCH_PAIRS) }, async (_, batch) => {
      const part = pairs.slice(batch * BATCH_PAIRS, (batch + 1) * BATCH_PAIRS);
      const bitext = encodePairs(part, this.vocabularies, { index, links: this.learned.links });
      return decodeAlignments(await this.workers.run('decode', { model, bitext, method }));
    });
    return (await Promise.all(batches)).flat();
  }

  translationProbability(sourceWord: string, targetWord: string): number {
    const source = this.vocabularies.source.unit(normalWord(sourceWord), STEM_LEVEL);
    const target = this.vocabularies.target.unit(normalWord(targetWord), STEM_LEVEL);
    if (source === UNKNOWN || target === UNKNOWN) return 0;
    const counts = this.model.levels[STEM_LEVEL];
    return countOf(counts, source, target) / (counts.source.linked[source] + 1);
  }

  save(file: string): Promise<void> {
    return writeModelFile(file, this.learned);
  }

  close(): Promise<void> {
    return this.workers.close();
  }
}
