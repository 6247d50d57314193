import type { Node } from '../../document/model.ts';
import { isDash } from './dashes.ts';
import { isQuotationMark } from './quotations.ts';
import type { RunningText, Stretch } from './running-text.ts';

/** What follows `Name:` in a transcript, a play or a subtitle. */
export interface LabelledTurn extends Stretch {
  label: Stretch;
}

export interface LabelSigns {
  namesPerson(label: Stretch): boolean;
  /** A word of the first or second person. */
  isPersonal(word: Node): boolean;
}

const MOST_LABEL_WORDS = 5;
/** With a label for every so many sentences, all the text between them is theirs. Subtitles have far fewer. */
const TRANSCRIPT_SENTENCES = 10;
/** A time stamp or a pointer before a label. */
const LEAD = /^(?:[[\]()>]+|[\d:.]+)$/;
const LABEL_WORD = /^(?:[\p{Lu}\p{Lo}]|\d+$|[-.#]$|(?:van|von|de|der|da|di|la)$)/u;

export function labelKey(text: RunningText, label: Stretch): string {
  return text
    .wordsIn(label)
    .map(({ form }) => form.toLowerCase().replaceAll('.', ''))
    .join('');
}

export function labelledTurns(text: RunningText, signs: LabelSigns): LabelledTurn[] {
  const found = text.document.sentences.flatMap(({ words }) =>
    words.length > 0 ? (turnAt(text, text.stretchOf(words)) ?? []) : [],
  );
  const turns = spokenAmong(text, found, signs);
  const sentenceOf = ({ label }: LabelledTurn): number => text.words[label.first].sentence;
  const startsTurn = (position: number): boolean =>
    text.startsCueTurn(position) || (text.words[position].ord === 1 && isDash(text.formAt(position)));
  const isTranscript =
    turns.length > 1 &&
    sentenceOf(turns[turns.length - 1]) - sentenceOf(turns[0]) <= TRANSCRIPT_SENTENCES * turns.length;
  return turns.flatMap((turn, at) => {
    const limit = at + 1 < turns.length ? text.sentenceAt(turns[at + 1].label.first).first - 1 : text.words.length - 1;
    const most = isTranscript ? limit : Math.min(limit, turn.last);
    let last = turn.first;
    while (last < most && !startsTurn(last + 1)) last++;
    return turn.first > limit ? [] : { ...turn, last };
  });
}

function turnAt(text: RunningText, sentence: Stretch): LabelledTurn | undefined {
  let first = sentence.first;
  while (first < sentence.last && (LEAD.test(text.formAt(first)) || isDash(text.formAt(first)))) first++;
  let last = first - 1;
  while (last < first + MOST_LABEL_WORDS - 1 && LABEL_WORD.test(text.formAt(last + 1))) last++;
  let colon = last + 1;
  // A stage direction or a time: "ANNA (laughing):".
  if (/^[([]$/.test(text.formAt(colon))) {
    while (colon < sentence.last && !/^[)\]]$/.test(text.formAt(colon))) colon++;
    colon++;
  }
  if (last < first || colon > sentence.last || !/^[:：]$/.test(text.formAt(colon))) return undefined;
  if (colon + 1 >= text.words.length || !/^\p{L}/u.test(text.formAt(first))) return undefined;
  // Without capitals, "she said:" looks like a label.
  const reports = ({ upos, form }: Node): boolean => upos === 'VERB' && !/^\p{Lu}/u.test(form);
  if (text.wordsIn({ first, last }).some(reports)) return undefined;
  return { label: { first, last }, first: colon + 1, last: text.paragraphAt(colon + 1).last };
}

/** "Note:" and "Price:" are no speakers. A label names a person, or takes turns with another and says "I" or "you". */
function spokenAmong(text: RunningText, turns: readonly LabelledTurn[], signs: LabelSigns): LabelledTurn[] {
  const keys = turns.map(({ label }) => labelKey(text, label));
  const [named, talking, returning] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const met = new Set<string>();
  for (const [at, turn] of turns.entries()) {
    const last = Math.min(turn.last, (turns[at + 1]?.label.first ?? Infinity) - 1);
    const words = text.wordsIn({ first: turn.first, last });
    if (words.some((word) => signs.isPersonal(word) || /^[?？]/.test(word.form))) talking.add(keys[at]);
    if (signs.namesPerson(turn.label)) named.add(keys[at]);
    if (met.has(keys[at]) && keys[at - 1] !== keys[at]) returning.add(keys[at]);
    met.add(keys[at]);
  }
  const speaks = (key: string, { first }: LabelledTurn): boolean =>
    named.has(key)
      ? talking.has(key) || named.size > 1 || (talking.size > 0 && !isQuotationMark(text.formAt(first)))
      : (talking.has(key) && (talking.size > 1 || named.size > 0)) || (returning.has(key) && talking.size > 0);
  return turns.filter((turn, at) => speaks(keys[at], turn));
}
