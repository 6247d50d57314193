import { isEmptyNode } from '../../document/node.ts';
import { childrenOf } from '../../document/tree.ts';
import type { Cluster, Member } from '../entities/cluster.ts';
import type { Linker } from '../entities/linker.ts';
import type { Members } from '../entities/members.ts';
import type { MentionReader } from '../entities/mention-traits.ts';
import type { Objection } from '../entities/offers.ts';
import { isIndividual } from '../entities/traits.ts';
import { Attribution } from './attribution.ts';
import { Roster } from './roster.ts';
import type { RunningText } from './running-text.ts';
import {
  areNear,
  ifHuman,
  isOpen,
  type Parties,
  type Role,
  type Sequel,
  type Stated,
  TurnTaking,
} from './turn-taking.ts';
import type { Turn, Turns } from './turns.ts';
import { isVocative } from './vocatives.ts';

/** The probability that "I" or "you" is the party that the text states, or that the turns suggest. */
const STRENGTH = { stated: 0.95, guessed: 0.75 };
/** Nobody calls the speaker or the listener "she", and seldom by a name. */
const AGAINST_THIRD_PERSON = { pronoun: 0.02, name: 0.2, noun: 0.1 };
/** With so much of its probability on a quoted speaker, a narrator's "I" has been led astray. */
const ASTRAY = 0.2;

/** Places mentions in the light of who speaks to whom. "I" and "you" follow from that alone. */
export class Conversation {
  readonly parties: Map<Turn, Parties> = new Map();
  private readonly attribution: Attribution;
  private readonly roster: Roster;
  private readonly turnTaking: TurnTaking;
  /** The last turn inside each outer one, and outside all. */
  private readonly latest = new Map<Turn | undefined, Parties>();
  /** For a turn with a label or a given speaker, the next such turn. */
  private readonly following = new Map<Turn, Turn>();
  private narrator?: Cluster;
  private opened = 0;

  constructor(
    private readonly text: RunningText,
    private readonly turns: Turns,
    private readonly members: Members,
    reader: MentionReader,
    private readonly linker: Linker,
  ) {
    this.attribution = new Attribution(text, members);
    this.roster = new Roster(text, members, reader, linker);
    this.turnTaking = new TurnTaking(text, turns, members);
    const named = turns.all.filter(({ label, given }) => label ?? given);
    for (const [at, turn] of named.slice(1).entries())
      if (areNear(named[at], turn)) this.following.set(named[at], turn);
  }

  /** Settles the parties of the turns that start up to a position. */
  advance(position: number): void {
    for (; this.opened < this.turns.all.length; this.opened++) {
      const turn = this.turns.all[this.opened];
      if ((turn.label ?? turn).first > position) return;
      const sequel = this.turnTaking.sequelOf(turn, this.latest.get(turn.outer));
      const parties = this.turnTaking.partiesOf(turn, this.statedOf(turn, sequel), sequel);
      parties.speaker.whole.listener = parties.addressee;
      this.parties.set(turn, parties);
      this.latest.set(turn.outer, parties);
    }
  }

  /** Takes the mentions in order. */
  place(member: Member): void {
    this.advance(member.position);
    const turn = this.turns.at(member.position);
    const cluster = this.placeIn(turn && this.parties.get(turn), member);
    cluster.isSpokenOf ||= !turn && member.person === 3;
  }

  /** The mentions that name a turn's parties are placed before its own, wherever they stand. */
  private statedOf(turn: Turn, sequel: Sequel | undefined): Stated {
    const tagged = turn.tag ? this.attribution.partiesIn(turn.tag) : {};
    const outer = turn.outer && this.parties.get(turn.outer);
    const asker = sequel?.manner === 'answers' && this.turnTaking.asks(sequel.before.turn) ? sequel.before : undefined;
    const speaker =
      this.roster.speakerOf(turn) ?? (tagged.speaker && this.placeIn(outer, tagged.speaker, asker?.speaker));
    const vocatives = this.turnTaking.membersIn(turn).filter((member) => isVocative(member, this.text, this.members));
    for (const member of vocatives) {
      member.calls = true;
      this.linker.place(member, (cluster) => Number(cluster !== speaker?.whole));
    }
    const addressee =
      this.roster.addresseeOf(turn) ??
      (tagged.addressee && this.placeIn(outer, tagged.addressee, speaker)) ??
      vocatives.at(-1)?.cluster;
    const following = this.following.get(turn);
    const subject = speaker || sequel?.manner === 'continues' ? undefined : this.turnTaking.subjectAfter(turn);
    const actorAfter = ifHuman(subject && this.placeIn(outer, subject));
    return { speaker, addressee, vocatives, actorAfter, next: following && this.roster.speakerOf(following) };
  }

