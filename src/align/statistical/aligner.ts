import { joinRows, rowCount } from '../../support/arrays/rows.ts';
import { sum } from '../../support/collections.ts';
import { AntecedeError, located } from '../../support/errors.ts';
import { counted, type Reporter, SILENT } from '../../support/reporter.ts';
import type { Aligner, SentencePair, WordAlignment } from '../aligner.ts';
import type { Symmetrization } from '../symmetrizations.ts';
import { decodeAlignments, encodePairs } from './batch.ts';
import type { Bitext } from './counts.ts';
import { type Learned, readModelFile, writeModelFile } from './model-file.ts';
import { weightOf } from './pair-table.ts';
import { LEVEL, UNKNOWN } from './record.ts';
import { PairIndex, SAMPLE_WORDS, Sampler } from './sample.ts';
import type { Model } from './scoring.ts';
import { countLevels, train, type Vocabularies } from './training.ts';
import { Vocabulary } from './vocabulary.ts';
import { betweenParts, type Rejoiner, rejoiner } from './whole-tokens.ts';
import { Workers } from './workers.ts';

export interface StatisticalAligner extends Aligner {
  /** The languages that it was trained on, where they were known. */
  readonly sourceLanguage: string | undefined;
  readonly targetLanguage: string | undefined;
  save(file: string): Promise<void>;
  /** p(target word | source word), whatever their case; 0 for words that training never linked. */
  translationProbability(sourceWord: string, targetWord: string): number;
}

export interface StatisticalAlignerOptions {
  /** Default: the cores, up to 16. Small jobs use none. */
  threads?: number;
  symmetrize?: Symmetrization;
  /** ISO 639-1 codes, which bring in the word lists. A saved aligner keeps those that it was trained with. */
  sourceLanguage?: string;
  targetLanguage?: string;
  /** What the warning of too little text advises. */
  remedy?: string;
  reporter?: Reporter;
}

/** Fewer source words than this get a warning. */
const ENOUGH_WORDS = 4000;
const USUAL_REMEDY =
  "add parallel text with { bitextSource } and { bitextTarget }, or use a saved aligner ({ alignerModel }) or { aligner: 'neural' }";
const BATCH_PAIRS = 125;

export function trainStatisticalAligner(
  pairs: Iterable<SentencePair> | AsyncIterable<SentencePair>,
  options: StatisticalAlignerOptions = {},
): Promise<StatisticalAligner> {
  return open(options, (workers) => sampled(pairs, workers, options));
}

/** The threads start up while the rest is read. */
async function sampled(
  pairs: Iterable<SentencePair> | AsyncIterable<SentencePair>,
  workers: Workers,
  { sourceLanguage, targetLanguage, remedy = USUAL_REMEDY, reporter = SILENT }: StatisticalAlignerOptions,
): Promise<Learned> {
  const sampler = new Sampler();
  for await (const pair of pairs) {
    sampler.add(pair);
    workers.announce(pair.source.length + pair.target.length);
  }
  const sample = sampler.finish();
  const kept = counted(rowCount(sample.source.sentences), 'distinct sentence pair');
  if (sampler.share < 1) {
    const limit = counted(SAMPLE_WORDS, 'word');
    reporter.info(`the text has over ${limit}: the aligner learns from an even sample of ${kept}`);
  } else if (sample.source.sentences.values.length < ENOUGH_WORDS) {
    reporter.warn(`the aligner has only ${kept} to learn from, so many links will be wrong; ${remedy}`);
  }
  return { sample, links: joinRows([]), sourceLanguage, targetLanguage, splitsTokens: true };
}

/** Opens what `save` wrote. It aligns exactly as it did then, for as many calls as needed. */
export async function loadStatisticalAligner(
  file: string,
  options: StatisticalAlignerOptions = {},
): Promise<StatisticalAligner> {
  const learned = await readModelFile(file);
  const sides = ['sourceLanguage', 'targetLanguage'] as const;
  if (sides.some((side) => learned[side] && options[side] && learned[side] !== options[side])) {
    const [trained, given] = [learned, options].map((of) => sides.map((side) => of[side] ?? '?').join('-'));
    const remedy = 'check the order of the two texts, or train an aligner for these languages';
    options.reporter?.warn(
      located({ file }, `the aligner was trained on ${trained}, but the text is ${given}; ${remedy}`),
    );
  }
  return open(options, async () => learned);
}

/** Trains first if the sample has no links yet. */
async function open(
  options: StatisticalAlignerOptions,
  learn: (workers: Workers) => Promise<Learned>,
): Promise<StatisticalAligner> {
  const workers = new Workers(options.threads);
  try {
    const learned = await learn(workers);
    const { sample } = learned;
    const [source, target] = await Promise.all([
      Vocabulary.of(sample.source, learned.sourceLanguage, workers),
      Vocabulary.of(sample.target, learned.targetLanguage, workers),
    ]);
    const vocabularies = { source, target };
    const bitext: Bitext = {
      source: { sentences: sample.source.sentences, records: source.records, headLast: source.headLast },
      target: { sentences: sample.target.sentences, records: target.records, headLast: target.headLast },
      links: learned.links,
    };
    if (rowCount(bitext.links) === 0) {
      bitext.links = await train(bitext, vocabularies, workers, options.reporter ?? SILENT);
    }
    const model: Model = { levels: await countLevels(bitext, vocabularies, workers), order: 'rival' };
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
  private readonly rejoin?: Record<keyof SentencePair, Rejoiner>;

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
    if (!learned.splitsTokens) {
      const { source, target } = learned.sample;
      this.rejoin = { source: rejoiner(source, this.sourceLanguage), target: rejoiner(target, this.targetLanguage) };
    }
  }

  async align(pairs: readonly SentencePair[]): Promise<WordAlignment[]> {
    const areWords = (side: unknown): boolean => Array.isArray(side) && side.every((word) => typeof word === 'string');
    if (!Array.isArray(pairs) || !pairs.every((pair) => areWords(pair?.source) && areWords(pair?.target))) {
      const hint = 'give an array of objects whose source and target are arrays of words';
      throw new AntecedeError('BAD_CALL', 'these are not sentence pairs', { hint });
    }
    const { rejoin } = this;
    if (!rejoin) return this.alignWords(pairs);
    const known = pairs.map(({ source, target }) => ({ source: rejoin.source(source), target: rejoin.target(target) }));
    const found = await this.alignWords(
      known.map(({ source, target }) => ({ source: source.words, target: target.words })),
    );
    return found.map((alignment, at) => betweenParts(alignment, known[at].source, known[at].target));
  }

  private async alignWords(pairs: readonly SentencePair[]): Promise<WordAlignment[]> {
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
    const source = this.vocabularies.source.formUnit(sourceWord);
    const target = this.vocabularies.target.formUnit(targetWord);
    if (source === UNKNOWN || target === UNKNOWN) return 0;
    const counts = this.model.levels[LEVEL.form];
    return weightOf(counts.table, source, target) / (counts.source.linked[source] + 1);
  }

  save(file: string): Promise<void> {
    return writeModelFile(file, this.learned);
  }

  close(): Promise<void> {
    return this.workers.close();
  }
}
