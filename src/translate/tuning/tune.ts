import { seededRandom } from '../../support/random.ts';
import type { Reporter } from '../../support/reporter.ts';
import { Codec } from '../codec.ts';
import type { Derivation } from '../decoder/decoder.ts';
import { UNKNOWN_PENALTY } from '../decoder/features.ts';
import { DecoderPool } from '../decoder/pool.ts';
import { bleuCounter, bleuOf } from '../metrics/bleu.ts';
import { addCounts } from '../metrics/ngrams.ts';
import type { Model } from '../model.ts';
import { Candidates, optimize } from './mira.ts';

export interface DevPair {
  source: readonly string[];
  target: readonly string[];
}

export interface TuningSettings {
  rounds: number;
  seed: number;
  threads?: number;
}

export interface Tuned {
  weights: readonly number[];
  /** On the dev set, over the model's own words. */
  bleu: number;
}

const LIST = { nbest: 100, distinct: true };
/** Larger stacks seldom find a better translation, and tuning decodes many times. */
const LARGEST_STACK = 50;
/** A round with less than this share of the best BLEU went astray: its candidates are kept, but not its weights. */
const TOLERATED_SHARE = 0.9;

class DevSentence {
  readonly candidates = new Candidates();
  private readonly seen = new Set<number>();
  private readonly count: (hypothesis: readonly string[]) => number[];

  constructor(
    private readonly pair: DevPair,
    private readonly codec: Codec,
  ) {
    this.count = bleuCounter(pair.target.map((word) => codec.formOf(word)));
  }

  /** Keeps the derivations that are new, and gives the BLEU counts of the first. */
  add(derivations: readonly Derivation[]): number[] {
    const countsOf = (derivation: Derivation): number[] => this.count(this.codec.forms(this.pair.source, derivation));
    for (const derivation of derivations) {
      const fingerprint = derivation.features.reduce((total, value, at) => total + value * Math.sqrt(at + 2), 0);
      if (this.seen.has(fingerprint)) continue;
      this.seen.add(fingerprint);
      // The cost of copying a word is not tuned.
      this.candidates.add(derivation.features.with(UNKNOWN_PENALTY, 0), countsOf(derivation));
    }
    return countsOf(derivations[0]);
  }
}

/** Decodes the dev set and optimizes on all n-best lists so far, in turns. Gives the weights that decoded it best. */
export async function tune(
  model: Model,
  dev: readonly DevPair[],
  settings: TuningSettings,
  reporter: Reporter,
): Promise<Tuned> {
  const codec = new Codec(model, model.baseline);
  const sentences = dev.map(({ source }) => codec.encode({ words: source }));
  const lists = dev.map((pair) => new DevSentence(pair, codec));
  const candidates = lists.map((list) => list.candidates);
  const random = seededRandom(settings.seed);
  const pool = new DecoderPool(settings.threads);
  const search = { ...model.search, stackSize: Math.min(model.search.stackSize, LARGEST_STACK) };
  let { weights } = model;
  let best = { weights, bleu: -Infinity };
  try {
    for (let round = 0; round <= settings.rounds; round++) {
      if (round > 0) weights = optimize(candidates, weights, random);
      const progress = reporter.progress(`tuning, round ${round} of ${settings.rounds}`, dev.length);
      const setup = pool.setup({ ...model, weights, search }, model.baseline);
      const list = round < settings.rounds ? LIST : { ...LIST, nbest: 1 };
      const counts: number[] = [];
      await pool.decode({ setup, list, sentences }, (derivations, at) => {
        addCounts(counts, lists[at].add(derivations));
        progress.advance();
      });
      progress.finish();
      const bleu = bleuOf(counts);
      reporter.info(`tuning, round ${round} of ${settings.rounds}: BLEU ${bleu.toFixed(2)} on the dev set`);
      if (bleu > best.bleu) best = { weights, bleu };
      if (bleu < best.bleu * TOLERATED_SHARE) weights = best.weights;
    }
  } finally {
    await pool.close();
  }
  return best;
}
