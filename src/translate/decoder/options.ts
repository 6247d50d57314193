import { Column, type Floats, floats, type Ints, ints } from '../../support/arrays/column.ts';
import { type LanguageModel, NO_CONTEXT } from '../lm/model.ts';
import { ORIENTATIONS, type PhraseTable, REORDERING_SCORES, scoreCount, targetOf } from '../phrases/table.ts';
import {
  COPY_COST,
  LANGUAGE_MODEL,
  PHRASE_PENALTY,
  REORDERING,
  TRANSLATION,
  UNKNOWN_PENALTY,
  WORD_PENALTY,
} from './features.ts';

/** In place of an entry of the phrase table: the source word is copied through. */
export const COPY = -1;

/** The options of one source phrase, from the highest bound down. */
export interface OptionRange {
  from: number;
  to: number;
  /** The best score without context, for the future cost. */
  estimate: number;
  /** The best backward reordering score for each orientation. */
  bestBackward: number[];
}

interface Candidate {
  entry: number;
  score: number;
  estimate: number;
  bound: number;
}

const MOST_CACHED_OPTIONS = 200_000;

/** Translation options under one set of weights, kept from sentence to sentence. All scores here are weighted. */
export class Options {
  readonly entries: Ints = ints();
  /** The features that need no context. */
  readonly scores: Floats = floats();
  /** `scores` plus the most that the language model can give. */
  readonly bounds: Floats = floats();
  /** `scores` plus the language model's score without context. */
  readonly estimates: Floats = floats();
  readonly firstWords: Ints = ints();
  /** The language model's state after the words, without context. */
  readonly endStates: Ints = ints();
  /** `REORDERING_SCORES` values for each option. */
  readonly reorderings: Floats = floats();
  /** The place in its range of the first option with the same forward reordering scores. */
  readonly kinds: Ints = ints();
  private readonly wordStarts = ints();
  /** For each target word: its id, and without context the state after it and the log-probability of the rest. */
  private readonly words = ints();
  private readonly states = ints();
  private readonly rests = floats();
  private readonly cache = new Map<number, OptionRange>();

  constructor(
    private readonly table: PhraseTable,
    private readonly model: LanguageModel,
    private readonly weights: readonly number[],
    private readonly limit: number,
  ) {
    this.wordStarts.push(0);
  }

  /** Call between sentences: ranges given out earlier may become void. */
  limitMemory(): void {
    if (this.entries.length < MOST_CACHED_OPTIONS) return;
    for (const column of Object.values(this)) if (column instanceof Column) column.length = 0;
    this.wordStarts.length = 1;
    this.cache.clear();
  }

  /** The best entries of a source phrase. `bonusOf` adds to their scores before they are chosen. */
  ofPhrase(phrase: number, bonusOf?: (entry: number) => number): OptionRange {
    const cached = bonusOf ? undefined : this.cache.get(phrase);
    if (cached) return cached;
    const { table, weights } = this;
    const width = scoreCount(table);
    const candidates: Candidate[] = [];
    for (let entry = table.entryStarts[phrase]; entry < table.entryStarts[phrase + 1]; entry++) {
      let score = bonusOf?.(entry) ?? 0;
      for (let at = 0; at < width; at++) score += weights[TRANSLATION + at] * table.scores[entry * width + at];
      candidates.push(this.candidate(entry, targetOf(table, entry), score));
    }
    const best = candidates.sort((a, b) => b.estimate - a.estimate).slice(0, this.limit || undefined);
    const { estimate } = best[0];
    const from = this.entries.length;
    for (const candidate of best.sort((a, b) => b.bound - a.bound)) {
      this.add(candidate, targetOf(table, candidate.entry), table.reorderings[candidate.entry], from);
    }
    const range = this.rangeSince(from, estimate);
    if (!bonusOf) this.cache.set(phrase, range);
    return range;
  }

  /** The one option of a word that the phrase table lacks; `word` is its id in the target vocabulary. */
  ofCopy(word: number, bonus: number): OptionRange {
    const from = this.entries.length;
    const words = Int32Array.of(word);
    const candidate = this.candidate(COPY, words, bonus + this.weights[UNKNOWN_PENALTY] * COPY_COST);
    this.add(candidate, words, 0, from);
    return this.rangeSince(from, candidate.estimate);
  }

  /** The unweighted log-probability of an option's words after `state`. Leaves the model in the new state. */
  logProbability(option: number, state: number): number {
    const { model } = this;
    const states = this.states.values;
    const end = this.wordStarts.values[option + 1];
    let total = 0;
    model.state = state;
    for (let at = this.wordStarts.values[option]; at < end; at++) {
      total += model.score(model.state, this.words.values[at]);
      if (model.state !== states[at]) continue;
      // The earlier words no longer matter, so the rest is known.
      model.state = this.endStates.values[option];
      return total + this.rests.values[at];
    }
    return total;
  }

  private rangeSince(from: number, estimate: number): OptionRange {
    const to = this.entries.length;
    const bestBackward = [-Infinity, -Infinity, -Infinity];
    for (let option = from; option < to; option++) {
      for (let at = 0; at < ORIENTATIONS; at++) {
        bestBackward[at] = Math.max(bestBackward[at], this.reorderings.values[option * REORDERING_SCORES + at]);
      }
    }
    return { from, to, estimate, bestBackward };
  }

  private candidate(entry: number, words: Int32Array, ownScore: number): Candidate {
    const { model, weights } = this;
    const score = ownScore + weights[PHRASE_PENALTY] - weights[WORD_PENALTY] * words.length;
    let alone = 0;
    let ceiling = 0;
    model.state = NO_CONTEXT;
    for (let at = 0; at < words.length; at++) {
      const logProbability = model.score(model.state, model.known(words[at]));
      alone += logProbability;
      ceiling += model.ceiling(logProbability, at + 1);
    }
    const weight = weights[LANGUAGE_MODEL];
    const bound = weight < 0 ? Number.MAX_VALUE : score + weight * ceiling;
    return { entry, score, estimate: score + weight * alone, bound };
  }

  private add(
    { entry, score, estimate, bound }: Candidate,
    words: Int32Array,
    reorderingRow: number,
    rangeStart: number,
  ): void {
    const option = this.entries.length;
    this.entries.push(entry);
    this.scores.push(score);
    this.bounds.push(bound);
    this.estimates.push(estimate);
    this.firstWords.push(this.model.known(words[0]));
    for (let at = 0; at < REORDERING_SCORES; at++) {
      const value = this.table.reorderingScores[reorderingRow * REORDERING_SCORES + at];
      this.reorderings.push(this.weights[REORDERING + at] * value);
    }
    let kind = rangeStart;
    while (kind < option && !this.sameForwardScores(kind, option)) kind++;
    this.kinds.push(kind - rangeStart);
    this.addWords(words);
  }

  private sameForwardScores(first: number, second: number): boolean {
    const { values } = this.reorderings;
    for (let at = ORIENTATIONS; at < REORDERING_SCORES; at++) {
      if (values[first * REORDERING_SCORES + at] !== values[second * REORDERING_SCORES + at]) return false;
    }
    return true;
  }

  private addWords(words: Int32Array): void {
    const { model, rests } = this;
    let total = 0;
    model.state = NO_CONTEXT;
    for (const word of words) {
      total += model.score(model.state, model.known(word));
      this.words.push(model.known(word));
      this.states.push(model.state);
      rests.push(-total);
    }
    for (let at = rests.length - words.length; at < rests.length; at++) rests.values[at] += total;
    this.wordStarts.push(rests.length);
    this.endStates.push(model.state);
  }
}
