import type { Document, Node } from '../../document/model.ts';
import { compareNodes } from '../../document/node.ts';
import type { MentionCandidate } from '../../document/resolution.ts';
import { append, maxBy } from '../../support/collections.ts';
import type { Member } from './cluster.ts';

/** A word with less is no mention, and no candidate for an antecedent. */
export const LEAST_CONFIDENCE = 0.4;

/** A document's mentions, looked up by their places. */
export class Members {
  /** In the order of their heads. */
  readonly all: readonly Member[];
  private readonly byCandidate = new Map<MentionCandidate, Member>();
  private readonly byHead = new Map<Node, Member[]>();
  private readonly bySentence = new Map<number, Member[]>();

  /** `replaced` are the candidates that others now stand for. */
  constructor(
    readonly document: Document,
    members: readonly Member[],
    replaced: ReadonlyMap<MentionCandidate, MentionCandidate>,
  ) {
    // A coordination comes after its first conjunct, whose head it shares.
    this.all = members.toSorted(
      ({ mention: a }, { mention: b }) => compareNodes(a.head, b.head) || a.nodes.length - b.nodes.length,
    );
    for (const member of this.all) {
      this.byCandidate.set(member.candidate, member);
      append(this.byHead, member.mention.head, member);
      append(this.bySentence, member.mention.head.sentence, member);
    }
    for (const [old, candidate] of replaced) this.byCandidate.set(old, this.byCandidate.get(candidate) as Member);
  }

  of(candidate: MentionCandidate): Member | undefined {
    return this.byCandidate.get(candidate);
  }

  /** The longest mention with this head. */
  headedBy(node: Node | undefined): Member | undefined {
    return node && this.byHead.get(node)?.at(-1);
  }

  /** Others with a mention's head: a first conjunct, or a span that the tree does not bear out. */
  sharingHead(member: Member): Member[] {
    return this.byHead.get(member.mention.head)?.filter((other) => other !== member) ?? [];
  }

  /** That, or else the name that holds the word: the tree and the mention may differ on a name's head. */
  at(node: Node | undefined): Member | undefined {
    if (!node) return undefined;
    const holds = ({ sort, mention }: Member): boolean => sort === 'name' && mention.nodes.includes(node);
    const named = node.upos === 'PROPN' ? this.inSentence(node.sentence).filter(holds) : [];
    return this.headedBy(node) ?? maxBy(named, ({ mention }) => -mention.nodes.length);
  }

  inSentence(sentence: number): readonly Member[] {
    return this.bySentence.get(sentence) ?? [];
  }
}
