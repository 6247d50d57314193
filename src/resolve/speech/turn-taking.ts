import type { Utterance } from '../../document/resolution.ts';
import { Cluster, type Member } from '../entities/cluster.ts';
import type { Members } from '../entities/members.ts';
import { mainSubject } from '../entities/syntax.ts';
import { humanity } from '../entities/traits.ts';
import { lengthOf, type RunningText } from './running-text.ts';
import type { Turn, Turns } from './turns.ts';

export type Role = Utterance['guessed'][number];

/** The parties of a turn. One that is not known yet is an empty cluster, which a later turn may name. */
export interface Parties extends Record<Role, Cluster> {
  turn: Turn;
  guessed: Role[];
  vocatives: readonly Member[];
  /** It answers another, or is answered. */
  inExchange: boolean;
}

/** What the text says outright of a turn. */
export interface Stated extends Partial<Record<Role, Cluster>> {
  vocatives: readonly Member[];
  /** Whose action follows the turn in its paragraph. */
  actorAfter?: Cluster;
  /** Who speaks next, where labels tell. */
  next?: Cluster;
}

/** How a turn follows the one before. */
export interface Sequel {
  before: Parties;
  /** `quotes` is neither: the news strings quotations together, of people who never met. */
  manner: 'continues' | 'answers' | 'quotes';
}

/** After so many of the narrator's words, a turn has nothing to do with the one before. */
const MOST_PAUSE = 50;
/** Longer quotations are a dialogue only if something else shows it. */
const SHORT_TURN = 20;

/** Whether anyone may yet turn out to be this party. */
export const isOpen = ({ whole }: Cluster): boolean => whole.isNameless && !whole.narrates;

export const ifHuman = (cluster: Cluster | undefined): Cluster | undefined =>
  cluster && humanity(cluster.traits) > 0 ? cluster : undefined;

export const areNear = (before: Turn, turn: Turn): boolean => (turn.label ?? turn).first - before.last <= MOST_PAUSE;

/** Fills in the parties that a turn does not state, from the turns around it. */
export class TurnTaking {
  constructor(
    private readonly text: RunningText,
    private readonly turns: Turns,
    private readonly members: Members,
  ) {}

  sequelOf(turn: Turn, before: Parties | undefined): Sequel | undefined {
    if (!before || !areNear(before.turn, turn)) return undefined;
    // Between a subtitle's dashes and the next ones, anyone may have spoken.
    const { units } = this.text.document.sentences[this.text.words[turn.first].sentence];
    if (units && turn.kind === 'dash' && !turn.tag && turn.first - before.turn.last > 2) return undefined;
    if (this.continues(before.turn, turn)) return { before, manner: 'continues' };
    return { before, manner: this.answers(before, turn) ? 'answers' : 'quotes' };
  }

  partiesOf(turn: Turn, stated: Stated, sequel: Sequel | undefined): Parties {
    const speaker = stated.speaker ?? this.guessSpeaker(turn, stated, sequel);
    const expected = sequel && this.connect(sequel, speaker, stated.addressee);
    const next = stated.next?.whole === speaker.whole || (expected && !this.asks(turn)) ? undefined : stated.next;
    const isSame = sequel?.before.speaker.whole === speaker.whole;
    const isKept = (role: Role): boolean =>
      isSame && sequel.manner === 'continues' && !sequel.before.guessed.includes(role);
    return {
      turn,
      speaker,
      addressee: stated.addressee ?? next ?? expected ?? new Cluster(),
      guessed: (['speaker', 'addressee'] as const).filter((role) => !stated[role] && !isKept(role)),
      vocatives: stated.vocatives,
      inExchange: next !== undefined || (expected !== undefined && sequel?.before.inExchange === true),
    };
  }

  asks({ last }: Turn): boolean {
    return /^[?？]/.test(this.text.formAt(last));
  }

  membersIn(turn: Turn): Member[] {
    const [from, to] = [turn.first, turn.last].map((position) => this.text.words[position].sentence);
    const near = Array.from({ length: to - from + 1 }, (_, at) => this.members.inSentence(from + at)).flat();
    return near.filter(({ position }) => this.turns.at(position) === turn);
  }

