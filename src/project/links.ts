import type { Bead, DocumentPair, Link } from '../document/alignment.ts';
import type { Node } from '../document/model.ts';
import { compareNodes } from '../document/node.ts';
import { BoundedCache } from '../support/bounded-cache.ts';
import { append } from '../support/collections.ts';

/** An index of all beads of a long document would outweigh the document itself. */
const INDEXED_BEADS = 256;
const NO_LINKS: readonly Link[] = [];

/** Some links of one bead, by the node of one side. */
class BeadLinks {
  /** By sentence within the bead, then by `ord`. */
  private readonly ofWords: (Link[] | undefined)[][] = [];
  private ofEmptyNodes: Map<Node, Link[]> | undefined;
  private readonly start: number;

  constructor(pair: DocumentPair, bead: Bead, side: 'source' | 'target', lists: readonly (readonly Link[])[]) {
    this.start = bead[side].start;
    for (let index = this.start; index < bead[side].end; index++)
      this.ofWords.push(new Array(pair[side].sentences[index].words.length + 1));
    for (const links of lists) for (const link of links) this.add(side === 'source' ? link.source : link.target, link);
  }

  private add(node: Node, link: Link): void {
    if (node.emptyOrd > 0) {
      this.ofEmptyNodes ??= new Map();
      append(this.ofEmptyNodes, node, link);
      return;
    }
    const row = this.ofWords[node.sentence - this.start];
    const known = row[node.ord];
    if (known) known.push(link);
    else row[node.ord] = [link];
  }

  of(node: Node): readonly Link[] {
    const links = node.emptyOrd > 0 ? this.ofEmptyNodes?.get(node) : this.ofWords[node.sentence - this.start][node.ord];
    return links ?? NO_LINKS;
  }
}

/** The links that end in the nodes of one side. */
class LinksByNode {
  private readonly beads: Bead[] = [];
  private readonly indexes: BoundedCache<Bead, { chosen: BeadLinks; possible: BeadLinks }>;
  private latest: { bead: Bead; chosen: BeadLinks; possible: BeadLinks } | undefined;

  constructor(pair: DocumentPair, side: 'source' | 'target') {
    for (const bead of pair.beads) {
      for (let sentence = bead[side].start; sentence < bead[side].end; sentence++) this.beads[sentence] = bead;
    }
    this.indexes = new BoundedCache(INDEXED_BEADS, (bead) => {
      const { links, alternatives } = bead;
      const chosen = new BeadLinks(pair, bead, side, [links]);
      const possible = alternatives.length > 0 ? new BeadLinks(pair, bead, side, [links, alternatives]) : chosen;
      return { chosen, possible };
    });
  }

  beadOf(node: Node): Bead {
    return this.beads[node.sentence];
  }

  around(node: Node): { chosen: BeadLinks; possible: BeadLinks } {
    const bead = this.beads[node.sentence];
    if (this.latest?.bead !== bead) this.latest = { bead, ...this.indexes.get(bead) };
    return this.latest;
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
    for (let index = start; index < end; index++) if (this.pair.target.sentences[index].words.length > 0) return true;
    return false;
  }

  from(source: Node): readonly Link[] {
    return this.bySource.around(source).chosen.of(source);
  }

  into(target: Node): readonly Link[] {
    return this.byTarget.around(target).chosen.of(target);
  }

  /** The chosen links, then those that the aligner only found possible. */
  possibleFrom(source: Node): readonly Link[] {
    return this.bySource.around(source).possible.of(source);
  }

  possibleInto(target: Node): readonly Link[] {
    return this.byTarget.around(target).possible.of(target);
  }

  /** The target nodes that a source node is linked with, in order. */
  counterparts(source: Node): Node[] {
    const targets = this.from(source).map((link) => link.target);
    return targets.length > 1 ? [...new Set(targets)].sort(compareNodes) : targets;
  }
}
