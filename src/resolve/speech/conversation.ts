import { createNode, isEmptyNode } from '../../document/node.ts';
import type { Utterance } from '../../document/resolution.ts';
import { childrenOf } from '../../document/tree.ts';
import { Cluster, type Member } from '../entities/cluster.ts';
import type { Linker } from '../entities/linker.ts';
import type { Members } from '../entities/members.ts';
import type { MentionReader } from '../entities/mention-traits.ts';
import type { Objection } from '../entities/offers.ts';
import { mainSubject } from '../entities/syntax.ts';
import { humanity, isIndividual } from '../entities/traits.ts';
import { Attribution } from './attribution.ts';
import { labelKey } from './labels.ts';
import { holds, lengthOf, type RunningText } from './running-text.ts';
import type { Turn, Turns } from './turns.ts';

type Role = Utterance['guessed'][number];

/** The parties of a turn. One that is not known yet is an empty cluster, which a later turn may name. */
export interface Parties extends Record<Role, Cluster> {
  turn: Turn;
  guessed: Role[];
  vocatives: Member[];
  /** It answers another, or is answered. */
  inExchange: boolean;
}

/** The probability that "I" or "you" is the party that the text states, or that the turns suggest. */
const STRENGTH = { stated: 0.95, guessed: 0.75 };
/** Nobody calls the speaker or the listener "she", and seldom by a name. */
const AGAINST_THIRD_PERSON = { pronoun: 0.02, name: 0.2, noun: 0.1 };
/** After so many of the narrator's words, a quotation no longer answers the one before. */
const MOST_PAUSE = 50;
/** The news strings long quotations together, of people who never met. */
const SHORT_TURN = 20;

const isOpen = ({ whole }: Cluster): boolean => whole.isNameless && !whole.narrates;

/** Follows who speaks to whom, and so places "I" and "you". */
export class Conversation {
  readonly parties: Map<Turn, Parties> = new Map();
  private readonly attribution: Attribution;
  /** The last turn inside each outer one, and outside all. */
  private readonly latest = new Map<Turn | undefined, Parties>();
  private readonly labelled = new Map<string, Cluster>();
  /** For a turn with a label or a given speaker, the next such turn. */
  private readonly following = new Map<Turn, Turn>();
  private narrator?: Cluster;
  private opened = 0;

  constructor(
    private readonly text: RunningText,
    private readonly turns: Turns,
    private readonly members: Members,
    private readonly reader: MentionReader,
    private readonly linker: Linker,
  ) {
    this.attribution = new Attribution(text, members);
    const named = turns.all.filter(({ label, given }) => label ?? given);
    for (const [at, turn] of named.slice(1).entries()) this.following.set(named[at], turn);
  }

  /** Settles the parties of the turns that start up to a position. */
  advance(position: number): void {
    for (; this.opened < this.turns.all.length; this.opened++) {
      const turn = this.turns.all[this.opened];
      if ((turn.label ?? turn).first > position) return;
      const parties = this.open(turn, this.latest.get(turn.outer));
      this.parties.set(turn, parties);
      this.latest.set(turn.outer, parties);
    }
  }

  /** Takes the mentions in order. */
  place(member: Member): void {
    this.advance(member.position);
    if (member.cluster) return;
    const turn = this.turns.at(member.position);
    const parties = turn && this.parties.get(turn);
    const role = this.roleOf(member);
    if (parties && role && this.bind(member, role, parties)) return;
    if (!parties && role === 'speaker') this.placeNarrator(member);
    else this.linker.place(member, this.objectionTo(member, parties));
  }

  private roleOf({ person, readings, mention: { head } }: Member): Role | undefined {
    if (readings.every(({ many }) => many > 0) || (person !== 1 && person !== 2)) return undefined;
    if (person === 1) return 'speaker';
    const sentence = this.text.document.sentences[head.sentence];
    const next = isEmptyNode(head) ? undefined : sentence.words[head.ord];
    const isCounted = next && childrenOf(sentence, head).includes(next) && ['NUM', 'DET', 'NOUN'].includes(next.upos);
    return isCounted ? undefined : 'addressee';
  }

