import type { Node } from '../../document/model.ts';
import type { Utterance } from '../../document/resolution.ts';
import { parseComment } from '../../formats/corpora/conllu/comments.ts';
import { personWordsOf } from '../../languages/person-words.ts';
import { cueTurns, dashTurns, withAside } from './dashes.ts';
import { type LabelSigns, labelledTurns } from './labels.ts';
import { isQuotationMark, type Quotation, quotationsOf } from './quotations.ts';
import { holds, type RunningText, type Stretch } from './running-text.ts';

/** The narrator's words that may say who speaks, and whether they come before the speech. */
export interface Tag extends Stretch {
  leads: boolean;
}

/** What one person says at a time. Its own stretch takes in its asides, but no label. */
export interface Turn extends Stretch {
  kind: Utterance['kind'];
  parts: Stretch[];
  tag?: Tag;
  label?: Stretch;
  given?: { speaker: string; addressee?: string };
  /** It goes on with the turn before. */
  resumes?: boolean;
  /** It is a part of the writer's own sentence. */
  isWovenIn?: boolean;
  /** The turn that quotes this one. */
  outer?: Turn;
}

/** A document's direct speech, as far as its marks show it. */
export class Turns {
  /** By their first words. */
  readonly all: readonly Turn[];
  private readonly byWord: (Turn | undefined)[];

  constructor(
    private readonly text: RunningText,
    signs: LabelSigns,
  ) {
    const given = givenTurns(text);
    const labelled = labelledTurns(text, signs).map((turn) => turnOf('label', [turn], { label: turn.label }));
    const dashed = dashTurns(text).map(({ parts, asides: [aside] }) =>
      turnOf('dash', parts, { tag: aside && { ...aside, leads: false } }),
    );
    const cued = cueTurns(text).map((turn) => turnOf('dash', [turn], {}));
    this.byWord = new Array(text.words.length).fill(undefined);
    const unquoted = [...given, ...labelled, ...cued, ...dashed].filter((turn) => this.claim(turn));
    const quoted = quotedTurns(text, signs);
    for (const turn of quoted) {
      turn.outer = this.byWord[turn.first];
      for (const { first, last } of turn.parts) this.byWord.fill(turn, first, last + 1);
    }
    this.all = [...unquoted, ...quoted].sort((a, b) => a.first - b.first);
  }

  /** The innermost turn in which a word is spoken. */
  of(node: Node): Turn | undefined {
    return this.at(this.text.positionOf(node));
  }

  at(position: number): Turn | undefined {
    return this.byWord[position];
  }

  /** A turn counts unless a surer kind has its words. */
  private claim(turn: Turn): boolean {
    if (turn.parts.length === 0 || this.byWord[turn.first] || this.byWord[turn.last]) return false;
    for (const { first, last } of turn.parts) this.byWord.fill(turn, first, last + 1);
    return true;
  }
}

function turnOf(kind: Turn['kind'], parts: Stretch[], rest: Partial<Turn>): Turn {
  return { kind, parts, first: parts[0]?.first, last: parts[parts.length - 1]?.last, ...rest };
}

function givenTurns(text: RunningText): Turn[] {
  const turns: Turn[] = [];
  for (const { words, comments } of text.document.sentences) {
    const stated = new Map(comments.map(parseComment));
    const [speaker, addressee] = [stated.get('speaker'), stated.get('addressee')];
    if (words.length === 0 || !speaker || speaker === '-') continue;
    const own = text.stretchOf(words);
    const before = turns.at(-1);
    if (before?.last === own.first - 1 && before.given?.speaker === speaker && before.given.addressee === addressee)
      before.last = before.parts[0].last = own.last;
    else turns.push(turnOf('given', [own], { given: { speaker, addressee } }));
  }
  return turns;
}

function quotedTurns(text: RunningText, signs: LabelSigns): Turn[] {
  const turns: Turn[] = [];
  for (const quotation of quotationsOf(text)) {
    const { first, last, resumes } = quotation;
    const hasInnerAside = text.formAt(first - 1) === '«';
    const { parts, asides } = hasInnerAside ? withAside(text, quotation) : { parts: [{ first, last }], asides: [] };
    const tag = asides.length > 0 ? { ...asides[0], leads: false } : tagOf(text, quotation, turns.at(-1)?.tag);
    const isResumed = turns.at(-1)?.tag?.last === first - 2;
    const isWovenIn = !isResumed && text.sentenceAt(first).first < first - 1 && /^\p{Ll}/u.test(text.formAt(first));
    if (resumes || isSpeech(text, quotation, tag, signs))
      turns.push(turnOf('quotation', parts, { tag, resumes, isWovenIn }));
  }
  return turns;
}

