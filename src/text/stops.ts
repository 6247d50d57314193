import { languageOf, listedForm, pronounReadings, typologyOf, wordClasses } from '../languages/registry.ts';
import { conventionsOf } from '../languages/text-conventions.ts';
import type { Token } from './tokenize.ts';

/** A token that ends in a full stop or a like mark, which may end a sentence. All numbers are places in `tokens`. */
export interface Stop {
  tokens: readonly Token[];
  /** Where its sentence starts. */
  first: number;
  at: number;
  /** Where the next sentence would start. */
  next: number;
  /** The opening mark of a quotation that closes right after the stop. */
  quotation?: number;
  /** A bracket that opened in mid-sentence closes after the stop. */
  endsAside: boolean;
  language?: string;
}

const WORD = /[\p{L}\p{N}]/u;
const LOWER_CASE = /^\p{Ll}+(?!\p{Lu})(?:$|\P{L})/u;
const CAPITAL = /^\p{Lu}/u;
const GOES_ON = /^[,;:、，；：،%]/;
/** These end a sentence though no space follows. */
const FULL_WIDTH_END = /^[。！？]/;
const UNSPACED = /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/u;
const ROMAN = /^[IVX]{1,5}$/;
const ORDINAL = /^\d{1,3}$|^\d\d?\.\d\d?$/;
/** What stands before the full stop of a numbered heading or item. */
const NUMBERING = /^(?:\d{1,3}(?:\.\d+)*|[IVX]{1,5}|\p{L})$/u;
/** A title such as "Sgt". In lower case it would more often be a unit, which may end a sentence. */
const NO_VOWEL = /^[B-DF-HJ-NP-TV-XZ][b-df-hj-km-np-qs-tv-xz]{1,3}$/;
/** How far past a stop its first word is looked for, and the end of a clause that says who spoke. */
const REACH = 8;

export function endsSentence(stop: Stop): boolean {
  const { tokens, at, next } = stop;
  const { form } = tokens[at];
  const ahead = tokens.slice(next, next + REACH);
  const lead = ahead.findIndex((token) => WORD.test(token.form));
  const word = ahead[lead]?.form ?? '';
  if (goesOn(ahead) || (lead < 0 && next + REACH >= tokens.length) || isReported(stop, ahead)) return false;
  if (FULL_WIDTH_END.test(form) || (/^[!?]/.test(form) && UNSPACED.test(word))) return !stop.endsAside;
  const opens = isOpener(word, stop.language) && ahead[lead + 1]?.form !== '.';
  if (tokens[next - 1].spaceAfter === '')
    return opens && lead === 0 && /^\p{Ll}{3,}$/u.test(tokens[at - 1]?.form ?? '');
  if (LOWER_CASE.test(word)) return lead === 0 && isCasual(stop);
  if (stop.endsAside) return opens;
  // A title in quotation marks stays in its sentence.
  const isTitle =
    stop.quotation !== undefined && stop.quotation > stop.first && /\p{L}$/u.test(tokens[stop.quotation - 1].form);
  if (!form.endsWith('.') || form.endsWith('..')) return opens || !isTitle;
  const isApart = form === '.' && tokens[at - 1]?.spaceAfter !== '';
  if (isApart && !ORDINAL.test(tokens[at - 1]?.form ?? '')) return true;
  const place = form === '.' ? at - 1 : at;
  const stem = form === '.' ? tokens[place].form : form.slice(0, -1);
  if (place === stop.first && NUMBERING.test(stem)) return false;
  if (next > at + 1 && stop.quotation !== undefined) return opens || !isTitle || form === '.';
  if (ORDINAL.test(stem) || ROMAN.test(stem)) return endsAfterNumber(stop, place, word, opens);
  const { leadingForms, shortForms, closingForms } = conventionsOf(stop.language);
  if (leadingForms.has(stem) || leadingForms.has(stem[0] + stem.slice(1).toLowerCase())) return false;
  if (closingForms.has(stem)) return opens || (CAPITAL.test(word) && !typologyOf(stop.language).capitalizesNouns);
  const isShort =
    form !== '.' || shortForms.has(stem.toLowerCase()) || /^[\p{Lu}\p{Ll}]$|str$/u.test(stem) || NO_VOWEL.test(stem);
  if (isShort) return opens && lead === 0;
  // "Vol. 3" and its like, in any language.
  return !(lead === 0 && /^\d/.test(word) && /^\p{Lu}\p{Ll}{1,2}$/u.test(stem));
}

/** Two commas open a Dutch quotation. */
function goesOn([first, second]: readonly Token[]): boolean {
  return GOES_ON.test(first.form) && second?.form !== ',';
}

/** A function word with a capital, which only the start of a sentence explains. */
function isOpener(word: string, code: string | undefined): boolean {
  if (!/^\p{Lu}(?!\p{Lu}|.*\.$)/u.test(word)) return false;
  const [language, form] = [languageOf(code), listedForm(word)];
  return (
    conventionsOf(code).openers.has(form) || Boolean(language?.pronouns.has(form) || language?.wordClasses.has(form))
  );
}

/** The quotation is followed by who said it. */
function isReported({ tokens, at, quotation, language }: Stop, ahead: readonly Token[]): boolean {
  const { reporting } = conventionsOf(language);
  // In English, a quotation that ends in a full stop is complete.
  if (quotation === undefined || tokens[at].form === '.' || !reporting) return false;
  return reporting.test(ahead.map(({ form, spaceAfter }) => form + spaceAfter).join(''));
}

/** A sentence in lower case follows another such, or starts with a subject pronoun. */
function isCasual({ tokens, first, at, next, language }: Stop): boolean {
  if (next > at + 1 || at - first < 2) return false;
  const [{ form }, stem] = [tokens[at], tokens[at - 1].form];
  const followsCasual = LOWER_CASE.test(tokens[first].form);
  if (form !== '.') return followsCasual && /^[!?]+$/.test(form);
  const { shortForms, leadingForms } = conventionsOf(language);
  if (!/^\p{Ll}{4,}$/u.test(stem) || shortForms.has(stem) || leadingForms.has(stem)) return false;
  const [pronoun] = pronounReadings(languageOf(language), tokens[next].form);
  return followsCasual || (pronoun?.kind === 'personal' && pronoun.subject);
}

function endsAfterNumber({ tokens, at, language }: Stop, place: number, word: string, opens: boolean): boolean {
  const { ordinalStop, afterOrdinal } = conventionsOf(language);
  const isInitial = tokens[at].form !== '.' || /^\p{L}$/u.test(tokens[place].form);
  if (!ordinalStop) return opens || !isInitial;
  const before = tokens[place - 1]?.form ?? '';
  const classes = wordClasses(languageOf(language), before);
  if (opens) return true;
  if (isInitial || ROMAN.test(tokens[place].form) || /^\d/.test(word) || afterOrdinal.has(word)) return false;
  if (classes.some((name) => ['article', 'determiner', 'contraction'].includes(name))) return false;
  // Where nouns have capitals, only "Platz 3" or "2:1" shows that the number counts.
  return (
    !typologyOf(language).capitalizesNouns ||
    (/^(?:\p{Lu}\p{Ll}{3,}|[:–-])$/u.test(before) &&
      place - 1 > 0 &&
      !languageOf(language)?.pronouns.has(listedForm(before)))
  );
}