  private bind(member: Member, role: Role, parties: Parties): boolean {
    const called = role === 'addressee' ? this.calledAt(member, parties) : undefined;
    const party = (called?.cluster ?? parties[role]).whole;
    if (isOpen(party)) {
      // In a monologue, "you" is many people: the audience, anyone, or someone in a story.
      if (role === 'addressee' && parties.turn.kind === 'given' && !parties.inExchange) return false;
      const other = parties[role === 'speaker' ? 'addressee' : 'speaker'].whole;
      const isFree = (cluster: Cluster): boolean =>
        cluster !== other && !cluster.isNameless && isIndividual(cluster.traits);
      const { best } = this.linker.weigh(member, (cluster) => Number(isFree(cluster) && !cluster.narrates));
      if (best && party.members.length === 0 && parties.turn.kind === 'quotation') party.mergeIfFitting(best.cluster);
    }
    party.whole.isQuoted = true;
    const probability = STRENGTH[!called && parties.guessed.includes(role) ? 'guessed' : 'stated'];
    this.linker.join(member, { cluster: party.whole, probability });
    return true;
  }

  /** The vocative in a mention's sentence, or else the last before it. */
  private calledAt({ mention, position }: Member, { vocatives }: Parties): Member | undefined {
    const near = vocatives.find((vocative) => vocative.mention.head.sentence === mention.head.sentence);
    return near ?? vocatives.findLast((vocative) => vocative.position < position) ?? vocatives[0];
  }

  /** The narrator is none of those whom the story quotes, however near their "I" stands. */
  private placeNarrator(member: Member): void {
    const objection: Objection = ({ narrates, isQuoted }) => Number(narrates || !isQuoted);
    const isAstray = member.candidate.antecedents.some(({ candidate, probability }) => {
      const cluster = this.members.of(candidate)?.cluster;
      return cluster && objection(cluster) === 0 && probability > 0.2;
    });
    if (this.narrator && isAstray && !this.linker.weigh(member, objection).best)
      this.linker.join(member, { cluster: this.narrator.whole, probability: STRENGTH.guessed });
    this.narrator = this.linker.place(member, objection);
    this.narrator.narrates = true;
  }

  private objectionTo({ person, sort }: Member, parties: Parties | undefined): Objection | undefined {
    if (sort === 'pronoun' && person === undefined) return undefined;
    // Outside marked speech, "you" may be the "I" of a dialogue without labels, and a named "I" may be a wrong link.
    const narrator = person !== 2 && this.narrator?.whole.isNameless ? this.narrator : undefined;
    // In 'She said it was "her best day"' the writer has changed the pronoun.
    if (parties?.turn.isWovenIn && person !== 2) return undefined;
    const speaker = (parties?.speaker ?? narrator)?.whole;
    const against = AGAINST_THIRD_PERSON[sort];
    const addressee = person === 2 ? undefined : parties?.addressee.whole;
    const againstAddressee = parties?.guessed.includes('addressee') ? Math.sqrt(against) : against;
    return (cluster) => {
      if (cluster === speaker) return person === 1 && !isIndividual(cluster.traits) ? 1 : against;
      return cluster === addressee ? againstAddressee : 1;
    };
  }

