import { compareMentions } from '../../document/coreference.ts';
import type { Document, Entity, Mention, Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import type { MentionCandidate } from '../../document/resolution.ts';
import { append, maxBy } from '../../support/collections.ts';
import { PlacedMentions } from '../placed-mentions.ts';
import type { Proposal, ProposedMention } from '../proposal.ts';
import type { IndexedPair } from '../refined/evidence.ts';
import { NEVER_ALONE, PUNCTUATION } from '../refined/word-profile.ts';
import { dependentIn } from '../zeros/clause.ts';

/** What one side's resolver says of a mention. */
export interface Opinion {
  candidate: MentionCandidate;
  /** Absent where the resolver left it out of every entity. */
  entity?: Entity;
}

/** A target mention that the projection or the target's resolver gives. */
export interface Member {
  candidate: ProposedMention;
  /** Absent where only the target's resolver gives it. */
  proposal?: Proposal;
  source?: Opinion;
  target?: Opinion;
  /** The target's language drops most kinds of pronoun, so its resolver sees only parts of the chains. */
  isPartlySeen?: boolean;
  /** The source alone decides its link. */
  followsSource?: boolean;
  /** A speaker is a pronoun of the first or second person. */
  sort: 'speaker' | 'pronoun' | 'name' | 'noun';
}

/** The target's resolver adds no mention that it trusts less. */
const LEAST_ADDED = 0.3;

/** The projected mentions and those of the target's resolver that fit beside them, in the order of the text. */
export function membersOf(pair: IndexedPair, proposals: readonly Proposal[], resolvedTarget: Document): Member[] {
  const [inSource, inTarget] = [new Opinions(pair.source.document), new Opinions(resolvedTarget)];
  const placed = new PlacedMentions();
  const members: Member[] = [];
  for (const proposal of proposals) {
    for (const [at, candidate] of proposal.candidates.entries()) {
      const source = at === 0 ? inSource.take(proposal.mention.head, proposal.mention.nodes) : undefined;
      members.push({ candidate, proposal, source, sort: sortOf(pair, candidate, proposal.mention) });
    }
  }
  // Equal spans pair first, since a coordination and its first conjunct have one head.
  const overt = members.filter(({ candidate }) => !candidate.host && !isEmptyNode(candidate.head));
  for (const member of overt) member.target = inTarget.takeSpan(member.candidate.nodes);
  for (const member of overt) member.target ??= inTarget.take(member.candidate.head, member.candidate.nodes);

  for (const member of members) placed.place({ origin: member.proposal, candidate: member.candidate, chain: member });
  for (const member of overt) correctSpan(pair, member, placed);

  const heads = new Set(members.map(({ candidate }) => candidate.head));
  for (const target of inTarget.left()) {
    const { mention, confidence } = target.candidate;
    if (confidence < LEAST_ADDED || !canStandAlone(pair, mention)) continue;
    // The resolver keeps "a doctor" in "she is a doctor" out of the entity, though its probabilities link the two.
    if (!target.entity && dependentIn(pair.target, mention.head, 'cop')) continue;
    if (heads.has(mention.head) && !dependentIn(pair.target, mention.head, 'conj')) continue;
    const candidate: ProposedMention = {
      nodes: mention.nodes,
      head: mention.head,
      reason: 'target-resolved',
      confidence,
    };
    const claim = { candidate, chain: target };
    if (placed.conflict(claim)) continue;
    placed.place(claim);
    heads.add(mention.head);
    const link = maxBy(pair.links.into(mention.head), ({ probability }) => probability);
    members.push({ candidate, source: link && inSource.take(link.source), target, sort: sortOf(pair, candidate) });
  }
  for (const member of members) {
    member.isPartlySeen = pair.target.typology.dropsPossessors;
    // Who speaks is the same in both texts, and mixing two guesses at it is worse than either.
    member.followsSource = member.source?.entity !== undefined && (member.isPartlySeen || member.sort === 'speaker');
  }
  return members.sort((a, b) => compareMentions(a.candidate, b.candidate));
}

/** The source's resolver only guessed its span, so the target's replaces the projected one where it is surer. */
function correctSpan(pair: IndexedPair, member: Member, placed: PlacedMentions): void {
  if (!member.target || member.sort === 'pronoun' || member.sort === 'speaker') return;
  const { mention, confidence, spans } = member.target.candidate;
  if (confidence * spans[0].probability <= member.candidate.confidence || !canStandAlone(pair, mention)) return;
  const claim = { candidate: { ...member.candidate, nodes: mention.nodes, head: mention.head }, chain: member };
  if (placed.conflict(claim)) return;
  placed.place(claim);
  member.candidate = claim.candidate;
}

function sortOf({ source, target }: IndexedPair, { head, host }: ProposedMention, original?: Mention): Member['sort'] {
  if (!host && !isEmptyNode(head) && target.readings(head).length === 0) return head.upos === 'PROPN' ? 'name' : 'noun';
  const [{ person = 3 } = {}] = [...(original ? source.readings(original.head) : []), ...target.readings(head)];
  return person === 3 ? 'pronoun' : 'speaker';
}

function canStandAlone({ target }: IndexedPair, { nodes }: Mention): boolean {
  const isNominal = (word: Node): boolean =>
    ['NOUN', 'PROPN', 'NUM'].includes(word.upos) || target.readings(word).length > 0;
  return nodes.some((word) => isNominal(word) && !target.isPlainly(word, NEVER_ALONE | PUNCTUATION));
}

/** A resolver's opinions, each to be taken once. */
class Opinions {
  private readonly byHead = new Map<Node, Opinion[]>();
  private readonly byFirst = new Map<Node, Opinion[]>();
  private readonly untaken = new Set<Opinion>();

  constructor({ entities, resolution }: Document) {
    const entityOf = new Map(entities.flatMap((entity) => entity.mentions.map((one) => [one, entity] as const)));
    const candidates = [...(resolution?.candidates.values() ?? [])].sort((a, b) => b.confidence - a.confidence);
    for (const candidate of candidates) {
      const opinion = { candidate, entity: entityOf.get(candidate.mention) };
      append(this.byHead, candidate.mention.head, opinion);
      append(this.byFirst, candidate.mention.nodes[0], opinion);
      this.untaken.add(opinion);
    }
  }

  takeSpan(nodes: readonly Node[]): Opinion | undefined {
    const starting = this.byFirst.get(nodes[0]) ?? [];
    return this.takeFirst(starting.filter(({ candidate }) => candidate.mention.nodes.at(-1) === nodes.at(-1)));
  }

  /** The opinion on this very span or, failing that, the surest on this head. */
  take(head: Node, nodes?: readonly Node[]): Opinion | undefined {
    return (nodes && this.takeSpan(nodes)) ?? this.takeFirst(this.byHead.get(head) ?? []);
  }

  /** The surest first. */
  left(): Opinion[] {
    return [...this.untaken];
  }

  private takeFirst(opinions: readonly Opinion[]): Opinion | undefined {
    return opinions.find((opinion) => this.untaken.delete(opinion));
  }
}
