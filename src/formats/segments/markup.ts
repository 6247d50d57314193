import { decodeHTMLStrict } from 'entities/decode';
import { type Piece, piecesOf, type Raw } from './pieces.ts';

const REFERENCE = /&#?\w{1,32};/g;

/** What `&auml;` or `&#228;` stands for. An unknown name stands for itself. */
export const referenced = (reference: string): string => decodeHTMLStrict(reference);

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

/** Text that may have character references, but no tags. */
export function referencePieces(raw: Raw): Piece[] {
  return piecesOf(raw, REFERENCE, ([reference]) => referenced(reference));
}