  private open(turn: Turn, earlier: Parties | undefined): Parties {
    const before = earlier && this.pauseBetween(earlier.turn, turn) <= MOST_PAUSE ? earlier : undefined;
    const goesOn = before !== undefined && this.goesOn(before.turn, turn);
    const answers = before !== undefined && !goesOn && this.mayAnswer(before, turn);
    const tagged = turn.tag ? this.attribution.partiesIn(turn.tag) : {};
    const asker = answers && this.asks(before.turn) ? before.speaker.whole : undefined;
    const outer = turn.outer && this.parties.get(turn.outer);
    const stated = this.namedSpeaker(turn) ?? this.placeInTag(tagged.speaker, outer, asker);
    const vocatives = this.vocativesIn(turn, stated);
    const listener =
      (turn.given?.addressee ? this.givenParty(turn.given.addressee) : undefined) ??
      this.placeInTag(tagged.addressee, outer, stated) ??
      vocatives.at(-1)?.cluster;
    let speaker = (stated ?? this.guessSpeaker(turn, before, answers)).whole;
    if (!stated && speaker === listener?.whole)
      speaker = (before?.speaker.whole === speaker ? before.addressee : (before?.speaker ?? new Cluster())).whole;
    const isReply = before !== undefined && before.speaker.whole !== speaker && (answers || goesOn);
    if (isReply) {
      before.inExchange = true;
      if (isOpen(before.addressee) && speaker !== before.speaker.whole) before.addressee.mergeIfFitting(speaker);
      if (listener && listener.whole !== before.addressee.whole && [listener, before.speaker].some(isOpen))
        before.speaker.mergeIfFitting(listener);
    }
    const isSame = before?.speaker.whole === speaker.whole;
    if (isSame && listener && [listener, before.addressee].some(isOpen)) before.addressee.mergeIfFitting(listener);
    const expected = isReply ? before.speaker : isSame ? before.addressee : undefined;
    const asked = !expected || this.asks(turn) ? this.nextSpeaker(turn, speaker) : undefined;
    const addressee = listener ?? asked ?? expected ?? new Cluster();
    const isKept = (role: Role): boolean => goesOn && isSame && !before.guessed.includes(role);
    const guessed: Role[] = [];
    if (!stated && !isKept('speaker')) guessed.push('speaker');
    if (!listener && !isKept('addressee')) guessed.push('addressee');
    const inExchange = isReply || asked !== undefined || (isSame && before.inExchange);
    return { turn, speaker, addressee, guessed, vocatives, inExchange };
  }

  private guessSpeaker(turn: Turn, before: Parties | undefined, answers: boolean): Cluster {
    if (turn.resumes && before) return before.speaker;
    const actor = turn.kind === 'quotation' ? this.actorBefore(turn, before) : undefined;
    if (actor) return actor;
    if (before) return answers ? before.addressee : before.speaker;
    return new Cluster();
  }

  /** "Marta looked up. 'I know.'" */
  private actorBefore(turn: Turn, before: Parties | undefined): Cluster | undefined {
    const { text } = this;
    const last = turn.first - 2;
    if (last < 0 || text.sentenceAt(last).last !== last) return undefined;
    const { first } = text.sentenceAt(last);
    if (before && first <= Math.max(before.turn.last, before.turn.tag?.last ?? 0)) return undefined;
    const isApart = text.paragraphAt(last) !== text.paragraphAt(turn.first);
    if (isApart && text.showsParagraphs && before?.inExchange) return undefined;
    const actor = mainSubject(this.members, text.words[last].sentence)?.cluster;
    return actor && humanity(actor.traits) > 0 ? actor : undefined;
  }

  private pauseBetween(before: Turn, turn: Turn): number {
    return (turn.label ?? turn).first - before.last;
  }

  /** One paragraph is one person's, unless two quotations touch. */
  private goesOn(before: Turn, turn: Turn): boolean {
    if (turn.resumes) return true;
    if (turn.kind !== 'quotation' || before.kind !== 'quotation' || turn.first - before.last <= 3) return false;
    const isTagOpen = before.tag?.last === turn.first - 2 && this.text.formAt(before.tag.last) === ',';
    // Where paragraphs are lost, a quotation after a tag is more often the same speaker's.
    const followsTag = !this.text.showsLines && before.tag?.last === turn.first - 2 && !turn.tag && !this.asks(before);
    return isTagOpen || followsTag || this.text.paragraphAt(before.last) === this.text.paragraphAt(turn.first);
  }

