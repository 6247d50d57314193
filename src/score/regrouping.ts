import type { Document, Entity, Mention, Node, Sentence } from '../document/model.ts';
import { append } from '../support/collections.ts';

export interface AnnotatedSentence {
  sentence: Sentence;
  mentions: { entity: Entity; mention: Mention }[];
}

/** The sentences that have words, each with its mentions. */
export function annotatedSentences(document: Document): AnnotatedSentence[] {
  const annotated = document.sentences.map((sentence): AnnotatedSentence => ({ sentence, mentions: [] }));
  for (const entity of document.entities) {
    for (const mention of entity.mentions) annotated[mention.head.sentence].mentions.push({ entity, mention });
  }
  return annotated.filter(({ sentence }) => sentence.words.length > 0);
}

/** One document from sentences of any documents. Links that leave these sentences are cut. */
export function joinSentences({ id, index, file }: Document, parts: readonly AnnotatedSentence[]): Document {
  const moved = new Map<Mention, Mention>();
  const chains = new Map<Entity, Mention[]>();
  const sentences = parts.map(({ sentence, mentions }, position) => {
    const copies = new Map(sentence.nodes.map((node) => [node, { ...node, sentence: position }]));
    const copyOf = (node: Node): Node => copies.get(node) ?? node;
    for (const { entity, mention } of mentions) {
      const copy = { ...mention, nodes: mention.nodes.map(copyOf), head: copyOf(mention.head) };
      moved.set(mention, copy);
      append(chains, entity, copy);
    }
    return { ...sentence, words: sentence.words.map(copyOf), nodes: sentence.nodes.map(copyOf) };
  });
  for (const copy of moved.values()) {
    copy.antecedents = copy.antecedents?.flatMap((antecedent) => moved.get(antecedent) ?? []);
  }
  const entities = [...chains].map(([entity, mentions]) => ({ id: entity.id, type: entity.type, mentions }));
  return { id, index, file, sentences, entities };
}
