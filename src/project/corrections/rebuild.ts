import { compareMentions, mentionsOf } from '../../document/coreference.ts';
import type { Document, Entity, Mention, Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { groupBy } from '../../support/collections.ts';

/**
 * The target with each mention in its entity. Entities and mentions are changed in place, which keeps the
 * bridging links and split antecedents between them.
 */
export function regrouped(
  target: Document,
  entityOf: ReadonlyMap<Mention, Entity>,
  changed: ReadonlySet<Entity>,
): Document {
  const groups = groupBy(entityOf.keys(), (mention) => entityOf.get(mention) as Entity);
  for (const [entity, mentions] of groups) {
    entity.mentions = mentions.sort(compareMentions);
    for (const mention of mentions) {
      // A correction names no direct antecedent, so a changed entity becomes a plain chain but for its split links.
      const left = mention.antecedents?.filter((one) => entityOf.has(one));
      const isSplit = left !== undefined && left.length > 1 && left.every((one) => entityOf.get(one) !== entity);
      mention.antecedents = changed.has(entity) && !isSplit ? undefined : left;
      mention.bridges &&= mention.bridges.filter(({ antecedent }) => antecedent !== entity);
    }
  }
  return { ...target, entities: [...groups.keys()].sort((a, b) => compareMentions(a.mentions[0], b.mentions[0])) };
}

/** The target without the empty nodes that projection made for mentions that are gone. */
export function withoutIdleZeros(target: Document, unannotated: Document): Document {
  const used = new Set(mentionsOf(target).flatMap(({ nodes, head }) => [nodes[0], head, nodes[nodes.length - 1]]));
  const idle = new Set<Node>();
  const sentences = target.sentences.map((sentence, index) => {
    const given = unannotated.sentences[index].nodes;
    if (given.length === sentence.nodes.length) return sentence;
    for (const [at, node] of [...sentence.nodes.entries()].reverse()) {
      const next = sentence.nodes[at + 1];
      // Empty nodes are numbered without gaps, so one that another follows must stay.
      const isLast = !next || !isEmptyNode(next) || idle.has(next);
      if (isEmptyNode(node) && isLast && !used.has(node) && !given.includes(node)) idle.add(node);
    }
    return { ...sentence, nodes: sentence.nodes.filter((node) => !idle.has(node)) };
  });
  if (idle.size === 0) return target;
  for (const mention of mentionsOf(target)) {
    Object.assign(mention, { nodes: mention.nodes.filter((node) => !idle.has(node)) });
  }
  return { ...target, sentences };
}
