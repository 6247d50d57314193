// What the start of a file shows of its format. Every run loads this, so it stays small.

import { BoundedCache } from '../../support/bounded-cache.ts';

const PROLOG = /^(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^[>]*(?:\[.*?\]\s*)?>)/is;

/** The first element of an XML or SGML file. */
export function rootTag(start: string): { name: string; tag: string } | undefined {
  let rest = start;
  for (let skipped = PROLOG.exec(rest); skipped; skipped = PROLOG.exec(rest)) rest = rest.slice(skipped[0].length);
  const [tag, name] = /^<([\w:.-]+)[^>]*/.exec(rest) ?? [];
  return tag ? { name, tag } : undefined;
}

export function hasRoot(start: string, ...names: string[]): boolean {
  return names.includes(rootTag(start)?.name.replace(/^.*:/, '').toLowerCase() ?? '');
}

/** The times of a cue, as SRT and WebVTT write them. Hours may be left out. */
export const CUE_TIMING: RegExp =
  /^[ \t]*((?:\d+:)?\d{1,2}:\d{1,2}(?:[,.]\d{1,3})?)[ \t]*-->[ \t]*((?:\d+:)?\d{1,2}:\d{1,2}(?:[,.]\d{1,3})?)/;

export function startsWithCue(start: string): boolean {
  return CUE_TIMING.test(start.trimStart().replace(/^\d+[ \t]*\n/, ''));
}

export type FieldKind =
  'source' | 'reference' | 'translation' | 'text' | 'document' | 'segment' | 'system' | 'language';

const FIELD_NAMES: readonly [FieldKind, RegExp][] = [
  ['language', /^(?:(?:source|src|target|tgt|trg) )?lang(?:uage)?$|^lp$|^lang(?:uage)? pair$/],
  ['document', /^doc(?:ument)?(?: ?(?:id|name))?$/],
  ['segment', /^(?:global )?(?:seg(?:ment)?|sent(?:ence)?|line) ?(?:id|no|number)$/],
  ['system', /^(?:sys|system|model|engine)(?: ?(?:id|name))?$/],
  ['source', /^(?:source|src|input|original)(?: ?(?:text|segment|sentence)| [a-z]{2}(?: [a-z]{2})?)?$/],
  ['reference', /^(?:references?|refs?)(?: .+|\d+|[a-d])?$|^(?:post ?edit|pe|human)$/],
  ['translation', /^(?:target|tgt|trg|translations?|translated|hyps?|hypothes[ie]s|mt|output|prediction)(?: .+|\d+)?$/],
  ['text', /^(?:text|segment|sentence|content)$/],
];

/** `Source (en)`, `source_en` and `sourceEn` are all "source en". */
export function fieldWords(name: string): string {
  const parted = name.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  return parted.replace(/[^\p{L}\p{N}]+/gu, ' ').trim();
}

/** What the name of a column, or a key in JSON, says of its content. */
export function fieldKind(name: string): FieldKind | undefined {
  return FIELD_KINDS.get(name) ?? undefined;
}

const FIELD_KINDS = new BoundedCache(1000, (name: string): FieldKind | null => {
  const words = fieldWords(name);
  const kind = FIELD_NAMES.find(([, pattern]) => pattern.test(words))?.[0];
  const isAboutText = / (?:id|url|file|name|score|length|locale|status)$/.test(words);
  return isTextKind(kind) && isAboutText ? null : (kind ?? null);
});

export function isTextKind(kind: FieldKind | undefined): boolean {
  return kind === 'source' || kind === 'reference' || kind === 'translation' || kind === 'text';
}

/** `de`, `de-AT` or `de_DE`, but not what numbers a row. */
export function isLanguageCode(name: string): boolean {
  if (!/^[a-z]{2}(?:[-_][a-z]{2,4})?$/i.test(name) || /^(?:id|no|nr)$/i.test(name)) return false;
  return IS_LANGUAGE.get(name.slice(0, 2));
}

const IS_LANGUAGE = new BoundedCache(
  1000,
  (code: string) => new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(code) !== undefined,
);

const LONGEST_NAME = 40;
const MOST_TITLE_LINES = 10;
const DELIMITERS = ['\t', ';', ','];

export interface Header {
  /** From 0. */
  line: number;
  delimiter: string;
}

function cellsIn(line: string, delimiter: string): string[] {
  return line.split(delimiter).map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
}

/** The first row with several cells, if it names a column of text. Rows above it are a title. */
export function findHeader(start: string, isLanguage: (name: string) => boolean = isLanguageCode): Header | undefined {
  const lines = start.split('\n', MOST_TITLE_LINES);
  for (const delimiter of DELIMITERS) {
    const line = lines.findIndex((text) => cellsIn(text, delimiter).filter(Boolean).length > 1);
    const names = cellsIn(lines[line] ?? '', delimiter);
    if (names.some((name) => name.length > LONGEST_NAME || /[.!?]$/.test(name))) continue;
    const kinds = names.map((name) => fieldKind(name) ?? (isLanguage(name) ? 'text' : undefined));
    // A sentence may well start with "Source" or "Translation", so one name is enough only if it is the whole cell.
    const isSure =
      kinds.filter(Boolean).length > 1 ||
      (delimiter === '\t' && names.some((name) => /^\w+$/.test(name) && isTextKind(fieldKind(name))));
    if (isSure && kinds.some(isTextKind)) return { line, delimiter };
  }
  return undefined;
}

/** Stricter than `findHeader`, since the file may be anything: prose has a space after its commas. */
export function startsWithHeader(start: string): boolean {
  const header = /^\s*[<{#]/.test(start) ? undefined : findHeader(start);
  return header !== undefined && !/[,;] /.test(start.split('\n')[header.line]);
}

const COREFERENCE_KEY = /^(?:sentences|tokens|cased_words)$|cluster|coref/i;

/** The first line may be longer than `start`, so its keys are found without parsing it. */
export function startsWithSegmentRecord(start: string): boolean {
  const [first] = start.trimStart().split('\n', 1);
  if (!first.startsWith('{')) return false;
  const keys = Array.from(first.matchAll(/[{,]\s*"([^"\\]{1,80})"\s*:/g), ([, key]) => key);
  if (keys.some((key) => COREFERENCE_KEY.test(key))) return false;
  return keys.some((key) => isTextKind(fieldKind(key)) || isLanguageCode(key));
}
