import type { Bead, DocumentPair, Link } from '../document/alignment.ts';
import type { Node } from '../document/model.ts';
import { compareNodes } from '../document/node.ts';
import { BoundedCache } from '../support/bounded-cache.ts';
import { groupBy } from '../support/collections.ts';

/** An index of all beads would outweigh the document itself. */
const INDEXED_BEADS = 4;
const NO_LINKS: readonly Link[] = [];

/** The links that end in the nodes of one side. */
class LinksByNode {
  readonly beads: Bead[] = [];
  private readonly indexes: BoundedCache<Bead, Map<Node, Link[]>>;

  constructor(pair: DocumentPair, side: 'source' | 'target', linksOf: (bead: Bead) => readonly Link[]) {
    for (const bead of pair.beads) {
      for (let sentence = bead[side].start; sentence < bead[side].end; sentence++) this.beads[sentence] = bead;
    }
    this.indexes = new BoundedCache(INDEXED_BEADS, (bead) => groupBy(linksOf(bead), (link) => link[side]));
  }

  of(node: Node): readonly Link[] {
    return this.indexes.get(this.beads[node.sentence]).get(node) ?? NO_LINKS;
  }
}

/** A document pair's links, looked up by node. */
export class LinkIndex {
  private readonly chosen: Record<'source' | 'target', LinksByNode>;
  private readonly possible: Record<'source' | 'target', LinksByNode>;

  constructor(readonly pair: DocumentPair) {
    const indexed = (linksOf: (bead: Bead) => readonly Link[]): typeof this.chosen => ({
      source: new LinksByNode(pair, 'source', linksOf),
      target: new LinksByNode(pair, 'target', linksOf),
    });
    this.chosen = indexed(({ links }) => links);
    this.possible = indexed(({ links, alternatives }) => [...links, ...alternatives]);
  }

  beadOf(source: Node): Bead {
    return this.chosen.source.beads[source.sentence];
  }

  /** Whether the sentence of a source node has any words opposite it. */
  isTranslated(source: Node): boolean {
    const { start, end } = this.beadOf(source).target;
    return this.pair.target.sentences.slice(start, end).some(({ words }) => words.length > 0);
  }

  from(source: Node): readonly Link[] {
    return this.chosen.source.of(source);
  }

  into(target: Node): readonly Link[] {
    return this.chosen.target.of(target);
  }

  /** The chosen links, then those that the aligner only found possible. */
  possibleFrom(source: Node): readonly Link[] {
    return this.possible.source.of(source);
  }

  possibleInto(target: Node): readonly Link[] {
    return this.possible.target.of(target);
  }

  /** The target nodes that a source node is linked with, in order. */
  counterparts(source: Node): Node[] {
    return [...new Set(this.from(source).map((link) => link.target))].sort(compareNodes);
  }
}
