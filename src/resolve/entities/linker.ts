import { isRelative } from '../../document/node.ts';
import { relationOf } from '../../document/tree.ts';
import { maxBy, sum } from '../../support/collections.ts';
import { describes, isSecondPredicate } from '../learned/predicates.ts';
import { Cluster, LEAST_FIT, type Member } from './cluster.ts';
import { noteRelatives } from './kinship.ts';
import type { Members } from './members.ts';
import { NameIndex } from './name-index.ts';
import { bareForm } from './names.ts';
import { mayBePerson, type Objection, type Offer, offersFor } from './offers.ts';
import { disjointFrom, equatedWith, ownerOf, pronounsAhead } from './syntax.ts';
import { humanity, isIndividual } from './traits.ts';

/**
 * A link must be so many times as likely as none. A wrong link of a pronoun does more harm than a missing one, but
 * "he" and "she" nearly always stand for someone who has been mentioned.
 */
const LEAST_ODDS = { pronoun: 1.5, personal: 1, name: 1, noun: 1 };
const LEAST_NONE = 0.003;
/** Mild, since the tree may be wrong. */
const AGAINST_GRAMMAR = 0.25;
/** Two people who each say "my mother" seldom mean the same. */
const AGAINST_OTHER_OWNER = 0.05;
/** The share of a conflict that still counts where a predicate or an apposition equates the two. */
const EQUATED = 0.3;

/** Puts each mention into the entity that holds most of its probability and fits what is known of both. */
export class Linker {
  readonly names: NameIndex = new NameIndex();

  constructor(
    private readonly members: Members,
    private readonly joins: { predicates: boolean; nestsNames: boolean },
  ) {}

  /** A mention keeps its first place. */
  place(member: Member, objection?: Objection): Cluster {
    if (member.cluster) return member.cluster;
    const { best, none } = this.weigh(member, objection);
    const chosen = best ?? { cluster: new Cluster(), probability: none };
    this.join(member, chosen);
    if (member.sort !== 'pronoun') this.joinPronounsAhead(member, chosen.cluster);
    return chosen.cluster.whole;
  }

  join(member: Member, { cluster, probability, antecedent }: Offer): void {
    const noun = isRelative(member.mention.head) ? antecedent : undefined;
    member.apartWith = this.standsApart(member, cluster) ? member : noun?.apartWith;
    cluster.whole.add(member, probability, antecedent);
    this.names.add(member.readings[0].names, cluster);
    cluster.whole.owned = this.ownership(member) ?? cluster.whole.owned;
    noteRelatives(member, this.members);
  }

  /** The likeliest entity, if it is likely enough, and the probability of none. */
  weigh(member: Member, objection?: Objection): { best?: Offer; none: number } {
    const offers = offersFor(member, this.members, this.names, this.objectionsTo(member, objection));
    const none = Math.max(LEAST_NONE, 1 - sum(member.candidate.antecedents, ({ probability }) => probability));
    const total = none + sum(offers, ({ probability }) => probability);
    const best = maxBy(offers, ({ probability }) => probability);
    if (!best || best.probability <= leastOdds(member, best.cluster) * none) return { none: none / total };
    return { best: { ...best, probability: best.probability / total }, none: none / total };
  }

  private standsApart(member: Member, cluster: Cluster): boolean {
    const { mention, candidate, sort } = member;
    const { head, nodes } = mention;
    const isInside = (other: Member): boolean => other.cluster === cluster.whole;
    if (this.members.sharingHead(member).some(isInside)) return true;
    const holds = (other: Member): boolean =>
      isInside(other) && other.mention.nodes.length > nodes.length && other.mention.nodes.includes(head);
    const isApposed = sort === 'name' && ['appos', 'flat'].includes(relationOf(head));
    if (!this.joins.nestsNames && isApposed && this.members.inSentence(head.sentence).some(holds)) return true;
    const sentence = this.members.document.sentences[head.sentence];
    const earlier = candidate.antecedents.flatMap((link) => this.members.of(link.candidate) ?? []);
    const isPredicate = ({ mention: other }: Member): boolean =>
      describes(sentence, mention, other) || isSecondPredicate(sentence, mention, other);
    return !this.joins.predicates && earlier.some((other) => other.cluster === cluster && isPredicate(other));
  }

  private objectionsTo(member: Member, ofSpeech: Objection = () => 1): Objection {
    const { head } = member.mention;
    const disjoint = disjointFrom(member, this.members).map((other) => other.cluster ?? this.expectedCluster(other));
    const sentence = this.members.document.sentences[head.sentence];
    const equated = equatedWith(sentence, head).map((word) => this.members.at(word)?.cluster);
    const { noun, owner } = this.ownership(member) ?? {};
    const hasOtherOwner = ({ owned }: Cluster): boolean =>
      !!owned && owned.noun === noun && owned.owner.whole !== owner;
    return (cluster) => {
      const fit = cluster.fitOf(member) * (hasOtherOwner(cluster) ? AGAINST_OTHER_OWNER : 1);
      if (disjoint.includes(cluster)) return fit * AGAINST_GRAMMAR;
      return equated.includes(cluster) ? fit ** EQUATED : fit * ofSpeech(cluster);
    };
  }

  /** A name that is still to be placed will hardly go elsewhere than its likely antecedent. */
  private expectedCluster({ sort, candidate }: Member): Cluster | undefined {
    const link = sort === 'name' ? candidate.antecedents.find(({ probability }) => probability > 0.5) : undefined;
    return link && this.members.of(link.candidate)?.cluster;
  }

  private ownership(member: Member): Cluster['owned'] {
    const owner = ownerOf(member, this.members)?.cluster;
    return owner && isIndividual(owner.traits) ? { noun: bareForm(member.mention.head), owner } : undefined;
  }

  private joinPronounsAhead(subject: Member, own: Cluster): void {
    const disjoint = disjointFrom(subject, this.members);
    for (const pronoun of pronounsAhead(subject, this.members)) {
      const { cluster, readings } = pronoun;
      if (!cluster?.isNameless || disjoint.some((other) => other.cluster === cluster)) continue;
      const isPerson = [own.whole.traits, ...readings].some((traits) => humanity(traits) > 0);
      if (isPerson && own.whole.fitOf(pronoun) > LEAST_FIT) own.mergeIfFitting(cluster);
    }
  }
}

function leastOdds(member: Member, { traits }: Cluster): number {
  return LEAST_ODDS[mayBePerson(member) && humanity(traits) > 0 ? 'personal' : member.sort];
}
