import type { Document, Entity, Mention } from '../../../document/model.ts';
import { compareNodes, nodeId } from '../../../document/node.ts';
import { nodesBetween } from '../../../document/sentence.ts';
import { groupBy } from '../../../support/collections.ts';
import type { Dropped } from '../files/dropped.ts';

/**
 * The document as CorefUD allows it: no two mentions share a span, and those of one entity neither cross nor
 * interleave their parts. A mention that breaks this shrinks to its given head, or else is dropped.
 */
export function withLegalSpans(document: Document, dropped: Dropped): Document {
  const taken = new Set<string>();
  const copies = new Map<Entity, Entity>();
  let changed = false;
  // A span that is claimed twice stays with the larger entity.
  for (const entity of document.entities.toSorted((a, b) => b.mentions.length - a.mentions.length)) {
    const mentions: Mention[] = [];
    for (const neighbours of groupBy(entity.mentions, ({ head }) => head.sentence).values()) {
      const kept: Mention[] = [];
      for (const mention of neighbours) {
        const forms = mention.headOrigin === 'given' ? [mention, { ...mention, nodes: [mention.head] }] : [mention];
        const legal = forms.find(
          (form) => !taken.has(spanKey(form)) && !kept.some((other) => clash(document, form, other)),
        );
        changed ||= legal !== mention;
        if (!legal) dropped.add('mention that repeats or crosses another', 'mentions that repeat or cross another');
        else {
          if (legal !== mention) dropped.add('crossing span (its head stays)', 'crossing spans (their heads stay)');
          taken.add(spanKey(legal));
          kept.push(legal);
          mentions.push(legal);
        }
      }
    }
    if (mentions.length > 0) copies.set(entity, { ...entity, mentions });
  }
  if (!changed) return document;
  for (const copy of copies.values()) {
    copy.splitAntecedents &&= copy.splitAntecedents.flatMap((part) => copies.get(part) ?? []);
    copy.mentions = copy.mentions.map((mention) => ({
      ...mention,
      bridges: mention.bridges?.map((link) => ({
        ...link,
        antecedent: copies.get(link.antecedent) ?? link.antecedent,
      })),
    }));
  }
  return { ...document, entities: document.entities.flatMap((entity) => copies.get(entity) ?? []) };
}

function spanKey({ nodes, head }: Mention): string {
  return `${head.sentence} ${nodes.map(nodeId).join()}`;
}

function clash(document: Document, a: Mention, b: Mention): boolean {
  const [[aFirst, aLast], [bFirst, bLast]] = [a, b].map(({ nodes }) => [nodes[0], nodes[nodes.length - 1]]);
  if (compareNodes(aLast, bFirst) < 0 || compareNodes(bLast, aFirst) < 0) return false;
  const sentence = document.sentences[a.head.sentence];
  const hasGaps = nodesBetween(sentence, aFirst, aLast).length > a.nodes.length;
  if (hasGaps && nodesBetween(sentence, bFirst, bLast).length > b.nodes.length) return true;
  const inA = new Set(a.nodes);
  const shared = b.nodes.filter((node) => inA.has(node)).length;
  return shared > 0 && shared < Math.min(a.nodes.length, b.nodes.length);
}
