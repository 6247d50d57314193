import { isHuman, type Kind, listedKind, TITLES } from './nouns.ts';
import { commonTag } from './tagger.ts';
import type { Token } from './tokens.ts';

export interface Name {
  /** In lower case, without titles. */
  words: readonly string[];
  title?: string;
  kind: Kind;
  /** What the first name suggests. Many first names are also surnames, places or brands. */
  likelyGender?: 'man' | 'woman';
}

let countries: ReadonlySet<string> | undefined;

function genderOfFirstName(name: string): Name['likelyGender'] {
  return name.endsWith('a') ? 'woman' : undefined;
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
  const lastTitle = texts.slice(0, -1).findLastIndex((text) => TITLES.has(text));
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

/** A single word after a title is a surname. */
function firstNameGender(words: readonly string[]): Name['likelyGender'] {
  return words.length > 1 ? genderOfFirstName(words[0]) : undefined;
}
