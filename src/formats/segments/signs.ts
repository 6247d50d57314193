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

/** These are Indonesian, Norwegian and Ndebele too. Only what their column holds can tell. */
export function mayNumberRows(name: string): boolean {
  return /^(?:id|no|nr)$/i.test(name);
}

let languageCodes: Map<string, string> | undefined;

/** The two-letter codes, by themselves and by the English names of their languages in lower case. */
function codesByName(): Map<string, string> {
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const codes = new Map<string, string>();
  for (const code of letters.flatMap((first) => letters.map((second) => first + second))) {
    const name = names.of(code)?.toLowerCase();
    if (name) codes.set(code, code).set(name, Intl.getCanonicalLocales(code)[0]);
  }
  return codes;
}

/** The language of a field that is called `de`, `de-AT`, `de_DE` or `German`. */
export function languageNamed(name: string): string | undefined {
  const [, code, word] = /^(?:([a-z]{2})(?:[-_][a-z]{2,4})?|([a-z]{3,12}))$/.exec(name.toLowerCase()) ?? [];
  if (!code && !word) return undefined;
  languageCodes ??= codesByName();
  return code ? languageCodes.get(code) && name : languageCodes.get(word);
}

export const MOST_TITLE_LINES = 10;
const DELIMITERS = ['\t', ';', ','];

export interface Header {
  /** From 0. */
  line: number;
  delimiter: string;
  names: string[];
  /** Its only known name is a language's, which may as well be a word of the data: "No", "It", "English". */
  isDoubtful: boolean;
}

/** The first row with a known name and more cells than each row above it. Those are a title. */
export function findHeader(lines: readonly string[]): Header | undefined {
  for (const delimiter of DELIMITERS) {
    let widest = 1;
    for (const [line, text] of lines.entries()) {
      const names = text
        .split(delimiter)
        .map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'))
        .filter(Boolean);
      if (names.length <= widest || (delimiter !== '\t' && text.includes('\t'))) continue;
      widest = names.length;
      // "Output the file." starts as a name does.
      const fields = names.filter((name) => fieldKind(name) && !/\s.*\s.*\s|[.!?]$/.test(name));
      const known = fields.length + names.filter(languageNamed).length;
      if (known > 1 || fields.some((name) => !/\s\p{L}/u.test(name)))
        return { line, delimiter, names, isDoubtful: false };
      if (known > fields.length)
        return { line, delimiter, names, isDoubtful: !names.some((name) => /^id$/i.test(name)) };
    }
  }
  return undefined;
}

/** Stricter than `findHeader`, since the file may be anything: prose has a space after its commas. */
export function startsWithHeader(start: string): boolean {
  const lines = /^\s*[<{#]/.test(start) ? [] : start.split('\n', MOST_TITLE_LINES);
  // Looking for the names of languages takes time, which running text need not spend.
  const header = lines.some((line) => /\t|[,;]\S/.test(line)) ? findHeader(lines) : undefined;
  if (!header || header.isDoubtful || (header.delimiter !== '\t' && /[,;] /.test(lines[header.line]))) return false;
  const isText = (name: string): boolean => isTextKind(fieldKind(name)) || isLanguageKey(name);
  return header.names.some(isText) && lines.slice(0, header.line).every((line) => !/\S\t+\S/.test(line));
}

const isLanguageKey = (name: string): boolean => !mayNumberRows(name) && languageNamed(name) !== undefined;

const COREFERENCE_KEY = /^(?:sentences|tokens|cased_words)$|cluster|coref/i;

/** The first line may be longer than `start`, so its keys are found without parsing it. */
export function startsWithSegmentRecord(start: string): boolean {
  const [first] = start.trimStart().split('\n', 1);
  if (!first.startsWith('{')) return false;
  const keys = Array.from(first.matchAll(/[{,]\s*"([^"\\]{1,80})"\s*:/g), ([, key]) => key);
  if (keys.some((key) => COREFERENCE_KEY.test(key))) return false;
  return keys.some((key) => isTextKind(fieldKind(key)) || isLanguageKey(key));
}
