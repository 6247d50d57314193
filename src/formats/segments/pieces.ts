import { checkedMarks } from '../../support/input.ts';
import type { Patch } from '../../text/patch.ts';

/** A stretch of a file. Offsets count UTF-16 units of its decoded text, after any byte order mark. */
export interface Raw {
  text: string;
  start: number;
}

/**
 * Part of a segment's text, and where it stands in the file. A piece as long as its place is there letter for letter.
 * Any other is an escape, such as `&amp;`, or a space that stands for markup.
 */
export interface Piece {
  text: string;
  start: number;
  end: number;
  /** It must not be edited: a placeholder, or text that is marked as not to be translated. */
  isProtected?: boolean;
}

export function sliceOf({ text, start }: Raw, from: number, to?: number): Raw {
  return { text: text.slice(from, to), start: start + from };
}

export function trimmed(raw: Raw): Raw {
  return sliceOf(raw, raw.text.length - raw.text.trimStart().length, raw.text.trimEnd().length);
}

export function spaceAt(place: number): Piece {
  return { text: ' ', start: place, end: place };
}

/** Cuts at each match of `special`, which stands for what `meaning` gives: nothing, if it is markup. */
export function piecesOf({ text, start }: Raw, special: RegExp, meaning: (match: RegExpExecArray) => string): Piece[] {
  const pieces: Piece[] = [];
  const add = (text: string, from: number, to: number): void => {
    if (text) pieces.push({ text, start: start + from, end: start + to });
  };
  let at = 0;
  for (const match of text.matchAll(special)) {
    add(text.slice(at, match.index), at, match.index);
    at = match.index + match[0].length;
    add(meaning(match), match.index, at);
  }
  add(text.slice(at), at, text.length);
  return pieces;
}

export function hasMarkup(pieces: readonly Piece[]): boolean {
  return pieces.some(({ start }, at) => at > 0 && start !== pieces[at - 1].end);
}

const SPACING = /[\t\n\r ]+/g;
const BREAK = /[\t\n\r]/g;
/** Composition never reaches across these: a run of spaces, a run of Hangul, or a sign with its marks. */
const CLUSTER = /[\t\n\r ]+|\p{sc=Hangul}+|.\p{M}*/gsu;

/** Where markup or a line break of the file parts the words, spacing is mere layout. Elsewhere offsets are kept. */
function isLaidOut(pieces: readonly Piece[]): boolean {
  return hasMarkup(pieces) || pieces.some(({ text, start, end }) => text.length === end - start && text.includes('\n'));
}

const joined = (pieces: readonly Piece[]): string => pieces.map(({ text }) => text).join('');

/** The segment as one line, in NFC. */
export function textOf(pieces: readonly Piece[]): string {
  return givenTextOf(pieces).normalize();
}

/** The same with the accents that the file has. */
export function givenTextOf(pieces: readonly Piece[]): string {
  const text = checkedMarks(joined(pieces));
  return isLaidOut(pieces) ? text.replace(SPACING, ' ').replace(/^ | $/g, '') : text.replace(BREAK, ' ');
}

/** For each cluster of the joined pieces, its offset there and its length in `textOf` them. */
export function* clustersOf(pieces: readonly Piece[]): Generator<{ index: number; length: number }> {
  const laidOut = isLaidOut(pieces);
  for (const { 0: cluster, index } of joined(pieces).matchAll(CLUSTER)) {
    const isSpacing = laidOut && /^[\t\n\r ]/.test(cluster);
    yield { index, length: isSpacing ? Math.min(index, 1) : cluster.normalize().length };
  }
}

/** The place in the file of the word that a patch replaces; undefined where markup stands inside it or protects it. */
export function placeOf(pieces: readonly Piece[], patch: Patch): (Piece & { isDecomposed: boolean }) | undefined {
  const text = joined(pieces);
  const unnormalized = new Map<number, number>();
  let offset = 0;
  for (const { index, length } of clustersOf(pieces)) {
    unnormalized.set(offset, index);
    offset += length;
  }
  if (!unnormalized.has(offset)) unnormalized.set(offset, text.length);
  const [from, to] = [unnormalized.get(patch.start), unnormalized.get(patch.start + patch.from.length)];
  if (from === undefined || to === undefined || text.slice(from, to).normalize() !== patch.from) return undefined;
  const word = piecesBetween(pieces, from, to);
  if (word.length === 0 || hasMarkup(word) || word.some(({ isProtected }) => isProtected)) return undefined;
  return {
    text: joined(word),
    start: word[0].start,
    end: word[word.length - 1].end,
    isDecomposed: text !== text.normalize(),
  };
}

function piecesBetween(pieces: readonly Piece[], from: number, to: number): Piece[] {
  let offset = 0;
  return pieces.flatMap((piece) => {
    const { text, start, end } = piece;
    const [first, last] = [Math.max(from - offset, 0), Math.min(to - offset, text.length)];
    offset += text.length;
    if (first >= last) return [];
    return text.length === end - start
      ? { ...piece, text: text.slice(first, last), start: start + first, end: start + last }
      : piece;
  });
}
