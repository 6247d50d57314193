import type { SegmentText } from './model.ts';
import { fieldKind, fieldWords, languageNamed, mayNumberRows } from './signs.ts';

export interface SurveyedSegmentText extends SegmentText {
  /** Some segment of it has several words. */
  hasPhrases: boolean;
}

export const SEVERAL_WORDS: RegExp = /\p{L}\S{0,3}\s\S{0,3}\p{L}|\p{Lo}{4}/u;

/** These hold words, but neither the source nor a translation. */
const REMARKS =
  /^(?:id|key|title|domain|genre|topic|category|severity|comments?|notes?|context|speaker|author|rater|prompt|instruction|date|time|state|status)\b/;

/** Where nothing says which of several languages is the source. */
export function likelySource<T extends { language?: string }>(texts: readonly T[]): T | undefined {
  return texts.find(({ language = '' }) => /^en(?![a-z])/i.test(language)) ?? texts[0];
}

/** Gives a role to the texts whose file states none. Where two readings remain, two texts share a role. */
export function withRoles<T extends SurveyedSegmentText>(stated: readonly T[]): T[] {
  const isPlain = ({ name }: T): boolean => fieldKind(name) === 'text';
  const isLanguage = ({ name, language }: T): boolean => name === language || languageNamed(name) !== undefined;
  const isNumbered = ({ name }: T): boolean => /^column\d+$/.test(name);
  // Beside a field called "text", a "source" of single words says where that came from.
  const isOrigin = (text: T): boolean => text.role === 'source' && !text.hasPhrases && stated.some(isPlain);
  const named = stated.filter((text) => text.role !== 'other' && !isOrigin(text));
  const namesTranslation = named.some(({ role }) => role === 'translation');
  const found = stated.filter((text) => {
    if (text.role !== 'other') return false;
    if (isPlain(text) || (isLanguage(text) && !mayNumberRows(text.name))) return true;
    return !namesTranslation && text.hasPhrases && (isLanguage(text) || !REMARKS.test(fieldWords(text.name)));
  });
  if (named.length + found.length === 0) found.push(...stated.filter(isNumbered));

  const sources = new Set(named.length + found.length > 1 ? found.filter(isPlain) : []);
  if (sources.size === 0 && !named.some(({ role }) => role === 'source')) {
    const isBarePair = named.length === 0 && found.length === 2 && found.every(isNumbered);
    const source = isBarePair ? found[0] : likelySource(found.filter(isLanguage));
    if (source && named.length + found.length > 1) sources.add(source);
  }
  return stated.map((text) => {
    if (named.includes(text)) return { ...text, isOriginal: text.role === 'source' };
    if (!found.includes(text)) return { ...text, role: 'other', language: undefined };
    return { ...text, role: sources.has(text) ? 'source' : 'translation' };
  });
}
