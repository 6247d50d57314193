// The inline elements of XLIFF and TMX.

import { attributesOf, localName, referenced } from './markup.ts';
import type { Piece, Raw } from './pieces.ts';

/** In TMX and XLIFF 1.2 these hold the codes of the original file, which are no text. */
const CODES = new Set(['bpt', 'ept', 'it', 'ph', 'ut']);
/** These stand alone: for a name or number that a program fills in, or for a line break or a picture. */
const PLACEHOLDERS = new Set(['ph', 'x', 'br']);
const LAYOUT_TYPE = /^(?:x-|xlf:)?(?:[lpc]b|br|line-?break|tab|image|img|fmt|fnote|enote|index|link)$/i;
const INLINE =
  /<!\[CDATA\[(.*?)\]\]>|<!--.*?-->|<\?.*?\?>|<(\/?)([^\s/>]+)(?:"[^"]*"|'[^']*'|[^'">])*>|(&#?\w+;)|[^<&]+/gs;
const CDATA_OPENING = '<![CDATA['.length;
const LAST_CODE_POINT = 0x10ffff;
const LONGEST_VARIABLE = 60;

interface Placeholder {
  place: number;
  attributes: ReturnType<typeof attributesOf>;
  /** What stood in the original file, as far as this one tells. */
  code: string;
}

/** The text that a placeholder leaves between two others. */
export type StandIn = (placeholder: Placeholder, before: string, after: string) => string;

export interface InlineOptions {
  /** The native codes that placeholders refer to. */
  codes?: ReadonlyMap<string | undefined, string>;
  standIn?: StandIn;
}

/** The text in well-formed XML content, without its inline tags. */
export function inlinePieces(
  { text: content, start }: Raw,
  { codes, standIn = variableOrSpace }: InlineOptions = {},
): Piece[] {
  const found: (Piece | Placeholder)[] = [];
  /** For each open marker, whether its text must stay as it is. */
  const markers: boolean[] = [];
  let codeDepth = 0;
  let open: Placeholder | undefined;
  const add = (text: string, from: number, length: number): void => {
    if (open) open.code += text;
    if (codeDepth > 0 || text === '') return;
    found.push({ text, start: start + from, end: start + from + length, isProtected: markers.at(-1) });
  };
  for (const { 0: whole, 1: data, 2: slash, 3: tag, 4: reference, index } of content.matchAll(INLINE)) {
    if (data !== undefined) add(data, index + CDATA_OPENING, data.length);
    else if (reference) add(referenced(reference), index, whole.length);
    else if (!whole.startsWith('<')) add(whole, index, whole.length);
    else if (tag) {
      const [name, attributes, isEmpty] = [localName(tag), attributesOf(whole), whole.endsWith('/>')];
      if (name === 'cp' && !slash) add(characterAt(Number(`0x${attributes.hex}`)), index, whole.length);
      if (name === 'mrk' && slash) markers.pop();
      else if (name === 'mrk' && !isEmpty) markers.push(protects(attributes) ?? markers.at(-1) ?? false);
      if (PLACEHOLDERS.has(name) && !slash && codeDepth === 0) {
        open = {
          place: start + index,
          attributes: { type: name, ...attributes },
          code: codes?.get(attributes.dataref) ?? '',
        };
        found.push(open);
      }
      if (CODES.has(name) && !isEmpty) codeDepth += slash ? -1 : 1;
      if (codeDepth === 0) open = undefined;
    }
  }
  return withPlaceholders(found, standIn);
}

export function characterAt(codePoint: number): string {
  return codePoint > 0 && codePoint <= LAST_CODE_POINT ? String.fromCodePoint(codePoint) : '\uFFFD';
}

function protects({ mtype, translate }: Placeholder['attributes']): boolean | undefined {
  if (mtype === 'protected') return true;
  return translate === undefined ? undefined : translate === 'no';
}

function withPlaceholders(found: readonly (Piece | Placeholder)[], standIn: StandIn): Piece[] {
  const pieces: Piece[] = [];
  let next = 0;
  for (const [at, item] of found.entries()) {
    if ('text' in item) {
      pieces.push(item);
      continue;
    }
    while (next < found.length && (next <= at || 'place' in found[next])) next++;
    const text = standIn(item, pieces.at(-1)?.text.slice(-2) ?? '', (found[next] as Piece | undefined)?.text ?? '');
    if (text) pieces.push({ text, start: item.place, end: item.place, isProtected: true });
  }
  return pieces;
}

/** A variable keeps its place in the sentence. Layout only parts two words, and a soft hyphen not even that. */
function variableOrSpace({ attributes, code }: Placeholder, before: string, after: string): string {
  const { id = attributes.x ?? '', ctype, type, subtype, disp, equiv = attributes['equiv-text'] } = attributes;
  const shown = (disp ?? equiv ?? code).trim();
  const types = [ctype ?? '', type ?? '', subtype ?? ''];
  if (shown === '\u00AD' || types.some((each) => /soft-?hyphen|shy$/i.test(each))) return '';
  const [endsWord, startsWord] = [/[\p{L}\p{M}\p{N}.,;:!?]$/u.test(before), /^[\p{L}\p{N}]/u.test(after)];
  const isLayout =
    types.some((each) => LAYOUT_TYPE.test(each)) || /[<\\&]/.test(shown + code) || (code !== '' && !code.trim());
  const isNamed = shown !== '' && shown.length <= LONGEST_VARIABLE;
  if (!isLayout && isNamed) return shown;
  // Of a placeholder that says nothing about itself, only its place can show that it is a word.
  if (!isLayout && !endsWord && !startsWord) return `{${id}}`;
  return endsWord && startsWord ? ' ' : '';
}
