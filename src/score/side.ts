import { compareMentions } from '../document/coreference.ts';
import type { Document, Entity, Mention, Node } from '../document/model.ts';
import { append } from '../support/collections.ts';

/** A mention of the key or of the response, with its nodes as numbers that both sides share. */
export interface ScoredMention {
  mention: Mention;
  /** The index of its entity in its side, and its own index in that entity. */
  entity: number;
  position: number;
  /** Counts only sentences with words. */
  sentence: number;
  nodes: number[];
  head: number;
  span: string;
  /** The same for equal mentions: the span and, under head matching, the head. */
  identity: string;
  /** Its counterpart on the other side. */
  partner?: ScoredMention;
}

export interface ScoredSide {
  /** The annotation behind `entities`, index for index. */
  sources: Entity[];
  entities: ScoredMention[][];
  mentions: ScoredMention[];
  /** Equal mentions of different entities, in entity order, by identity. */
  copies: Map<string, ScoredMention[]>;
}

interface SentenceStart {
  sentence: number;
  wordsBefore: number;
}

/** Gives each empty node a negative number by its place. One instance serves the key and the response. */
export class EmptyNodeNumbers {
  private readonly numbers = new Map<string, number>();

  of(sentence: number, { ord, emptyOrd }: Node): number {
    const place = `${sentence} ${ord}.${emptyOrd}`;
    const number = this.numbers.get(place) ?? -this.numbers.size - 1;
    this.numbers.set(place, number);
    return number;
  }
}

/** Drops equal mentions within an entity and then, unless they are kept, singletons. */
export function sideOf(
  document: Document,
  emptyNodes: EmptyNodeNumbers,
  { headsCount, singletons }: { headsCount: boolean; singletons: boolean },
): ScoredSide {
  const starts = sentenceStarts(document);
  const side: ScoredSide = { sources: [], entities: [], mentions: [], copies: new Map() };
  const fewest = singletons ? 1 : 2;
  for (const source of document.entities.filter(({ mentions }) => mentions.length >= fewest).sort(compareEntities)) {
    const distinct = new Map<string, ScoredMention>();
    for (const mention of source.mentions) {
      const start = starts[mention.head.sentence];
      const nodes: number[] = [];
      for (const node of mention.nodes) nodes.push(numberOf(node, starts[node.sentence], emptyNodes));
      const head = numberOf(mention.head, start, emptyNodes);
      const span = spanKey(nodes);
      const identity = headsCount ? `${span}:${head}` : span;
      if (distinct.has(identity)) continue;
      const entity = side.entities.length;
      const position = distinct.size;
      const { sentence } = start;
      distinct.set(identity, { mention, entity, position, sentence, nodes, head, span, identity, partner: undefined });
    }
    if (distinct.size < fewest) continue;
    side.sources.push(source);
    side.entities.push([...distinct.values()]);
    for (const mention of distinct.values()) {
      side.mentions.push(mention);
      append(side.copies, mention.identity, mention);
    }
  }
  return side;
}

function numberOf(node: Node, { sentence, wordsBefore }: SentenceStart, emptyNodes: EmptyNodeNumbers): number {
  return node.emptyOrd > 0 ? emptyNodes.of(sentence, node) : wordsBefore + node.ord;
}

function spanKey(nodes: readonly number[]): string {
  const isRun = nodes.every((node, offset) => node === nodes[0] + offset);
  return isRun ? `${nodes[0]}+${nodes.length}` : nodes.join();
}

function compareEntities(a: Entity, b: Entity): number {
  return compareMentions(a.mentions[0], b.mentions[0]) || (a.id < b.id ? -1 : 1);
}

function sentenceStarts({ sentences }: Document): SentenceStart[] {
  const starts: SentenceStart[] = [];
  let sentence = 0;
  let wordsBefore = 0;
  for (const { words } of sentences) {
    starts.push({ sentence, wordsBefore });
    if (words.length > 0) sentence++;
    wordsBefore += words.length;
  }
  return starts;
}
