import type { Sentence } from '../document/model.ts';
import { attribute } from '../document/node.ts';
import type { WordFields } from '../document/sentence.ts';
import { withSpaces } from './tokenize.ts';

const ESCAPES: Record<string, string> = { ' ': 's', '\t': 't', '\r': 'r', '\n': 'n', '|': 'p', '\\': '\\' };
const UNESCAPES = Object.fromEntries(Object.entries(ESCAPES).map(([sign, letter]) => [letter, sign]));

function escaped(spaces: string): string {
  const code = (sign: string): string => `u${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
  return spaces.replace(/./gs, (sign) => `\\${ESCAPES[sign] ?? code(sign)}`);
}

function unescaped(value: string): string {
  return value.replace(/\\(u[\dA-Fa-f]{4}|.)/g, (_, name: string) =>
    name.length > 1 ? String.fromCharCode(Number.parseInt(name.slice(1), 16)) : (UNESCAPES[name] ?? name),
  );
}

/**
 * A line's words with the MISC that rebuilds it: `SpaceAfter=No`, `SpacesAfter` and `SpacesBefore`.
 * With `goesOn`, another sentence follows on the same line.
 */
export function spacedWords(line: string, forms: readonly string[], goesOn = false): WordFields[] {
  const words = withSpaces(line, forms).map(({ form, spaceAfter }, position) => {
    if (spaceAfter === (position === forms.length - 1 && !goesOn ? '' : ' ')) return { form, misc: '_' };
    return { form, misc: spaceAfter === '' ? 'SpaceAfter=No' : `SpacesAfter=${escaped(spaceAfter)}` };
  });
  if (words.length > 0 && !line.startsWith(forms[0])) {
    const before = `SpacesBefore=${escaped(line.slice(0, line.indexOf(forms[0])))}`;
    words[0].misc = words[0].misc === '_' ? before : `${words[0].misc}|${before}`;
  }
  return words;
}

/** The sentence with its exact white space, on one line. */
export function originalLine(sentence: Sentence): string {
  return segmentLine([sentence]);
}

/** The same for the sentences of one segment. */
export function segmentLine(sentences: readonly Sentence[]): string {
  const line = sentences.map((sentence, at) => spacedText(sentence, at < sentences.length - 1)).join('');
  // UDPipe records the line breaks of its input as spaces.
  return line.includes('\n') ? line.replace(/\s*\n\s*/g, ' ').trim() : line;
}

function spacedText({ words, multiwordTokens }: Sentence, goesOn: boolean): string {
  const tokenAt = new Map(multiwordTokens.map((token) => [token.first, token]));
  const spaces = (misc: string, key: string): string | undefined => {
    const value = attribute(misc, key);
    return value && unescaped(value);
  };
  let line = '';
  for (let ord = 1; ord <= words.length; ord++) {
    const multiword = tokenAt.get(ord);
    const { form, misc } = multiword ?? words[ord - 1];
    ord = multiword?.last ?? ord;
    const usual = (ord === words.length && !goesOn) || attribute(misc, 'SpaceAfter') === 'No' ? '' : ' ';
    line += (spaces(misc, 'SpacesBefore') ?? '') + form + (spaces(misc, 'SpacesAfter') ?? usual);
  }
  return line;
}
