import type { Bead, DocumentPair, Link } from '../document/alignment.ts';
import type { Node } from '../document/model.ts';
import { compareNodes } from '../document/node.ts';
import { BoundedCache } from '../support/bounded-cache.ts';
import { groupBy } from '../support/collections.ts';

/** An index of all beads would outweigh the document itself. */
const INDEXED_BEADS = 4;
const NO_LINKS: readonly Link[] = [];

type Indexes = BoundedCache<Bead, Map<Node, Link[]>>;

/** The links that end in the nodes of one side. */
class LinksByNode {
  private readonly beads: Bead[] = [];
  private readonly indexes: Record<'chosen' | 'possible', Indexes>;

  constructor(pair: DocumentPair, side: 'source' | 'target') {
    for (const bead of pair.beads) {
      for (let sentence = bead[side].start; sentence < bead[side].end; sentence++) this.beads[sentence] = bead;
    }
    const indexed = (linksOf: (bead: Bead) => readonly Link[]): Indexes =>
      new BoundedCache(INDEXED_BEADS, (bead) => groupBy(linksOf(bead), (link) => link[side]));
    this.indexes = {
      chosen: indexed(({ links }) => links),
      possible: indexed(({ links, alternatives }) => [...links, ...alternatives]),
    };
  }

  beadOf(node: Node): Bead {
    return this.beads[node.sentence];
  }

  of(node: Node, kind: 'chosen' | 'possible'): readonly Link[] {
    return this.indexes[kind].get(this.beadOf(node)).get(node) ?? NO_LINKS;
  }
}

/** A document pair's links, looked up by node. */
export class LinkIndex {
  private readonly bySource: LinksByNode;
  private readonly byTarget: LinksByNode;

  constructor(readonly pair: DocumentPair) {
    this.bySource = new LinksByNode(pair, 'source');
    this.byTarget = new LinksByNode(pair, 'target');
  }

  beadOf(source: Node): Bead {
    return this.bySource.beadOf(source);
  }

  /** Whether the sentence of a source node has any words opposite it. */
  isTranslated(source: Node): boolean {
    const { start, end } = this.beadOf(source).target;
    return this.pair.target.sentences.slice(start, end).some(({ words }) => words.length > 0);
  }

  from(source: Node): readonly Link[] {
    return this.bySource.of(source, 'chosen');
  }

  into(target: Node): readonly Link[] {
    return this.byTarget.of(target, 'chosen');
  }

  /** The chosen links, then those that the aligner only found possible. */
  possibleFrom(source: Node): readonly Link[] {
    return this.bySource.of(source, 'possible');
  }

  possibleInto(target: Node): readonly Link[] {
    return this.byTarget.of(target, 'possible');
  }

  /** The target nodes that a source node is linked with, in order. */
  counterparts(source: Node): Node[] {
    return [...new Set(this.from(source).map((link) => link.target))].sort(compareNodes);
  }
}