  /** Names the open parties of the turn before, and gives the addressee that it leads one to expect. */
  private connect({ before, manner }: Sequel, speaker: Cluster, listener: Cluster | undefined): Cluster | undefined {
    const identify = (known: Cluster, other: Cluster | undefined): void => {
      if (other && [known, other].some(isOpen)) known.mergeIfFitting(other);
    };
    const hasSameListener = listener?.whole === before.addressee.whole;
    if (hasSameListener) identify(before.speaker, speaker);
    if (before.speaker.whole === speaker.whole) {
      identify(before.addressee, listener);
      return before.addressee;
    }
    if (manner === 'quotes') return undefined;
    before.inExchange = true;
    if (!hasSameListener) {
      if (isOpen(before.addressee)) identify(before.addressee, speaker);
      identify(before.speaker, listener);
    }
    return before.speaker;
  }

  private guessSpeaker(turn: Turn, { addressee, actorAfter }: Stated, sequel: Sequel | undefined): Cluster {
    const { before, manner } = sequel ?? {};
    const inTurn = manner === 'answers' ? [before?.addressee, before?.speaker] : [before?.speaker, before?.addressee];
    const earlier = turn.kind === 'quotation' && !turn.resumes ? this.actorBefore(turn, before) : undefined;
    const isBeside = this.text.paragraphAt(Math.max(0, turn.first - 2)) === this.text.paragraphAt(turn.first);
    const isTrusted = !this.text.showsParagraphs || !before?.inExchange || turn.first - before.turn.last > SHORT_TURN;
    const choices = [
      isBeside && earlier,
      manner === 'continues' && before?.speaker,
      actorAfter,
      isTrusted && earlier,
      ...inTurn,
    ];
    return choices.find((party): party is Cluster => !!party && party.whole !== addressee?.whole) ?? new Cluster();
  }

  /** The subject of the sentence that follows in the paragraph: "'I know.' Marta looked up." */
  subjectAfter(turn: Turn): Member | undefined {
    const { text } = this;
    const first = turn.last + 2;
    if (turn.kind !== 'quotation' || first > text.paragraphAt(turn.last).last || text.words[first].ord > 1)
      return undefined;
    const subject = mainSubject(this.members, text.words[first].sentence);
    return subject && this.turns.at(subject.position) === turn.outer && (subject.person ?? 3) === 3
      ? subject
      : undefined;
  }

  /** "Marta looked up. 'I know.'" */
  private actorBefore(turn: Turn, before: Parties | undefined): Cluster | undefined {
    const { text } = this;
    const last = turn.first - 2;
    if (last < 0 || text.sentenceAt(last).last !== last) return undefined;
    const spoken = before ? Math.max(before.turn.last, before.turn.tag?.last ?? 0) : -1;
    const edge = Math.max(spoken + 1, text.paragraphAt(last).first);
    for (let end = last; end >= 0 && last - end <= MOST_PAUSE; end = text.sentenceAt(end).first - 1) {
      if (text.sentenceAt(end).first < edge) break;
      const actor = ifHuman(mainSubject(this.members, text.words[end].sentence)?.cluster);
      if (actor) return actor;
    }
    return undefined;
  }

  /** One paragraph is one person's, unless two quotations touch. */
  private continues(before: Turn, turn: Turn): boolean {
    if (turn.resumes) return true;
    if (turn.kind !== 'quotation' || before.kind !== 'quotation' || turn.first - before.last <= 3) return false;
    if (this.text.paragraphAt(before.last) === this.text.paragraphAt(turn.first)) return true;
    if (before.tag?.last !== turn.first - 2) return false;
    // Where paragraphs are lost, a quotation after a tag is more often the same speaker's.
    return this.text.formAt(before.tag.last) === ',' || (!this.text.showsLines && !turn.tag && !this.asks(before));
  }

  private answers(before: Parties, turn: Turn): boolean {
    if (turn.kind !== 'quotation') return true;
    if (turn.isWovenIn || before.turn.isWovenIn) return false;
    if (before.inExchange || this.asks(before.turn) || !before.guessed.includes('addressee')) return true;
    if (lengthOf(before.turn) > SHORT_TURN || lengthOf(turn) > SHORT_TURN) return false;
    if ([before.turn, turn].some((own) => this.membersIn(own).some(({ person }) => person === 2))) return true;
    const end = Math.max(before.turn.last + 1, before.turn.tag?.last ?? 0);
    const followsAtOnce = Math.min(turn.first - 1, turn.tag?.first ?? Infinity) - end <= 2;
    return followsAtOnce && (turn.tag !== undefined || !before.turn.tag);
  }
}
