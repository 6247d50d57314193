import type { DocumentPair, Link } from '../../document/alignment.ts';
import type { Mention, Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { increment } from '../../support/collections.ts';
import { LinkIndex } from '../links.ts';
import { Side } from './side.ts';

/** A document pair, indexed for the refined method. */
export interface Context {
  links: LinkIndex;
  source: Side;
  target: Side;
}

export function contextOf(pair: DocumentPair): Context {
  return { links: new LinkIndex(pair), source: new Side(pair.source), target: new Side(pair.target) };
}

/** What the alignment says about target words, seen from one source mention. */
export class Evidence {
  readonly words: readonly Node[];
  /** For each target word, how strongly it is linked with the mention. */
  readonly anchors: Map<Node, number> = new Map();
  private readonly members: ReadonlySet<Node>;

  constructor(
    readonly context: Context,
    readonly mention: Mention,
  ) {
    this.words = mention.nodes.filter((node) => !isEmptyNode(node));
    this.members = new Set(mention.nodes);
    for (const word of this.words) {
      for (const { target, probability } of context.links.possibleFrom(word))
        increment(this.anchors, target, probability);
    }
  }

  has(source: Node): boolean {
    return this.members.has(source);
  }

  /** From 0 to 1: the word translates a part of the mention. */
  inside(target: Node | undefined): number {
    return target ? Math.min(1, this.anchors.get(target) ?? 0) : 0;
  }

  /** From 0 to 1: the word translates something else. `counts` narrows the source words that count. */
  outside(target: Node | undefined, counts: (source: Node) => boolean = () => true): number {
    if (!target) return 0;
    return strength(this.context.links.possibleInto(target), ({ source }) => !this.has(source) && counts(source));
  }

  /** From 0 to 1: the two words are linked. */
  link(source: Node | undefined, target: Node | undefined): number {
    return source && target ? strength(this.context.links.possibleFrom(source), (link) => link.target === target) : 0;
  }

  /** Whether the aligner chose a link between the mention and one of these words. */
  isAlignedWith(targets: readonly Node[]): boolean {
    return targets.some((target) => this.context.links.into(target).some(({ source }) => this.has(source)));
  }
}

function strength(links: readonly Link[], counts: (link: Link) => boolean): number {
  let total = 0;
  for (const link of links) if (counts(link)) total += link.probability;
  return Math.min(1, total);
}
