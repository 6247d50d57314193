import { type Piece, piecesOf, type Raw } from './pieces.ts';

/** XML's five, and those that WebVTT adds. */
const NAMED = new Map(
  Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: '\u00A0', lrm: '\u200E', rlm: '\u200F' }),
);
const LAST_CODE_POINT = 0x10ffff;

const REFERENCE = /&#?\w{1,8};/g;

function characterAt(codePoint: number): string {
  return codePoint > 0 && codePoint <= LAST_CODE_POINT ? String.fromCodePoint(codePoint) : '\uFFFD';
}

/** What `&amp;` or `&#228;` stands for. An unknown name stands for itself. */
export function referenced(reference: string): string {
  const name = reference.slice(1, -1);
  return name.startsWith('#') ? characterAt(Number(`0${name.slice(1)}`)) : (NAMED.get(name) ?? reference);
}

export function escapeMarkup(word: string): string {
  return word.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** The attributes of a tag, by their names in lower case. As in SGML, a value needs no quotation marks. */
export function attributesOf(tag: string): Record<string, string | undefined> {
  const found = tag.matchAll(/\s([\w:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/g);
  return Object.fromEntries(
    Array.from(found, ([, name, ...values]) => [name.toLowerCase(), values.join('').replace(REFERENCE, referenced)]),
  );
}

export const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** In TMX and XLIFF 1.2 these hold the codes of the original file, which are no text. */
const CODES = new Set(['bpt', 'ept', 'it', 'ph', 'ut']);
/** These stand alone, for a line break or a picture perhaps, and so may part two words. */
const PLACEHOLDERS = new Set(['ph', 'x', 'br']);
const INLINE =
  /<!\[CDATA\[(.*?)\]\]>|<!--.*?-->|<\?.*?\?>|<(\/?)([^\s/>]+)(?:"[^"]*"|'[^']*'|[^'">])*>|(&#?\w+;)|[^<&]+/gs;
const CDATA_OPENING = '<![CDATA['.length;

/** The text in well-formed XML content, without its inline tags. */
export function inlinePieces({ text: content, start }: Raw): Piece[] {
  const pieces: Piece[] = [];
  let codeDepth = 0;
  let placeholder: Piece | undefined;
  const add = (text: string, from: number, length: number): void => {
    if (codeDepth > 0 || text === '') return;
    const joinsWords =
      /^[\p{L}\p{N}]/u.test(text) && /[\p{L}\p{M}\p{N}.,;:!?]$/u.test(pieces.at(-1)?.text.slice(-1) ?? '');
    if (placeholder && joinsWords) pieces.push(placeholder);
    placeholder = undefined;
    pieces.push({ text, start: start + from, end: start + from + length });
  };
  for (const { 0: whole, 1: data, 2: slash, 3: tag, 4: reference, index } of content.matchAll(INLINE)) {
    if (data !== undefined) add(data, index + CDATA_OPENING, data.length);
    else if (reference) add(referenced(reference), index, whole.length);
    else if (!whole.startsWith('<')) add(whole, index, whole.length);
    else if (tag) {
      const name = localName(tag);
      if (name === 'cp' && !slash) add(characterAt(Number(`0x${attributesOf(whole).hex}`)), index, whole.length);
      if (PLACEHOLDERS.has(name) && codeDepth === 0)
        placeholder = { text: ' ', start: start + index, end: start + index };
      if (CODES.has(name) && !whole.endsWith('/>')) codeDepth += slash ? -1 : 1;
    }
  }
  return pieces;
}

/** Text that may have character references, but no tags. */
export function referencePieces(raw: Raw): Piece[] {
  return piecesOf(raw, REFERENCE, ([reference]) => referenced(reference));
}