const CLOSES_SPEECH = /^[,.!?…，。！？—–]|^--$/;
const INTRODUCES = /^[,:，：]$/;

const standsFree = (text: RunningText, { first }: Stretch): boolean =>
  text.sentenceAt(first - 1).first === first - 1 || INTRODUCES.test(text.formAt(first - 2));

/** Marks also set off titles, terms and words that the writer disowns. */
function isSpeech(text: RunningText, quotation: Stretch, tag: Tag | undefined, signs: LabelSigns): boolean {
  const { last } = quotation;
  const words = text.wordsIn(quotation);
  const isFree = standsFree(text, quotation);
  const isReported = tag !== undefined && reportingVerbsIn(text, tag).length > 0;
  if (isFree && (isReported || CLOSES_SPEECH.test(text.formAt(last)))) return true;
  const isTitle = words.filter(({ form }) => /^\p{Lu}/u.test(form)).length > Math.max(1, words.length / 2);
  if (isTitle) return false;
  const isClause = words.some(({ feats }) => feats.includes('VerbForm=Fin'));
  const isClosed = isFree && (tag?.leads === false || CLOSES_SPEECH.test(text.formAt(last + 2)));
  return words.some(signs.isPersonal) || (isClause && (isReported || isClosed));
}

export function reportingVerbsIn(text: RunningText, stretch: Stretch): Node[] {
  const { reporting } = personWordsOf(text.document.language);
  return text.wordsIn(stretch).filter(({ form, upos }) => upos !== 'NOUN' && reporting.test(form));
}

function tagOf(text: RunningText, quotation: Quotation, earlier: Tag | undefined): Tag | undefined {
  const before = wordsBefore(text, quotation.first - 1);
  const isTaken = before && earlier && holds(before, earlier.last);
  const introduces = before && INTRODUCES.test(text.formAt(before.last)) && hasVerb(text, before);
  return introduces && !isTaken ? before : (wordsAfter(text, quotation) ?? before);
}

const hasVerb = (text: RunningText, stretch: Stretch): boolean =>
  text.wordsIn(stretch).some(({ upos }) => upos === 'VERB' || upos === 'AUX') ||
  reportingVerbsIn(text, stretch).length > 0;

function wordsBefore(text: RunningText, mark: number): Tag | undefined {
  const last = mark - 1;
  if (last < 0 || /^[.!?。！？]$/.test(text.formAt(last)) || isQuotationMark(text.formAt(last))) return undefined;
  const sentence = text.sentenceAt(last);
  if (text.formAt(last) === ')') return undefined;
  if (sentence.last === last && !INTRODUCES.test(text.formAt(last))) return undefined;
  let first = last;
  const endsSpeech = (at: number): boolean =>
    isQuotationMark(text.formAt(at)) && CLOSES_SPEECH.test(text.formAt(at - 1));
  while (first > sentence.first && !endsSpeech(first - 1)) first--;
  return { first, last, leads: true };
}

function wordsAfter(text: RunningText, quotation: Stretch): Tag | undefined {
  const mark = quotation.last + 1;
  let first = mark + 1;
  const hasComma = /^[,，]$/.test(text.formAt(first)) || /^[,，]$/.test(text.formAt(mark - 1));
  while (/^[,，—–-]$/.test(text.formAt(first))) first++;
  if (!isQuotationMark(text.formAt(mark)) || !/^\p{L}/u.test(text.formAt(first))) return undefined;
  const sentence = text.sentenceAt(first);
  let last = first;
  while (last < sentence.last && !(isQuotationMark(text.formAt(last + 1)) && text.formAt(last + 1) !== "'")) last++;
  const tag = { first, last, leads: false };
  if (text.words[first].upos === 'CCONJ' || !hasVerb(text, tag)) return undefined;
  // A writer may leave the comma out: "'Fine' Ben shrugged."
  const opensSentence = text.words[quotation.first].ord === 2 && sentence.first <= mark;
  if (hasComma || (opensSentence && !CLOSES_SPEECH.test(text.formAt(mark - 1)))) return tag;
  if (text.formAt(mark - 1) === '.' && /^\p{Lu}/u.test(text.formAt(first))) return undefined;
  const goesOn = /^\p{Ll}/u.test(text.formAt(first)) || (sentence.first <= mark && /^\p{Lo}/u.test(text.formAt(first)));
  const isNear = text.paragraphAt(mark) === text.paragraphAt(first) || !text.showsParagraphs;
  // In "'Ready?' Ben said, 'Yes.'" the words belong to what follows.
  const leadsOn = INTRODUCES.test(text.formAt(last)) && last < text.words.length - 1;
  return goesOn || (isNear && !leadsOn && reportingVerbsIn(text, tag).length > 0) ? tag : undefined;
}
