import { NONE, PairIndex } from '../../support/arrays/pair-index.ts';
import { LanguageModel } from '../lm/model.ts';
import { ORIENTATIONS, orientationOf, REORDERING_SCORES, scoreCount } from '../phrases/table.ts';
import type { Span } from './coverage.ts';
import {
  COPY_COST,
  DISTORTION,
  LANGUAGE_MODEL,
  PHRASE_PENALTY,
  REORDERING,
  type SearchSettings,
  type Tables,
  TRANSLATION,
  UNKNOWN_PENALTY,
  WORD_PENALTY,
} from './features.ts';
import { COPY, Options } from './options.ts';
import { bestPaths } from './paths.ts';
import { Search } from './search.ts';

/** A sentence as ids in the source vocabulary and, for words that are copied through, in the target vocabulary. */
export interface EncodedSentence {
  words: number[];
  copies: number[];
}

/** The phrases of a translation in their order: source words from `starts` up to `ends`, and entries or `COPY`. */
export interface Derivation {
  starts: number[];
  ends: number[];
  entries: number[];
  features: number[];
  score: number;
}

export interface ListSettings {
  nbest: number;
  /** List each string of words once, by its best derivation. */
  distinct: boolean;
}

/** Gives a function that adds to the score of each entry for these source words, or nothing to leave them. */
export type Bonuses = (start: number, end: number) => ((entry: number) => number) | undefined;

/** Many derivations give the same words, so a distinct list looks at up to this many for each of its places. */
const PATHS_A_DISTINCT_ONE = 20;

export class Decoder {
  private readonly model: LanguageModel;
  private readonly sourceTrie: PairIndex;
  private readonly options: Options;
  private readonly search: Search;

  constructor(
    private readonly tables: Tables,
    private readonly weights: readonly number[],
    settings: SearchSettings,
  ) {
    this.model = new LanguageModel(tables.languageModel);
    this.sourceTrie = new PairIndex(tables.phrases.sourceSlots);
    this.options = new Options(tables.phrases, this.model, weights, settings.tableLimit);
    this.search = new Search(this.options, this.model, weights, settings);
  }

  /** The best derivations, best first; at least one. */
  decode(sentence: EncodedSentence, { nbest, distinct }: ListSettings, bonuses?: Bonuses): Derivation[] {
    this.options.limitMemory();
    const spans = sentence.words.map((_, start) => this.spansFrom(sentence, start, bonuses));
    const lattice = this.search.run(spans, nbest > 1);
    const derivations: Derivation[] = [];
    const seen = new Set<number>();
    let paths = 0;
    for (const path of bestPaths(lattice)) {
      if (++paths > nbest * PATHS_A_DISTINCT_ONE) break;
      const starts = path.moves.map((move) => lattice.moves[move].start);
      const entries = path.options.map((option) => this.options.entries.values[option]);
      const words = this.targetWords(sentence, starts, entries);
      if (distinct && seen.size === seen.add(hashOf(words)).size) continue;
      const ends = path.moves.map((move) => lattice.moves[move].end);
      derivations.push({
        starts,
        ends,
        entries,
        features: this.features(starts, ends, entries, words),
        score: path.score,
      });
      if (derivations.length === nbest) break;
    }
    return derivations;
  }

  private spansFrom({ words, copies }: EncodedSentence, start: number, bonuses?: Bonuses): Span[] {
    const { entryStarts } = this.tables.phrases;
    const spans: Span[] = [];
    let phrase = NONE;
    for (let end = start + 1; end <= words.length; end++) {
      phrase = this.sourceTrie.find(phrase, words[end - 1]);
      if (phrase === NONE) break;
      if (entryStarts[phrase] === entryStarts[phrase + 1]) continue;
      spans.push({ start, end, options: this.options.ofPhrase(phrase, bonuses?.(start, end)) });
    }
    if (spans[0]?.end === start + 1) return spans;
    const bonus = bonuses?.(start, start + 1)?.(COPY) ?? 0;
    return [{ start, end: start + 1, options: this.options.ofCopy(copies[start], bonus) }, ...spans];
  }

  private targetWords({ copies }: EncodedSentence, starts: number[], entries: number[]): number[] {
    const { targetStarts, targetLengths, targetWords } = this.tables.phrases;
    const words: number[] = [];
    entries.forEach((entry, at) => {
      if (entry === COPY) words.push(copies[starts[at]]);
      else for (let word = 0; word < targetLengths[entry]; word++) words.push(targetWords[targetStarts[entry] + word]);
    });
    return words;
  }

  /** The search adds up weighted scores only, so the values are worked out again for the few results. */
  private features(starts: number[], ends: number[], entries: number[], words: number[]): number[] {
    const { phrases } = this.tables;
    const width = scoreCount(phrases);
    const values = this.weights.map(() => 0);
    const addReordering = (entry: number, at: number): void => {
      if (entry === COPY) return;
      values[REORDERING + at] += phrases.reorderingScores[phrases.reorderings[entry] * REORDERING_SCORES + at];
    };
    entries.forEach((entry, at) => {
      const lastEnd = at > 0 ? ends[at - 1] : 0;
      const orientation = orientationOf(at > 0 ? starts[at - 1] : 0, lastEnd, starts[at], ends[at]);
      addReordering(entry, orientation);
      if (at > 0) addReordering(entries[at - 1], ORIENTATIONS + orientation);
      values[DISTORTION] -= Math.abs(starts[at] - lastEnd);
      if (entry === COPY) values[UNKNOWN_PENALTY] += COPY_COST;
      else
        for (let score = 0; score < width; score++)
          values[TRANSLATION + score] += phrases.scores[entry * width + score];
    });
    if (entries.length > 0) values[LANGUAGE_MODEL] = this.model.scoreSentence(words);
    values[WORD_PENALTY] -= words.length;
    values[PHRASE_PENALTY] = entries.length;
    return values;
  }
}

/** FNV-1a over whole ids. A rare collision only drops one line of an n-best list. */
function hashOf(words: readonly number[]): number {
  return words.reduce((hash, word) => Math.imul(hash ^ word, 0x01000193), 0x811c9dc5 | 0);
}
