import type { Mention } from '../../document/model.ts';
import type { MentionCandidate } from '../../document/resolution.ts';
import type { Kin } from '../../languages/person-words.ts';
import type { Description } from './mention-traits.ts';
import { compatibility, hasName, pooled, type Traits, UNKNOWN } from './traits.ts';

/** Below this, traits conflict. */
export const LEAST_FIT = 0.3;
const MOST_RELATIVES = 8;

/** A mention on its way into an entity. */
export interface Member extends Description {
  candidate: MentionCandidate;
  mention: Mention;
  /** Of its head, among the document's words. */
  position: number;
  cluster?: Cluster;
  antecedent?: Member;
  /** The probability of its link or, if it starts an entity, that it has none. */
  strength: number;
  /** It leads later mentions to the entity, but is no mention of it. This is itself or, for a relative pronoun, its noun. */
  apartWith?: Member;
  /** It is a vocative. "Sir" and "my friend" do not tell who is meant. */
  calls?: boolean;
}

/** An entity while it grows. It may have no mention yet, as a voice has before anyone names it. */
export class Cluster {
  traits: Traits = UNKNOWN;
  members: Member[] = [];
  /** The name that a label or the file gives it as a speaker. */
  label?: string;
  /** It is the "I" outside all direct speech. */
  narrates = false;
  /** It is the "I" or the "you" of some direct speech. */
  isQuoted = false;
  /** The narrator has called it "he", "she" or "it". */
  isSpokenOf = false;
  /** Whom it last spoke to. */
  listener?: Cluster;
  parts?: readonly Cluster[];
  relatives: readonly { kin: Kin; cluster: Cluster }[] = [];
  /** Whose it was last said to be, and by what noun. */
  owned?: { noun: string; owner: Cluster };
  private into?: Cluster;
  private hasNoun = false;

  /** The cluster that this one has become part of, or itself. */
  get whole(): Cluster {
    return this.into?.whole ?? this;
  }

  /** Nothing but pronouns tells who it is. */
  get isNameless(): boolean {
    return this.label === undefined && !this.hasNoun;
  }

  fitOf({ readings }: Pick<Description, 'readings'>): number {
    return Math.max(...readings.map((traits) => compatibility(traits, this.traits)));
  }

  add(member: Member, strength: number, antecedent?: Member): void {
    Object.assign(member, { cluster: this, strength, antecedent });
    this.members.push(member);
    this.hasNoun ||= member.sort === 'name' || (member.sort === 'noun' && !member.calls);
    const [traits, ...others] = member.readings;
    // A name that comes again is no new evidence.
    const isRepeated = traits.names.some((name) => hasName(this.traits, name));
    if (others.length === 0 && !isRepeated) this.traits = pooled(this.traits, traits);
  }

  relate(kin: Kin, cluster: Cluster): void {
    const others = this.relatives.filter((known) => known.kin !== kin || known.cluster.whole !== cluster);
    this.relatives = [...others, { kin, cluster }].slice(-MOST_RELATIVES);
  }

  /** The smaller goes into the larger, so no mention moves more than a few times. */
  merge(other: Cluster): void {
    const [large, small] = [this.whole, other.whole].sort((a, b) => b.members.length - a.members.length);
    if (large === small) return;
    for (const member of small.members) {
      member.cluster = large;
      large.members.push(member);
    }
    large.traits = pooled(large.traits, small.traits);
    large.label ??= small.label;
    large.owned ??= small.owned;
    large.listener ??= small.listener;
    large.parts ??= small.parts;
    large.narrates ||= small.narrates;
    large.isSpokenOf ||= small.isSpokenOf;
    large.isQuoted ||= small.isQuoted;
    large.relatives = [...large.relatives, ...small.relatives].slice(-MOST_RELATIVES);
    large.hasNoun ||= small.hasNoun;
    small.members = [];
    small.into = large;
  }

  /** Merges two unless what is known of them conflicts, and says whether they are one. */
  mergeIfFitting(other: Cluster): boolean {
    const [own, others] = [this.whole, other.whole];
    const areLabelled = own.label !== undefined && others.label !== undefined;
    const converse = own.listener?.whole === others || others.listener?.whole === own;
    if (!areLabelled && !converse && compatibility(own.traits, others.traits) > LEAST_FIT) own.merge(others);
    return own.whole === others.whole;
  }
}
