import type { DocumentPair } from '../document/alignment.ts';
import { confidenceField } from '../document/confidence.ts';
import type { Entity, Mention, Node } from '../document/model.ts';
import { isEmptyNode } from '../document/node.ts';
import { type Chain, targetEntities } from './assembly.ts';
import { chainOrder } from './chain-order.ts';
import { LinkIndex } from './links.ts';
import type { LossReason, Outcome, Projected } from './outcome.ts';

/** Novák 2018, Algorithm 1. A mention is its head. The comments give the algorithm's lines. */
export function projectByPaper(pair: DocumentPair): Projected {
  const links = new LinkIndex(pair);
  const projected = new Map<Node, { chain: Entity; mention: Mention }>();
  const chains: Chain[] = [];
  const outcomes: Outcome[] = [];
  const splitAnaphors = new Map<Mention, readonly Mention[]>();

  const getAligned = (srcMentions: readonly Mention[]): { chain: Entity; mention: Mention }[] =>
    srcMentions.flatMap(({ head }) => links.counterparts(head).flatMap((node) => projected.get(node) ?? []));

  for (const srcChain of pair.source.entities) {
    const mentions: Mention[] = [];
    let trgLastAnte: Mention | undefined;
    for (const { mention: srcMention, antecedents: srcAntes } of chainOrder(srcChain)) {
      const origin = { source: 0, entity: srcChain, mention: srcMention };
      const counterparts = interlink(links, srcMention.head, projected); // 5
      if (counterparts.length === 0) {
        outcomes.push({ ...origin, reason: lossReason(links, srcMention.head) });
        continue;
      }
      const trgMention = counterparts[counterparts.length - 1];
      const trgAntes = getAligned(srcAntes) // 7, 8
        .filter(({ chain }) => chain === srcChain)
        .map(({ mention }) => mention);
      const antecedents = trgAntes.length > 0 ? trgAntes : trgLastAnte ? [trgLastAnte] : []; // 9 to 14
      linkCounterparts(counterparts, antecedents);
      if (srcAntes.length > 1) splitAnaphors.set(trgMention, srcAntes);
      trgLastAnte = trgMention; // 15

      for (const mention of counterparts) projected.set(mention.head, { chain: srcChain, mention });
      mentions.push(...counterparts);
      const reason = isEmptyNode(srcMention.head) && isEmptyNode(trgMention.head) ? 'zero-paired' : 'aligned';
      outcomes.push({
        ...origin,
        reason,
        counterparts,
        confidence: linkProbability(links, srcMention.head, trgMention.head),
      });
    }
    chains.push({ origins: [srcChain], mentions });
  }
  // Split antecedents lie in other chains, which may come later.
  for (const [trgMention, srcAntes] of splitAnaphors) {
    const trgAntes = getAligned(srcAntes).map(({ mention }) => mention);
    trgMention.antecedents = [...new Set([...(trgMention.antecedents ?? []), ...trgAntes])].filter(
      (ante) => ante !== trgMention,
    );
  }
  return { target: { ...pair.target, entities: targetEntities(pair.target, chains, outcomes) }, outcomes };
}

/** GetAlignedAndInterlink: a mention for each counterpart that is in no chain yet. */
function interlink(links: LinkIndex, head: Node, taken: ReadonlyMap<Node, unknown>): Mention[] {
  return links
    .counterparts(head)
    .filter((node) => !taken.has(node))
    .map((node) => ({
      nodes: [node],
      head: node,
      headOrigin: 'given',
      fields: confidenceField(linkProbability(links, head, node)),
    }));
}

/** Each counterpart points to the next, and the last one, which stands for the mention, to its antecedents. */
function linkCounterparts(counterparts: readonly Mention[], antecedents: readonly Mention[]): void {
  for (const [position, mention] of counterparts.entries()) {
    mention.antecedents = position + 1 < counterparts.length ? [counterparts[position + 1]] : antecedents;
  }
}

export function linkProbability(links: LinkIndex, source: Node, target: Node): number {
  return links.from(source).find((link) => link.target === target)?.probability ?? 0;
}

export function lossReason(links: LinkIndex, head: Node): LossReason {
  if (links.from(head).length > 0) return 'shared-head';
  if (!links.isTranslated(head)) return 'untranslated';
  return isEmptyNode(head) ? 'zero-unpaired' : 'unaligned';
}
