import type { Bead, DocumentPair, Link } from '../document/alignment.ts';
import type { Node } from '../document/model.ts';
import { compareNodes } from '../document/node.ts';
import { append } from '../support/collections.ts';

/** A document pair's links, looked up by node. */
export class LinkIndex {
  private readonly chosen = new Map<Node, Link[]>();
  private readonly alternatives = new Map<Node, Link[]>();
  private readonly chosenInto = new Map<Node, Link[]>();
  private readonly alternativesInto = new Map<Node, Link[]>();
  private readonly beads: Bead[] = [];

  constructor(readonly pair: DocumentPair) {
    for (const bead of pair.beads) {
      for (let sentence = bead.source.start; sentence < bead.source.end; sentence++) this.beads[sentence] = bead;
      for (const link of bead.links) {
        append(this.chosen, link.source, link);
        append(this.chosenInto, link.target, link);
      }
      for (const link of bead.alternatives) {
        append(this.alternatives, link.source, link);
        append(this.alternativesInto, link.target, link);
      }
    }
  }

  beadOf(source: Node): Bead {
    return this.beads[source.sentence];
  }

  /** Whether the sentence of a source node has any words opposite it. */
  isTranslated(source: Node): boolean {
    const { start, end } = this.beadOf(source).target;
    return this.pair.target.sentences.slice(start, end).some(({ words }) => words.length > 0);
  }

  from(source: Node): readonly Link[] {
    return this.chosen.get(source) ?? [];
  }

  into(target: Node): readonly Link[] {
    return this.chosenInto.get(target) ?? [];
  }

  /** The chosen links, then those that the aligner only found possible. */
  possibleFrom(source: Node): readonly Link[] {
    return [...this.from(source), ...(this.alternatives.get(source) ?? [])];
  }

  possibleInto(target: Node): readonly Link[] {
    return [...this.into(target), ...(this.alternativesInto.get(target) ?? [])];
  }

  /** The target nodes that a source node is linked with, in order. */
  counterparts(source: Node): Node[] {
    return [...new Set(this.from(source).map((link) => link.target))].sort(compareNodes);
  }
}
