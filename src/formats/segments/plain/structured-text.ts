import { readLines } from '../../../support/input.ts';
import { startOf } from '../../../support/xml-input.ts';
import { rootTag } from '../signs.ts';

const JSON_START = /^\s*(\[\s*)*\{\s*"[^"\n]*"\s*:/;
const JSON_LISTS = /^\s*\[\s*(\[\s*)*("[^"\n]*"|\d+)\s*,\s*["\d]|^\s*\[\s*\[\s*["\d[]/;
/** Tags that stand in sentences: in subtitles, in text from the web, and in what language models write. */
const INLINE_TAG = /^(a|b|i|u|s|g|x|em|strong|span|font|br|unk|pad|sep)$/i;

const OTHER_STRUCTURES: readonly [name: string, sign: RegExp][] = [
  ['a table with a format header', /^\s*#\s*(FORMAT\s*=|global\.columns\b|T_(SP|CH|RL)=|de\.tudarmstadt\.)/i],
  ['a table of numbered words', /^1(\t[^\t\n]*){3,}\n2(\t[^\t\n]*){3,}$/m],
  ["brat's annotation without its text", /^\s*T\d+\t\S+ \d+ \d+[\t;]/],
  ['Rich Text', /^\{\\rtf/],
  ['PDF', /^%PDF-/],
];

export function isJson(start: string): boolean {
  return JSON_START.test(start);
}

/** The keys in a piece of JSON, at any depth, that hold a list or an object, or null in their place. */
export function jsonKeys(start: string): string[] {
  return Array.from(start.matchAll(/[{,]\s*"([^"\\]{1,80})"\s*:(?=\s*[[{n])/g), ([, key]) => key);
}

/** What a file's format is told from: its start, and of JSON Lines all of the first, whose last key may decide. */
export async function sampleOf(file: string): Promise<string> {
  const start = await startOf(file);
  if (!isJson(start) || start.trim().includes('\n')) return start;
  for await (const line of readLines(file)) if (line.trim() !== '') return line;
  return start;
}

/** What kind of structured text a file is, if it is no prose. */
export function structureOf(start: string): string | undefined {
  const root = rootTag(start)?.name;
  if (/^\s*<(\?xml|!DOCTYPE)/i.test(start) || (root && !INLINE_TAG.test(root) && /<\/[\w:.-]+\s*>|\/>/.test(start))) {
    return root ? `XML with the root <${root}>` : 'XML';
  }
  if (isJson(start) || JSON_LISTS.test(start)) return 'JSON';
  return OTHER_STRUCTURES.find(([, sign]) => sign.test(start))?.[0];
}