  /** `parties` are those of the turn that it is spoken in. Unless it is a name, it is seldom the `unlikely` one. */
  private placeIn(parties: Parties | undefined, member: Member, unlikely?: Cluster): Cluster {
    const role = member.cluster ? undefined : this.roleOf(member);
    if (role && parties) this.bind(member, role, parties);
    else if (role === 'speaker') this.placeNarrator(member);
    const objection = this.objectionTo(member, parties);
    const against = member.sort === 'name' ? 1 : AGAINST_THIRD_PERSON.noun;
    return this.linker.place(member, (cluster) => objection(cluster) * (cluster === unlikely?.whole ? against : 1));
  }

  /** "We" and "you two" have none. */
  private roleOf({ person, readings, mention: { head } }: Member): Role | undefined {
    if (readings.every(({ many }) => many > 0) || (person !== 1 && person !== 2)) return undefined;
    if (person === 1) return 'speaker';
    const sentence = this.text.document.sentences[head.sentence];
    const next = isEmptyNode(head) ? undefined : sentence.words[head.ord];
    const isCounted = next && childrenOf(sentence, head).includes(next) && ['NUM', 'DET', 'NOUN'].includes(next.upos);
    return isCounted ? undefined : 'addressee';
  }

  private bind(member: Member, role: Role, parties: Parties): void {
    const called = role === 'addressee' ? calledAt(member, parties.vocatives) : undefined;
    const party = (called?.cluster ?? parties[role]).whole;
    const { kind } = parties.turn;
    // In a monologue, "you" is many people: the audience, anyone, or someone in a story.
    if (isOpen(party) && role === 'addressee' && kind === 'given' && !parties.inExchange) return;
    if (kind === 'quotation' && isOpen(party) && party.members.length === 0) {
      // Where nothing names the party, the network may know who it is.
      const other = parties[role === 'speaker' ? 'addressee' : 'speaker'].whole;
      const mayBe = (cluster: Cluster): boolean =>
        cluster !== other && !cluster.isNameless && !cluster.narrates && isIndividual(cluster.traits);
      const { best } = this.linker.weigh(member, (cluster) => Number(mayBe(cluster)));
      if (best) party.mergeIfFitting(best.cluster);
    }
    party.whole.isQuoted = true;
    const probability = STRENGTH[!called && parties.guessed.includes(role) ? 'guessed' : 'stated'];
    this.linker.join(member, { cluster: party.whole, probability });
  }

  /** The narrator is none of those whom the story quotes or tells of, however near their "I" stands. */
  private placeNarrator(member: Member): void {
    const objection: Objection = ({ narrates, isQuoted, isSpokenOf }) =>
      narrates ? 1 : isQuoted ? 0 : isSpokenOf ? AGAINST_THIRD_PERSON.noun : 1;
    const isAstray = member.candidate.antecedents.some(({ candidate, probability }) => {
      const cluster = this.members.of(candidate)?.cluster;
      return cluster && objection(cluster) === 0 && probability > ASTRAY;
    });
    if (this.narrator && isAstray && !this.linker.weigh(member, objection).best)
      this.linker.join(member, { cluster: this.narrator.whole, probability: STRENGTH.guessed });
    this.narrator = this.linker.place(member, objection);
    this.narrator.narrates = true;
  }

  private objectionTo({ person, sort }: Member, parties: Parties | undefined): Objection {
    // In 'She called it "her best day"' the writer has changed the pronoun.
    if ((sort === 'pronoun' && person === undefined) || (parties?.turn.isWovenIn && person !== 2)) return () => 1;
    // Outside marked speech, "you" may be the "I" of a dialogue without labels, and a named "I" may be a wrong link.
    const narrator = person !== 2 && this.narrator?.whole.isNameless ? this.narrator : undefined;
    const against = (role: Role): number => AGAINST_THIRD_PERSON[sort] ** (parties?.guessed.includes(role) ? 0.5 : 1);
    return (cluster) => {
      if (person === 2 && !parties && cluster.isSpokenOf) return AGAINST_THIRD_PERSON.noun;
      if (person === 1 && !isIndividual(cluster.traits)) return 1;
      if (cluster === (parties?.speaker ?? narrator)?.whole) return against('speaker');
      return person !== 2 && cluster === parties?.addressee.whole ? against('addressee') : 1;
    };
  }
}

/** The vocative in a mention's sentence, or else the last before it. */
function calledAt({ mention, position }: Member, vocatives: readonly Member[]): Member | undefined {
  const near = vocatives.find((vocative) => vocative.mention.head.sentence === mention.head.sentence);
  return near ?? vocatives.findLast((vocative) => vocative.position < position) ?? vocatives[0];
}
