import { sum } from '../../support/collections.ts';
import { type Dictionary, stemCounts } from './dictionary.ts';
import { type ProfilePair, STEM_IDS } from './profile.ts';

/** The most sentences on one side of a bead. */
export const LONGEST_SIDE = 5;

/** How likely a stem that both texts have is to stand for itself, and how many sightings that belief is worth. */
const COPY_PROBABILITY = 0.7;
const COPY_WEIGHT = 2;
/** A part of every translation is free. */
const MOST_EXPLAINED = 0.9;
/** A short text says little about how rare its words are. */
const UNSEEN_WORDS = 200;
/** Products are folded into their logarithms this often, before they can overflow. */
const WORDS_PER_LOGARITHM = 32;

/**
 * For each target stem, its probability under each of the last source sentences over its probability anywhere.
 * Shared, since clearing it is quicker than making it; searches never overlap.
 */
const odds = new Float32Array(STEM_IDS * LONGEST_SIDE);

interface Prediction {
  stems: number[];
  odds: number[];
  /** The probability of all predicted stems together. */
  mass: number;
}

/**
 * How much likelier a target sentence's words are as a translation of some source sentences than by chance,
 * under IBM Model 1, as in Moore (2002). Source sentences are entered in order, and the last few are kept.
 */
export class WordEvidence {
  private readonly predictions = new Map<number, Prediction>();
  private readonly masses = new Float64Array(LONGEST_SIDE);
  private readonly products = new Float64Array(LONGEST_SIDE);
  private readonly unexplained = new Float64Array(LONGEST_SIDE);
  private readonly shares = new Float64Array(LONGEST_SIDE);
  private readonly slots = new Int32Array(LONGEST_SIDE);
  private entered = 0;

  constructor(
    private readonly texts: ProfilePair,
    dictionary: Dictionary,
  ) {
    const targetCounts = stemCounts(texts.target);
    const targetWords = dictionary.targetWords + sum(targetCounts.values(), (count) => count) + UNSEEN_WORDS;
    const chance = (stem: number): number =>
      ((targetCounts.get(stem) ?? 0) + (dictionary.targetCounts.get(stem) ?? 0)) / targetWords;
    for (const [stem, count] of stemCounts(texts.source)) {
      const copies = COPY_WEIGHT * COPY_PROBABILITY * Math.min(1, (targetCounts.get(stem) ?? 0) / count);
      const sightings = (dictionary.sourceCounts.get(stem) ?? 0) + COPY_WEIGHT;
      const known = [...(dictionary.translations.get(stem) ?? []), ...(copies > 0 ? [{ stem, links: copies }] : [])];
      this.predictions.set(stem, {
        stems: known.map((translation) => translation.stem),
        odds: known.map(({ stem, links }) => (MOST_EXPLAINED * links) / sightings / chance(stem)),
        mass: (MOST_EXPLAINED * sum(known, ({ links }) => links)) / sightings,
      });
    }
  }

  enterNextSource(): void {
    const sentence = this.entered++;
    this.forget(sentence - LONGEST_SIDE);
    const slot = sentence % LONGEST_SIDE;
    this.masses[slot] = 0;
    for (const prediction of this.predictionsOf(sentence)) {
      this.masses[slot] += prediction.mass;
      for (let at = 0; at < prediction.stems.length; at++) {
        odds[prediction.stems[at] * LONGEST_SIDE + slot] += prediction.odds[at];
      }
    }
    let [words, mass] = [0, 0];
    for (let back = 0; back < Math.min(LONGEST_SIDE, this.entered); back++) {
      this.slots[back] = (sentence - back) % LONGEST_SIDE;
      words += this.texts.source[sentence - back].stems.length;
      mass += this.masses[this.slots[back]];
      this.shares[back] = 1 / (words || 1);
      this.unexplained[back] = 1 - mass * this.shares[back];
    }
  }

  /** Writes, from `scores[offset]` on, the log odds of a target sentence given the last 1, 2, … source sentences. */
  score(target: number, scores: Float64Array, offset: number): void {
    const { products, slots, shares, unexplained } = this;
    const { stems } = this.texts.target[target];
    const depth = Math.min(LONGEST_SIDE, this.entered);
    for (let back = 0; back < depth; back++) scores[offset + back] = 0;
    for (let start = 0; start < stems.length; start += WORDS_PER_LOGARITHM) {
      for (let back = 0; back < depth; back++) products[back] = 1;
      for (let at = start; at < Math.min(stems.length, start + WORDS_PER_LOGARITHM); at++) {
        const row = stems[at] * LONGEST_SIDE;
        let explained = 0;
        for (let back = 0; back < depth; back++) {
          explained += odds[row + slots[back]];
          products[back] *= unexplained[back] + explained * shares[back];
        }
      }
      for (let back = 0; back < depth; back++) scores[offset + back] += Math.log(products[back]);
    }
  }

  /** Must end each search, and readies this for another. */
  reset(): void {
    for (let back = 1; back <= LONGEST_SIDE; back++) this.forget(this.entered - back);
    this.entered = 0;
  }

  private predictionsOf(sentence: number): Prediction[] {
    return this.texts.source[sentence].stems.map((stem) => this.predictions.get(stem) as Prediction);
  }

  private forget(sentence: number): void {
    if (sentence < 0) return;
    for (const { stems } of this.predictionsOf(sentence)) {
      for (const stem of stems) odds[stem * LONGEST_SIDE + (sentence % LONGEST_SIDE)] = 0;
    }
  }
}
