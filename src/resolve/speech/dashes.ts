import { personWordsOf } from '../../languages/person-words.ts';
import type { RunningText, Stretch } from './running-text.ts';

/** One turn, in the parts that the narrator's words leave of it. */
export interface Interrupted {
  parts: Stretch[];
  asides: Stretch[];
}

export const isDash = (form: string): boolean => /^(?:[-‐–—―]|--)$/.test(form);

const ENDS_SENTENCE = /^[.!?…。！？]+$/;
const ENDS_CLAUSE = /^[,;:.!?…。！？，]+$/;
/** How far after a comma the verb of an aside may stand: ", the old man said", ", lui a-t-elle dit". */
const VERB_REACH = 5;

/** Dialogue as in "—Tengo hambre —dijo Ana—. ¿Y tú?", and as in the subtitle "- Ready? - No." */
export function dashTurns(text: RunningText): Interrupted[] {
  const turns: Interrupted[] = [];
  let [done, isList] = [-1, false];
  for (const [position, { form, ord }] of text.words.entries()) {
    if (position <= done || ord > 1) continue;
    const paragraph = text.paragraphAt(position);
    if (!isDash(form) || position === paragraph.last) {
      isList = false;
      continue;
    }
    done = paragraph.last;
    const isHyphen = form === '-';
    isList ||= isHyphen && text.formAt(position - 1) === ':' && !reports(text, text.sentenceAt(position - 1));
    const own = turnsIn(text, { first: position + 1, last: done }, isHyphen);
    const isSentence =
      /^[.!?…。！？,"”»]|^--$|^—$/.test(text.formAt(done)) && !/^\p{Ll}/u.test(text.formAt(position + 1));
    if (!isList && (isSentence || own[0].asides.length > 0)) turns.push(...own);
  }
  return turns.flatMap((turn) => (turn.asides.length > 0 ? turn : turn.parts.map((part) => withAside(text, part))));
}

/** The turns of each subtitle that has a dash. Some styles give the first speaker none. */
export function cueTurns(text: RunningText): Stretch[] {
  const turns: Stretch[] = [];
  for (const { words, units } of text.document.sentences) {
    if (words.length === 0 || !units?.some(({ startsTurn }) => startsTurn)) continue;
    const own = text.stretchOf(words);
    const before = turns.at(-1);
    if (before && text.paragraphAt(own.first).first < own.first && !text.startsCueTurn(own.first))
      before.last = own.last;
    else turns.push(own);
  }
  return turns;
}

function reports(text: RunningText, stretch: Stretch): boolean {
  const { reporting } = personWordsOf(text.document.language);
  return text.wordsIn(stretch).some(({ form }) => reporting.test(form));
}

function turnsIn(text: RunningText, { first, last }: Stretch, isHyphen: boolean): Interrupted[] {
  const turns: Interrupted[] = [{ parts: [], asides: [] }];
  let [start, isAside] = [first, false];
  const cut = (end: number): void => {
    const { parts, asides } = turns[turns.length - 1];
    if (end >= start) (isAside ? asides : parts).push({ first: start, last: end });
    start = end + 2;
  };
  for (let position = first + 1; position < last; position++) {
    if (!isDash(text.formAt(position)) || (text.touchesNext(position - 1) && text.formAt(position) === '-')) continue;
    const [before, after] = [text.formAt(position - 1), text.formAt(position + 1)];
    const next = { first: position + 1, last: Math.min(last, position + 3) };
    const startsSentence = ENDS_SENTENCE.test(before) && !/^\p{Ll}/u.test(after);
    if (isAside || (!startsSentence && (reports(text, next) || startsWithNarration(text, next)))) {
      cut(position - 1);
      isAside = !isAside;
    } else if (startsSentence) {
      cut(position - 1);
      isAside = !isHyphen && narrates(text, { first: position + 1, last: text.sentenceAt(position + 1).last });
      if (!isAside) turns.push({ parts: [], asides: [] });
    }
  }
  cut(last);
  return turns;
}

function narrates(text: RunningText, stretch: Stretch): boolean {
  const words = text.wordsIn(stretch);
  const isSpoken = words.some(({ form, feats }) => /^[?!]/.test(form) || /Person=[12]/.test(feats));
  return !isSpoken && words.some(({ feats }) => feats.includes('Tense=Past'));
}

/** A verb of the third person before its subject. */
function startsWithNarration(text: RunningText, stretch: Stretch): boolean {
  const verb = text.wordsIn(stretch).find(({ upos }) => upos !== 'PRON');
  return verb?.upos === 'VERB' && !/Person=[12]|VerbForm=Inf|Mood=Imp/.test(verb.feats);
}

/** French sets its aside off by commas alone, even between quotation marks: "J'ai faim, dit Anne, et toi ?" */
export function withAside(text: RunningText, { first, last }: Stretch): Interrupted {
  const { reporting } = personWordsOf(text.document.language);
  for (let start = first + 2; start <= last; start++) {
    if (!ENDS_CLAUSE.test(text.formAt(start - 1)) || text.formAt(start - 1) === '.') continue;
    let end = start;
    while (end < last && !ENDS_CLAUSE.test(text.formAt(end))) end++;
    const words = text.wordsIn({ first: start, last: end });
    const verb = words.slice(0, VERB_REACH).find(({ form }) => reporting.test(form));
    const hasOwnClause = words.some(({ deprel, parent }) => parent === verb?.ord && /^[cx]comp/.test(deprel));
    const isSpoken = words.some(({ feats }) => /Person=[12]|Mood=Imp|PronType=Rel/.test(feats));
    if (!verb || hasOwnClause || isSpoken || /^[?¿]/.test(text.formAt(end))) continue;
    const rest = end < last ? [{ first: end + 1, last }] : [];
    return { parts: [{ first, last: start - 1 }, ...rest], asides: [{ first: start, last: end }] };
  }
  return { parts: [{ first, last }], asides: [] };
}
