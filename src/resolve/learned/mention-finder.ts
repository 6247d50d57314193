import type { Encoder } from '../../encoder/encoder.ts';
import type { Layout } from '../../encoder/layout.ts';
import type { Head } from '../../learn/neural/head-file.ts';
import { softmax } from '../../learn/neural/operations.ts';
import { matrix, type Program, predictor } from '../../learn/neural/program.ts';
import { append, groupBy, sum } from '../../support/collections.ts';
import { EDGE_KINDS, type Edge, type EdgeKind, edgesOf, type WordInReading } from './mention-features.ts';
import { edgeFeeds, edgeScores, mentionNetwork, wordFeeds, wordsIn } from './mention-network.ts';
import type { Reading } from './reading.ts';

export interface Span {
  first: number;
  last: number;
}

/** A word that may stand for a mention. No two share a span, and no two cross. */
export interface FoundMention extends WordInReading, Span {
  confidence: number;
  /** The likeliest first. */
  spans: (Span & { probability: number })[];
}

const EDGES_KEPT = 3;
const SPANS_KEPT = 5;

export class MentionFinder {
  private constructor(
    private readonly layout: Layout,
    private readonly width: number,
    private readonly words: Program<'states' | 'mentions'>,
    private readonly edges: Program<EdgeKind>,
  ) {}

  static async open({ layout, model: { runtime } }: Encoder, { weights, width }: Head): Promise<MentionFinder> {
    const words = await predictor(runtime, weights, (tape) => {
      const { states, scores } = mentionNetwork(tape, layout, width);
      return { states, mentions: softmax(tape, scores) };
    });
    const edges = await predictor(runtime, weights, (tape) => {
      const states = tape.input('states', width);
      const likely = (kind: EdgeKind) => softmax(tape, edgeScores(tape, states, kind));
      return { first: likely('first'), last: likely('last') };
    });
    return new MentionFinder(layout, width, words, edges);
  }

  /** The words that `accepts`, in order. */
  async find(
    block: readonly Reading[],
    conventions: number,
    accepts: (confidence: number, word: WordInReading) => boolean,
  ): Promise<FoundMention[]> {
    const { states, mentions } = await this.words.run(wordFeeds(block, this.layout, conventions));
    const anchors = wordsIn(block)
      .map((word, row) => ({ ...word, confidence: mentions[2 * row + 1] }))
      .filter((word) => accepts(word.confidence, word));
    if (anchors.length === 0) return [];
    const [firsts, lasts] = (['first', 'last'] as const).map((kind) => anchors.map((anchor) => edgesOf(anchor, kind)));
    const probabilities = await this.edges.run({
      states: matrix(states, this.width),
      ...edgeFeeds(block, firsts.flat(), 'first'),
      ...edgeFeeds(block, lasts.flat(), 'last'),
    });
    const likeliest = (edges: (Edge | undefined)[], kind: EdgeKind, row: number): [number, number][] =>
      edges
        .flatMap((edge, step): [number, number][] =>
          edge && canBound(edge) ? [[edge.word, probabilities[kind][row * EDGE_KINDS[kind].reach + step]]] : [],
        )
        .sort(([, a], [, b]) => b - a)
        .slice(0, EDGES_KEPT);
    const found = anchors.map((anchor, row): FoundMention => {
      const ends = likeliest(lasts[row], 'last', row);
      const spans = likeliest(firsts[row], 'first', row)
        .flatMap(([first, starting]) => ends.map(([last, ending]) => ({ first, last, probability: starting * ending })))
        .sort((a, b) => b.probability - a.probability);
      return { ...anchor, first: anchor.word, last: anchor.word, spans: spans.slice(0, SPANS_KEPT) };
    });
    for (const neighbours of groupBy(found, ({ reading }) => reading).values()) settleSpans(neighbours);
    return found;
  }

  async close(): Promise<void> {
    await Promise.all([this.words.close(), this.edges.close()]);
  }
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