  private mayAnswer(before: Parties, turn: Turn): boolean {
    if (turn.kind !== 'quotation') return true;
    if (turn.isWovenIn || before.turn.isWovenIn) return false;
    if (before.inExchange || this.asks(before.turn) || !before.guessed.includes('addressee')) return true;
    if (lengthOf(before.turn) > SHORT_TURN || lengthOf(turn) > SHORT_TURN) return false;
    if ([before.turn, turn].some((own) => this.membersIn(own).some(({ person }) => person === 2))) return true;
    const end = Math.max(before.turn.last + 1, before.turn.tag?.last ?? 0);
    const followsAtOnce = Math.min(turn.first - 1, turn.tag?.first ?? Infinity) - end <= 2;
    return followsAtOnce && (turn.tag !== undefined || !before.turn.tag);
  }

  private asks({ last }: Turn): boolean {
    return /^[?？]/.test(this.text.formAt(last));
  }

  private membersIn(turn: Turn): Member[] {
    const [from, to] = [turn.first, turn.last].map((position) => this.text.words[position].sentence);
    const near = Array.from({ length: to - from + 1 }, (_, at) => this.members.inSentence(from + at)).flat();
    return near.filter(({ position }) => this.turns.at(position) === turn);
  }

  private vocativesIn(turn: Turn, speaker: Cluster | undefined): Member[] {
    const vocatives = this.membersIn(turn).filter((member) => this.attribution.isVocative(member));
    for (const member of vocatives) {
      member.calls = true;
      this.linker.place(member, (cluster) => Number(cluster !== speaker?.whole));
    }
    return vocatives;
  }

  /** A tag's mentions are placed before the speech, wherever they stand. */
  private placeInTag(member: Member | undefined, outer: Parties | undefined, unlikely?: Cluster): Cluster | undefined {
    if (!member || member.cluster) return member?.cluster;
    const role = this.roleOf(member);
    if (role && outer && this.bind(member, role, outer)) return member.cluster;
    if (role === 'speaker') this.placeNarrator(member);
    const objection = this.objectionTo(member, outer) ?? (() => 1);
    const against = member.sort === 'name' ? 1 : AGAINST_THIRD_PERSON.noun;
    return this.linker.place(member, (cluster) => objection(cluster) * (cluster === unlikely?.whole ? against : 1));
  }

  private namedSpeaker({ label, given }: Turn): Cluster | undefined {
    if (!label) return given && this.givenParty(given.speaker);
    const key = labelKey(this.text, label);
    const known = this.labelled.get(key)?.whole;
    const member = this.members
      .inSentence(this.text.words[label.first].sentence)
      .find(({ position }) => holds(label, position)) as Member;
    if (known && !member.cluster) this.linker.join(member, { cluster: known, probability: 1 });
    // "BERG:" may follow "ANNA BERG:", but other labels are other people.
    const mayBe = (cluster: Cluster): boolean =>
      cluster.label === undefined
        ? !cluster.isNameless
        : cluster.traits.names.some(({ words }) => words.length > 1 && words.includes(key));
    const cluster = this.linker.place(member, (cluster) => Number(mayBe(cluster)));
    cluster.label ??= this.text
      .wordsIn(label)
      .map(({ form }) => form)
      .join(' ');
    this.labelled.set(key, cluster);
    return cluster;
  }

  private givenParty(name: string): Cluster {
    const known = this.labelled.get(name);
    if (known) return known.whole;
    const cluster = new Cluster();
    const nodes = name
      .split(/[\s_]+|(?<=\p{Ll})(?=\p{Lu})/u)
      .map((form) => createNode({ sentence: 0, ord: 1, form, upos: 'PROPN' }));
    const [traits] = this.reader.describe({ mention: { nodes, head: nodes[0], headOrigin: 'inferred' } }).readings;
    cluster.label = name;
    // "Speaker 1" and "A" are no names, and must not keep a real one out.
    if (humanity(traits) > 0) cluster.traits = traits;
    this.linker.names.add(cluster.traits.names, cluster);
    this.labelled.set(name, cluster);
    return cluster;
  }

  private nextSpeaker(turn: Turn, speaker: Cluster): Cluster | undefined {
    const next = this.following.get(turn);
    const other = next && this.pauseBetween(turn, next) <= MOST_PAUSE ? this.namedSpeaker(next) : undefined;
    return other === speaker.whole ? undefined : other;
  }
}
