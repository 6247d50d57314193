import type { Document, Entity, Mention } from './model.ts';
import { compareNodes, isEmptyNode } from './node.ts';

/** The values that CorefUD allows for `Entity.type`. */
export const ENTITY_TYPES: readonly string[] =
  'person place organization animal plant object substance time number abstract event other'.split(' ');

/** By first node, then last node, then length. */
export function compareMentions(a: Pick<Mention, 'nodes'>, b: Pick<Mention, 'nodes'>): number {
  return (
    compareNodes(a.nodes[0], b.nodes[0]) ||
    compareNodes(a.nodes[a.nodes.length - 1], b.nodes[b.nodes.length - 1]) ||
    a.nodes.length - b.nodes.length
  );
}

export function isZero(mention: Mention): boolean {
  return isEmptyNode(mention.head);
}

export function mentionsOf(document: Document): Mention[] {
  return document.entities.flatMap((entity) => entity.mentions);
}

export function mentionText(mention: Mention): string {
  const words = mention.nodes.filter((node) => !isEmptyNode(node));
  return words.length > 0 ? words.map((word) => word.form).join(' ') : '∅';
}

/** The stated antecedents of an entity's mention or, where the format has only chains, the mention before it. */
export function antecedentsOf(entity: Entity, position: number): readonly Mention[] {
  return entity.mentions[position].antecedents ?? (position > 0 ? [entity.mentions[position - 1]] : []);
}

/** Made from the document's place in the whole input, so that shards agree. `position` counts from 0. */
export function entityId(document: Pick<Document, 'index'>, position: number): string {
  return `d${document.index + 1}.e${position + 1}`;
}

/** Entities from groups of mentions in any order. Empty groups are left out. */
export function entitiesFrom(
  document: Pick<Document, 'index'>,
  groups: Iterable<{ mentions: readonly Mention[]; type?: string }>,
): Entity[] {
  return [...groups]
    .filter(({ mentions }) => mentions.length > 0)
    .map(({ mentions, type = '' }) => ({ type, mentions: mentions.toSorted(compareMentions) }))
    .sort((a, b) => compareMentions(a.mentions[0], b.mentions[0]))
    .map((entity, position) => ({ id: entityId(document, position), ...entity }));
}

/** The same sentences and nodes, without annotation. */
export function withoutCoreference(document: Document): Document {
  return { ...document, entities: [], resolution: undefined };
}
