import type { Layout } from '../../encoder/layout.ts';
import type { Head } from '../../learn/neural/head-file.ts';
import { softmax } from '../../learn/neural/operations.ts';
import { matrix, type Program, predictor } from '../../learn/neural/program.ts';
import { rowOf } from '../../learn/neural/scores.ts';
import type { Runtime } from '../../learn/runtime.ts';
import { append, groupBy, sum } from '../../support/collections.ts';
import { droppedPronoun, zeroPlace } from './clauses.ts';
import { isFirstVersion } from './head.ts';
import { EDGE_KINDS, type Edge, type EdgeKind, edgesOf, type WordInReading } from './mention-features.ts';
import { edgeFeeds, edgeScores, wordFeeds, wordScores, wordStates, wordsIn } from './mention-network.ts';
import type { Reading } from './reading.ts';

export interface Span {
  first: number;
  last: number;
}

/** A word that may stand for a mention, or govern a zero. No two overt ones share a span, and no two cross. */
export interface FoundMention extends WordInReading, Span {
  confidence: number;
  /** Its anchor or, for a zero, half a word before the one that it precedes. */
  place: number;
  /** The likeliest first. */
  spans: (Span & { probability: number })[];
}

/** What the network says of the words of a block. */
export interface WordOpinions {
  block: readonly Reading[];
  words: readonly WordInReading[];
  states: Float32Array;
  /** For each word, the probability that it stands for a mention, and that it governs a dropped subject. */
  mentions: readonly number[];
  zeros: readonly number[];
}

const EDGES_KEPT = 3;
const SPANS_KEPT = 5;

export class MentionFinder {
  private constructor(
    private readonly layouts: readonly Layout[],
    private readonly width: number,
    private readonly words: Program,
    private readonly edges: Program<EdgeKind>,
  ) {}

  static async open(runtime: Runtime, layouts: readonly Layout[], head: Head): Promise<MentionFinder> {
    const { weights, width } = head;
    const words = await predictor(runtime, weights, (tape) => {
      const states = wordStates(tape, layouts, width);
      const questions = isFirstVersion(head) ? (['mention'] as const) : (['mention', 'zero'] as const);
      return {
        states,
        ...Object.fromEntries(questions.map((name) => [name, softmax(tape, wordScores(tape, states, name))])),
      };
    });
    const edges = await predictor(runtime, weights, (tape) => {
      const states = tape.input('states', width);
      const likely = (kind: EdgeKind) => softmax(tape, edgeScores(tape, states, kind));
      return { first: likely('first'), last: likely('last') };
    });
    return new MentionFinder(layouts, width, words, edges);
  }

  async judge(block: readonly Reading[], conventions: number): Promise<WordOpinions> {
    const { states, mention, zero } = await this.words.run(wordFeeds(block, this.layouts, conventions));
    const words = wordsIn(block);
    const [mentions, zeros] = [mention, zero].map((pairs) => words.map((_, row) => pairs?.[2 * row + 1] ?? 0));
    return { block, words, states, mentions, zeros };
  }

  /** The overt mentions that it `accepts`, in order. */
  async find(
    { block, words, states, mentions }: WordOpinions,
    accepts: (confidence: number, word: WordInReading) => boolean,
  ): Promise<FoundMention[]> {
    const rows = [...words.keys()].filter((row) => accepts(mentions[row], words[row]));
    if (rows.length === 0) return [];
    const [firsts, lasts] = (['first', 'last'] as const).map((kind) => rows.map((row) => edgesOf(words[row], kind)));
    const probabilities = await this.edges.run({
      states: matrix(states, this.width),
      ...edgeFeeds(block, firsts, 'first'),
      ...edgeFeeds(block, lasts, 'last'),
    });
    const found = rows.map((row, at): FoundMention => {
      const likeliest = (edges: readonly Edge[], kind: EdgeKind): Bound[] =>
        likeliestBounds(edges, rowOf(probabilities[kind], at, EDGE_KINDS[kind].reach));
      const ends = likeliest(lasts[at], 'last');
      const spans: FoundMention['spans'] = [];
      for (const start of likeliest(firsts[at], 'first'))
        for (const end of ends)
          spans.push({ first: start.word, last: end.word, probability: start.probability * end.probability });
      spans.sort((a, b) => b.probability - a.probability);
      const { reading, word } = words[row];
      return {
        reading,
        word,
        zero: undefined,
        confidence: mentions[row],
        place: word,
        first: word,
        last: word,
        spans: spans.slice(0, SPANS_KEPT),
      };
    });
    for (const neighbours of groupBy(found, ({ reading }) => reading).values()) settleSpans(neighbours);
    return found;
  }

  async close(): Promise<void> {
    await Promise.all([this.words.close(), this.edges.close()]);
  }
}

export function foundZero({ reading, word }: WordInReading, confidence: number): FoundMention {
  const zero = droppedPronoun(reading, word);
  return { reading, word, zero, confidence, place: zeroPlace(reading, word) - 0.5, first: word, last: word, spans: [] };
}

export function inTextOrder(mentions: readonly FoundMention[]): FoundMention[] {
  return mentions.toSorted((a, b) => a.reading.offset + a.place - b.reading.offset - b.place);
}

interface Bound {
  word: number;
  probability: number;
}

function likeliestBounds(edges: readonly Edge[], probabilities: Float32Array): Bound[] {
  const bounds: Bound[] = [];
  for (let step = 0; step < edges.length; step++) {
    const probability = probabilities[step];
    if (bounds.length === EDGES_KEPT && probability <= bounds[EDGES_KEPT - 1].probability) continue;
    if (!canBound(edges[step])) continue;
    const place = bounds.findLastIndex((other) => other.probability >= probability) + 1;
    bounds.splice(place, 0, { word: edges[step].word, probability });
    if (bounds.length > EDGES_KEPT) bounds.pop();
  }
  return bounds;
}

/** Only a clause takes in the mark that ends it. */
function canBound({ reading: { sentence, words }, word, anchor }: Edge): boolean {
  return word === anchor || words[anchor].upos === 'VERB' || !/^[.,;:!?。，、]$/.test(sentence.words[word].form);
}

/**
 * The surer mentions of a sentence choose first. Two words that want one span have found the same mention, so the
 * second keeps only the confidence of its other spans. One with no span left keeps its one word.
 */
function settleSpans(mentions: readonly FoundMention[]): void {
  const coveringWord = new Map<number, Span[]>();
  const rivalsOf = ({ first, last }: Span): Span[] => [first, last].flatMap((word) => coveringWord.get(word) ?? []);
  const sureness = ({ confidence, spans: [best], reading: { tree }, word }: FoundMention): number =>
    confidence * (tree.headOf(best.first, best.last) === tree.headFor(word) ? 1 : 0.5);
  for (const mention of mentions.toSorted((a, b) => sureness(b) - sureness(a))) {
    const repeated = mention.spans.filter((span) => rivalsOf(span).some((taken) => isSame(span, taken)));
    const free = mention.spans.find(
      (span) => !rivalsOf(span).some((taken) => isSame(span, taken) || cross(span, taken)),
    );
    const { first, last } = free ?? mention;
    const confidence = mention.confidence * Math.max(0, 1 - sum(repeated, ({ probability }) => probability));
    Object.assign(mention, { first, last, confidence });
    for (let word = first; word <= last; word++) append(coveringWord, word, mention);
  }
}

function isSame(a: Span, b: Span): boolean {
  return a.first === b.first && a.last === b.last;
}

/** For spans that overlap: whether neither holds the other. */
function cross(a: Span, b: Span): boolean {
  return (a.first - b.first) * (a.last - b.last) > 0;
}
