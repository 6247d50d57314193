/** Stems of both languages are hashed into one space, so a name or a number gets the same id on both sides. */
export const STEM_IDS: number = 2 ** 18;
const STEM_LETTERS = 4;
const FNV_PRIME = 16_777_619;
const FNV_BASIS = 0x811c9dc5;

/** All that sentence alignment needs of a sentence. */
export interface Profile {
  /** In characters, without spaces. */
  length: number;
  stems: number[];
  /** Set where no bead may join it to the sentence before. */
  startsDocument: boolean;
}

const folded = new Uint16Array(0x10000);

/** The character in lower case and without accents; all quotation marks are one. */
function fold(code: number): number {
  folded[code] ||= String.fromCharCode(code)
    .replace(/[“”„«»`]/, '"')
    .replace(/[\uFF01-\uFF5E]|\p{L}/u, (sign) => sign.normalize('NFKD'))
    .toLowerCase()
    .charCodeAt(0);
  return folded[code];
}

const isDigit = (code: number): boolean => code >= 48 && code <= 57;

/** A word counts by its first letters, and a number by all its digits, however they are grouped. */
function stemId(form: string): number {
  const isNumber = isDigit(form.charCodeAt(0));
  const end = isNumber ? form.length : Math.min(form.length, STEM_LETTERS);
  let hash = FNV_BASIS;
  for (let at = 0; at < end; at++) {
    const code = fold(form.charCodeAt(at));
    if (!isNumber || isDigit(code)) hash = Math.imul(hash ^ code, FNV_PRIME);
  }
  return (hash ^ (hash >>> 15)) & (STEM_IDS - 1);
}

export function profileOf(words: readonly string[], startsDocument = false): Profile {
  let length = 0;
  for (const word of words) length += word.length;
  return { length, stems: words.map(stemId), startsDocument };
}

/** A text and its translation. */
export interface ProfilePair {
  source: readonly Profile[];
  target: readonly Profile[];
}

/** How many sentences of each side a bead has. */
export interface Step {
  readonly source: number;
  readonly target: number;
}

const ONE_TO_ONE: Step = { source: 1, target: 1 };

export function isOneToOne({ source, target }: Step): boolean {
  return source === 1 && target === 1;
}

export function diagonal(sentences: number): Step[] {
  return new Array<Step>(sentences).fill(ONE_TO_ONE);
}

/** The running totals of the sentences' lengths, from 0. */
export function lengthSums(sentences: readonly Profile[]): Float64Array {
  const sums = new Float64Array(sentences.length + 1);
  for (const [at, { length }] of sentences.entries()) sums[at + 1] = sums[at] + length;
  return sums;
}
