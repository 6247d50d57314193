import { append } from '../support/collections.ts';
import { entityId } from './coreference.ts';
import type { Document, Entity, Mention, Node, Sentence } from './model.ts';
import { segmentRanges } from './segments.ts';

/** A document's id, and how many segments it has. */
export interface Outline {
  id: string;
  size: number;
}

/** Cuts a document into consecutive ones. An entity that spans a cut becomes one entity on each side. */
export function* cutDocument(whole: Document, outlines: readonly Outline[]): Generator<Document> {
  const mentionsIn = new Map<number, [Entity, Mention][]>();
  for (const entity of whole.entities) {
    for (const mention of entity.mentions) append(mentionsIn, mention.head.sentence, [entity, mention]);
  }
  const firsts = segmentRanges(whole).map(({ start }) => start);
  let segments = 0;
  for (const [index, { id, size }] of outlines.entries()) {
    const [start, end] = [segments, segments + size].map((segment) => firsts[segment] ?? whole.sentences.length);
    const copies = new Map<Node, Node>();
    const sentences = whole.sentences.slice(start, end).map((sentence, at) => moved(sentence, at, copies));
    const mentions = sentences.flatMap((_, at) => mentionsIn.get(start + at) ?? []);
    const entities = movedEntities(index, mentions, (node) => copies.get(node) as Node);
    yield { id, index, file: whole.file, language: whole.language, sentences, entities };
    segments += size;
  }
}

function moved(sentence: Sentence, index: number, copies: Map<Node, Node>): Sentence {
  const nodes = sentence.nodes.map((node) => {
    const copy = { ...node, sentence: index };
    copies.set(node, copy);
    return copy;
  });
  return { ...sentence, nodes, words: nodes.filter((node) => node.emptyOrd === 0) };
}

function movedEntities(index: number, members: readonly [Entity, Mention][], copyOf: (node: Node) => Node): Entity[] {
  const entities = new Map<Entity, Entity & { mentions: Mention[] }>();
  const mentions = new Map<Mention, Mention>();
  for (const [entity, mention] of members) {
    const part = entities.get(entity) ?? { id: entityId({ index }, entities.size), type: entity.type, mentions: [] };
    const copy = { ...mention, nodes: mention.nodes.map(copyOf), head: copyOf(mention.head) };
    part.mentions.push(copy);
    entities.set(entity, part);
    mentions.set(mention, copy);
  }
  for (const mention of mentions.values()) {
    mention.antecedents &&= mention.antecedents.flatMap((antecedent) => mentions.get(antecedent) ?? []);
    mention.bridges &&= mention.bridges.flatMap(({ antecedent, relation }) => {
      const part = entities.get(antecedent);
      return part ? { antecedent: part, relation } : [];
    });
  }
  for (const [entity, part] of entities) {
    const antecedents = entity.splitAntecedents?.flatMap((antecedent) => entities.get(antecedent) ?? []) ?? [];
    if (antecedents.length > 1) part.splitAntecedents = antecedents;
  }
  return [...entities.values()];
}
