import type { Bead, DocumentPair, Link, SentenceRange } from '../../document/alignment.ts';
import type { Document, Node } from '../../document/model.ts';
import { enhancedDependencies, isEmptyNode, nodeId } from '../../document/node.ts';
import { append } from '../../support/collections.ts';

interface Edge {
  /** Absent for the root. */
  governor: Node | undefined;
  relation: string;
}

/** Adds links between the empty nodes that both sides have and that hang on aligned governors. */
export function withZeroLinks(pair: DocumentPair): DocumentPair {
  const beads = pair.beads.map((bead) => {
    const added = zeroLinks(pair, bead);
    return added.length > 0 ? { ...bead, links: [...bead.links, ...added] } : bead;
  });
  return { ...pair, beads };
}

function zeroLinks({ source, target }: DocumentPair, bead: Bead): Link[] {
  const sources = emptyNodesIn(source, bead.source);
  const targets = sources.size > 0 ? emptyNodesIn(target, bead.target) : sources;
  if (targets.size === 0) return [];
  const linksFrom = new Map<Node | undefined, Link[]>();
  const record = (link: Link): void => {
    append(linksFrom, link.source, link);
    sources.delete(link.source);
    targets.delete(link.target);
  };
  bead.links.forEach(record);

  const added: Link[] = [];
  // An empty node may govern another, so each round can open the way for the next.
  for (let before = -1; before < added.length; ) {
    before = added.length;
    const offers = [...sources].flatMap(([from, fromEdges]) =>
      [...targets].map(([to, toEdges]) => ({ from, to, ...agreement(fromEdges, toEdges, linksFrom) })),
    );
    for (const { from, to, fit, probability } of offers.sort((a, b) => b.fit - a.fit)) {
      if (fit === 0 || !sources.has(from) || !targets.has(to)) continue;
      const link = { source: from, target: to, probability };
      record(link);
      added.push(link);
    }
  }
  return added;
}

function emptyNodesIn(document: Document, { start, end }: SentenceRange): Map<Node, Edge[]> {
  const edges = new Map<Node, Edge[]>();
  for (const { nodes, words } of document.sentences.slice(start, end)) {
    if (nodes.length === words.length) continue;
    const byId = new Map(nodes.map((node) => [nodeId(node), node]));
    for (const node of nodes.filter(isEmptyNode)) {
      edges.set(
        node,
        enhancedDependencies(node).map(({ parent, relation }) => ({ governor: byId.get(parent), relation })),
      );
    }
  }
  return edges;
}

/** The same relation counts most, then the same relation without its subtype. A subject pairs with a subject only. */
function relationFit(a: string, b: string): number {
  const [kindA, kindB] = [a.split(':')[0], b.split(':')[0]];
  if (kindA === kindB) return a === b ? 4 : 3;
  return kindA === 'nsubj' || kindB === 'nsubj' ? 0 : 1;
}

function agreement(
  from: readonly Edge[],
  to: readonly Edge[],
  linksFrom: ReadonlyMap<Node | undefined, readonly Link[]>,
): { fit: number; probability: number } {
  let fit = 0;
  let probability = 0;
  for (const a of from) {
    for (const b of to) {
      const link = linksFrom.get(a.governor)?.find(({ target }) => target === b.governor);
      if (!link && (a.governor || b.governor)) continue;
      fit += relationFit(a.relation, b.relation);
      probability = Math.max(probability, link?.probability ?? 1);
    }
  }
  return { fit: fit && fit / Math.max(from.length, to.length), probability };
}
