import type { Encoder } from '../../encoder/encoder.ts';
import type { Layout } from '../../encoder/layout.ts';
import type { Head } from '../../learn/neural/head-file.ts';
import { softmax } from '../../learn/neural/operations.ts';
import { matrix, type Program, predictor } from '../../learn/neural/program.ts';
import { append, groupBy } from '../../support/collections.ts';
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
          edge ? [[edge.word, probabilities[kind][row * EDGE_KINDS[kind].reach + step]]] : [],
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

/** The surer mentions of a sentence choose first. One with no span left keeps its one word. */
function settleSpans(mentions: readonly FoundMention[]): void {
  const coveringWord = new Map<number, Span[]>();
  const sureness = ({ confidence, spans }: FoundMention): number => confidence * (1 + spans[0].probability / 4);
  for (const mention of mentions.toSorted((a, b) => sureness(b) - sureness(a))) {
    const { first, last } =
      mention.spans.find((span) =>
        [span.first, span.last].every((word) => !coveringWord.get(word)?.some((taken) => clash(span, taken))),
      ) ?? mention;
    Object.assign(mention, { first, last });
    for (let word = first; word <= last; word++) append(coveringWord, word, mention);
  }
}

/** For spans that overlap: whether they are equal, or neither holds the other. */
function clash(a: Span, b: Span): boolean {
  return (a.first === b.first && a.last === b.last) || (a.first - b.first) * (a.last - b.last) > 0;
}
