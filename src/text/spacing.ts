import type { Node, Sentence } from '../document/model.ts';
import { attribute } from '../document/node.ts';
import { contractionOf } from './multiword.ts';
import type { Token } from './tokenize.ts';

const ESCAPES: Record<string, string> = { ' ': 's', '\t': 't', '\r': 'r', '\n': 'n', '|': 'p', '\\': '\\' };
const UNESCAPES = Object.fromEntries(Object.entries(ESCAPES).map(([sign, letter]) => [letter, sign]));

function escaped(spaces: string): string {
  const code = (sign: string): string => `u${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
  return spaces.replace(/[\s\p{Cc}\u200B\u2060|\\]/gu, (sign) => `\\${ESCAPES[sign] ?? code(sign)}`);
}

function unescaped(value: string): string {
  return value.replace(/\\(u[\dA-Fa-f]{4}|.)/g, (_, name: string) =>
    name.length > 1 ? String.fromCharCode(Number.parseInt(name.slice(1), 16)) : (UNESCAPES[name] ?? name),
  );
}

/**
 * For each of a line's tokens, the MISC that rebuilds the line: `SpaceAfter=No`, `SpacesAfter` and `SpacesBefore`.
 * With `goesOn`, more text follows on the same line.
 */
export function spacingOf(line: string, tokens: readonly Token[], goesOn: boolean): string[] {
  return tokens.map(({ start, spaceAfter }, position) => {
    const usual = position === tokens.length - 1 && !goesOn ? '' : ' ';
    const after =
      spaceAfter === usual ? '' : spaceAfter === '' ? 'SpaceAfter=No' : `SpacesAfter=${escaped(spaceAfter)}`;
    if (position > 0 || start === 0) return after || '_';
    return `${after && `${after}|`}SpacesBefore=${escaped(line.slice(0, start))}`;
  });
}

/** A token as it is written, and its place in the sentence's original line. */
export interface WrittenToken {
  form: string;
  words: readonly Node[];
  start: number;
  before: string;
  /** Undefined where the file records nothing: a space, or none at the end of a line. */
  after: string | undefined;
}

export function writtenTokens({ words, multiwordTokens }: Sentence): WrittenToken[] {
  const tokenAt = new Map(multiwordTokens.map((token) => [token.first, token]));
  const spaces = (misc: string, key: string): string | undefined => {
    const value = attribute(misc, key);
    return value && unescaped(value);
  };
  const tokens: WrittenToken[] = [];
  let end = 0;
  for (let first = 1, last = 0; first <= words.length; first = last + 1) {
    const multiword = tokenAt.get(first);
    const { form, misc } = multiword ?? words[first - 1];
    last = multiword?.last ?? first;
    const before = spaces(misc, 'SpacesBefore') ?? '';
    const after = spaces(misc, 'SpacesAfter') ?? (attribute(misc, 'SpaceAfter') === 'No' ? '' : undefined);
    tokens.push({ form, words: words.slice(first - 1, last), start: end + before.length, before, after });
    end += before.length + form.length + (after?.length ?? 1);
  }
  return tokens;
}

export type Offsets = [start: number, end: number];

/** The last words of a multiword token get their own letters where it shows them, as in "verlo"; the others the rest. */
export function offsetsInToken({ form, words }: WrittenToken, [start, end]: Offsets): Offsets[] {
  const offsets = words.map((): Offsets => [start, end]);
  let rest = form.toLowerCase();
  for (let at = words.length - 1; at > 0; at--) {
    const found = rest.lastIndexOf(words[at].form.toLowerCase());
    if (found <= 0) break;
    offsets[at] = [start + found, start + found + words[at].form.length];
    rest = rest.slice(0, found).replace(/-$/, '');
    offsets.fill([start, start + rest.length], 0, at);
  }
  return offsets;
}

/** Where each word stands in the sentence's original line. */
export function wordOffsets(sentence: Sentence): Offsets[] {
  return writtenTokens(sentence).flatMap((token) =>
    offsetsInToken(token, [token.start, token.start + token.form.length]),
  );
}

/** A token once some of its words have other forms: "zum" becomes "zur", "del" "de la", and "verlo" "verla". */
export function respelled({ form, words }: WrittenToken, formOf: (word: Node) => string, language?: string): string {
  const [old, fresh] = [words.map((word) => word.form), words.map(formOf)];
  const changed = old.flatMap((word, at) => (word === fresh[at] ? [] : at));
  if (changed.length === 0) return form;
  const contraction = contractionOf(fresh, language);
  if (contraction) return contraction;
  const isSpliced = !contractionOf(old, language) && changed.every((at) => form.includes(old[at]));
  if (!isSpliced) return fresh.join(' ');
  return changed.reduceRight((token, at) => {
    const start = at === 0 ? token.indexOf(old[at]) : token.lastIndexOf(old[at]);
    return token.slice(0, start) + fresh[at] + token.slice(start + old[at].length);
  }, form);
}

/** The sentence with its exact white space, on one line. */
export function originalLine(sentence: Sentence): string {
  return segmentLine([sentence]);
}

/** The same for the sentences of one segment, in which `forms` may replace words. */
export function segmentLine(sentences: readonly Sentence[], forms?: ReadonlyMap<Node, string>): string {
  const tokens = sentences.flatMap(writtenTokens);
  const pieces = tokens.map((token, at) => {
    const form = forms ? respelled(token, (word) => forms.get(word) ?? word.form) : token.form;
    return token.before + form + (token.after ?? (at < tokens.length - 1 ? ' ' : ''));
  });
  const line = pieces.join('');
  // UDPipe records the line breaks of its input as spaces.
  return line.includes('\n') ? line.replace(/\s*\n\s*/g, ' ').trim() : line;
}
