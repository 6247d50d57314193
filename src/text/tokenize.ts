import { conventionsOf } from '../languages/text-conventions.ts';
import { unspacedSplitter } from './unspaced/split.ts';

export interface Token {
  form: string;
  /** Its offset in the line. */
  start: number;
  /** Exactly what stands between this token and the next, or the end of the line. */
  spaceAfter: string;
  /** The words of a multiword token. */
  words?: readonly string[];
}

const SPACE = String.raw`\s\p{Cc}\u200B\u2060`;
const LETTER = String.raw`[\p{L}\p{M}\p{N}]`;
const WORD_END = `(?!${LETTER})`;
/** Soft hyphens and zero-width characters, which do not end a word. */
const INVISIBLE = String.raw`[\u00AD\u200B-\u200D\u2060]`;
const NO_BREAK = String.raw`[\u00A0\u2007\u202F\u200B\u2060]`;

const ADDRESS = String.raw`(?:https?://|www\.)[^${SPACE}<>"]*[\p{L}\p{N}/]|[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+`;
const DOMAIN = String.raw`[\w-]{1,63}\.(?:com|org|net|edu|gov)${WORD_END}`;
const INITIALS = String.raw`(?:\p{L}\.){2,8}${WORD_END}|\p{Lu}\.(?=\s\p{Lu})`;
const SYMBOL = String.raw`\.{2,}|-{2,}|[!?]+|''|\x60\x60|\p{RI}{2}|[^${SPACE}](?:[\p{M}\p{EMod}]|\u200D\p{ExtPict})*`;

const SPACED_WORD = new RegExp(`[^${SPACE}]+(?:${NO_BREAK}[^${SPACE}]+)*`, 'gu');
const UNSPACED_SCRIPTS = String.raw`\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Mymr}\p{sc=Tibt}`;
const UNSPACED_RUN = new RegExp(`([${UNSPACED_SCRIPTS}][${UNSPACED_SCRIPTS}\\p{M}]*)`, 'u');
/** No script without spaces lies below Thai; this test is much quicker than the exact one. */
const MAY_BE_UNSPACED = /[\u0E00-\u1FFF\u2E80-\uFFFF]/;

const patterns = new Map<string | undefined, RegExp>();

function anyCase(forms: readonly string[]): string {
  const spell = (sign: string): string => {
    if (sign === "'") return "['’]";
    return sign === '-' ? sign : `[${sign}${sign.toUpperCase()}]`;
  };
  return forms.length > 0 ? `(?:${forms.map((form) => [...form].map(spell).join('')).join('|')})` : '[]';
}

function wordPattern(language: string | undefined): RegExp {
  const { proclitics, enclitics, unsplit, abbreviations } = conventionsOf(language);
  // A hyphenated clitic is followed by nothing but more of them: "dis-le-moi", but "Aix-en-Provence".
  const enclitic = `${anyCase(enclitics)}(?=${anyCase(enclitics)}{0,2}(?!-?${LETTER}))`;
  const joiner = String.raw`(?!${enclitic})[-‐‑'’_&·]|(?<=\d)[.,:/](?=\d)|${INVISIBLE}+`;
  const alternatives = [
    // Most words are plain ones before a space.
    '[A-Za-zÀ-ÖØ-öø-ž]+(?= )',
    ADDRESS,
    DOMAIN,
    INITIALS,
    String.raw`(?:${abbreviations.join('|')})\.(?!\.)`,
    anyCase(unsplit) + WORD_END,
    `${anyCase(proclitics)}(?=${LETTER}|[«"“])`,
    String.raw`(?<=[\p{L}\p{N}.])${enclitic}`,
    String.raw`\p{L}+(?=${anyCase(enclitics.filter((form) => /^\p{L}/u.test(form)))}${WORD_END})`,
    `${LETTER}+(?:(?:${joiner})${LETTER}+)*`,
    SYMBOL,
  ];
  return new RegExp(alternatives.join('|'), 'gu');
}

/**
 * The written words and punctuation marks of raw text. Stored translation models and corrections count on these very
 * words, so finer splitting belongs in `splitTokens`.
 */
export function splitWords(line: string, language?: string): string[] {
  const pattern = patterns.get(language) ?? wordPattern(language);
  patterns.set(language, pattern);
  if (!MAY_BE_UNSPACED.test(line)) return line.match(pattern) ?? [];
  const segmented = unspacedSplitter(line, language);
  return line.split(UNSPACED_RUN).flatMap((part, at) => (at % 2 === 1 ? segmented(part) : (part.match(pattern) ?? [])));
}

/** The words of a line that is already tokenized. A no-break space inside a word does not split it. */
export function splitAtSpaces(line: string): string[] {
  return line.match(SPACED_WORD) ?? [];
}

/** Finds the white space after each of a line's words. */
export function withSpaces(line: string, forms: readonly string[]): Token[] {
  let next = forms.length > 0 ? line.indexOf(forms[0]) : 0;
  return forms.map((form, position) => {
    const [start, end] = [next, next + form.length];
    next = position + 1 < forms.length ? line.indexOf(forms[position + 1], end) : line.length;
    return { form, start, spaceAfter: line.slice(end, next) };
  });
}
