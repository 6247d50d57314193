import type { DocumentPair, Link } from '../../document/alignment.ts';
import type { Entity, Mention, Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import type { Resolution } from '../../document/resolution.ts';
import type { Pronoun } from '../../languages/language.ts';
import { increment } from '../../support/collections.ts';
import { LinkIndex } from '../links.ts';
import { ClassifiedText } from './classified-text.ts';
import { ResolverIndex } from './resolver-index.ts';

/** A document pair, indexed for the refined method. */
export interface IndexedPair {
  links: LinkIndex;
  source: ClassifiedText;
  target: ClassifiedText;
  /** What the target's own resolver found. With it, both sides have trees. */
  resolved?: ResolverIndex;
}

export function indexPair(pair: DocumentPair, targetResolution?: Resolution): IndexedPair {
  const links = new LinkIndex(pair);
  const resolved = targetResolution && new ResolverIndex(targetResolution, links);
  return { links, source: new ClassifiedText(pair.source), target: new ClassifiedText(pair.target), resolved };
}

/** What the alignment says about target words, seen from one source mention. */
export class Evidence {
  readonly words: readonly Node[];
  /** The ways to read the mention as a pronoun; none for a phrase. */
  readonly readings: readonly Pronoun[];
  /** For each target word, how strongly it is linked with the mention. */
  readonly anchors: Map<Node, number> = new Map();
  /** Only for a mention with gaps or empty nodes; any other is told by its ends. */
  private readonly members: ReadonlySet<Node> | undefined;

  constructor(
    readonly pair: IndexedPair,
    readonly mention: Mention,
    readonly entity?: Entity | undefined,
  ) {
    const { nodes } = mention;
    this.words = nodes.some(isEmptyNode) ? nodes.filter((node) => !isEmptyNode(node)) : nodes;
    this.readings = this.words.length === 1 ? pair.source.possibleReadings(this.words[0]) : [];
    const isPlainRun = this.words === nodes && nodes[nodes.length - 1].ord - nodes[0].ord + 1 === nodes.length;
    this.members = isPlainRun ? undefined : new Set(nodes);
    for (const word of this.words) {
      for (const { target, probability } of pair.links.possibleFrom(word)) increment(this.anchors, target, probability);
    }
  }

  get isPronoun(): boolean {
    return this.readings.length > 0;
  }

  has(source: Node): boolean {
    if (this.members) return this.members.has(source);
    const { sentence, ord } = this.words[0];
    const offset = source.ord - ord;
    return source.sentence === sentence && offset >= 0 && offset < this.words.length && this.words[offset] === source;
  }

  /** From 0 to 1: the word translates a part of the mention. */
  inside(target: Node | undefined): number {
    return target ? Math.min(1, this.anchors.get(target) ?? 0) : 0;
  }

  /** From 0 to 1: the word translates something else. `counts` narrows the source words that count. */
  outside(target: Node | undefined, counts?: (source: Node) => boolean): number {
    let total = 0;
    for (const { source, probability } of target ? this.pair.links.possibleInto(target) : NO_LINKS) {
      if (!this.has(source) && (!counts || counts(source))) total += probability;
    }
    return Math.min(1, total);
  }

  /** From 0 to 1: the two words are linked. */
  link(source: Node | undefined, target: Node | undefined): number {
    let total = 0;
    for (const link of source && target ? this.pair.links.possibleFrom(source) : NO_LINKS) {
      if (link.target === target) total += link.probability;
    }
    return Math.min(1, total);
  }

  /** Whether the aligner chose a link between the mention and one of these words. */
  isAlignedWith(targets: readonly Node[]): boolean {
    return targets.some((target) => this.pair.links.into(target).some(({ source }) => this.has(source)));
  }
}

const NO_LINKS: readonly Link[] = [];
