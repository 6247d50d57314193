import { createRequire } from 'node:module';
import { isHuman, type Kind, listedKind, TITLES } from '../english/nouns.ts';
import { commonTag } from '../english/tagger.ts';
import type { Token } from './tokens.ts';

export interface Name {
  /** In lower case, without titles. */
  words: readonly string[];
  title?: string;
  kind: Kind;
  /** What the first name suggests. Many first names are also surnames, places or brands. */
  likelyGender?: 'man' | 'woman';
}

type FirstNames = typeof import('gender-detection-from-name');

const GENDERS = { male: 'man', female: 'woman', unknown: undefined } as const;

let firstNames: FirstNames | undefined;
let countries: ReadonlySet<string> | undefined;

function genderOfFirstName(name: string): Name['likelyGender'] {
  firstNames ??= createRequire(import.meta.url)('gender-detection-from-name') as FirstNames;
  return GENDERS[firstNames.getGender(name, 'en')];
}

function countryNames(): Set<string> {
  const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  return new Set(codes.flatMap((code) => names.of(code)?.toLowerCase() ?? []));
}

/** Reads a run of capitalized words. `determined` says that an article stands before it. */
export function readName(tokens: readonly Token[], determined: boolean): Name {
  const texts = tokens.map(({ text }) => text.replace(/\.$/, ''));
  const lastTitle = namesInstitution(texts) ? -1 : texts.slice(0, -1).findLastIndex(isTitle);
  const words = texts.slice(lastTitle + 1);
  const title = texts[lastTitle];
  if (title) return { words, title, kind: listedKind(title) ?? 'person', likelyGender: firstNameGender(words) };
  countries ??= countryNames();
  if (countries.has(words.join(' '))) return { words, kind: 'place' };
  const listed = listedKind(words[words.length - 1]);
  const likelyGender = determined ? undefined : genderOfFirstName(words[0]);
  const fullName = likelyGender && words.length > 1 && !(commonTag(words[0]) && commonTag(words[1]));
  if (listed && !(fullName && isHuman(listed))) return { words, kind: listed };
  if (/^\p{Lu}{2,5}$/u.test(tokens[0].node.form) && !likelyGender) return { words, kind: 'organization' };
  if (determined) return { words, kind: 'thing' };
  return { words, kind: fullName ? 'person' : 'name', likelyGender };
}

function isTitle(word: string, position: number): boolean {
  return TITLES.has(word) || (listedKind(word) === 'person' && (position > 0 || !genderOfFirstName(word)));
}

/** "Justice Department", "King Street" and "General Motors" start with titles, but are not people. */
function namesInstitution(words: readonly string[]): boolean {
  if (/^(mr|mrs|ms|miss|dr)$/.test(words[0])) return false;
  const last = words[words.length - 1];
  const kind = listedKind(last);
  if (kind === 'organization' || kind === 'place') return true;
  return words[0] === 'general' && commonTag(last) !== undefined;
}

/** A single word after a title is a surname. */
function firstNameGender(words: readonly string[]): Name['likelyGender'] {
  return words.length > 1 ? genderOfFirstName(words[0]) : undefined;
}
