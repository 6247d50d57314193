import type { Node } from '../../document/model.ts';
import { createNode } from '../../document/node.ts';
import type { Language, Pronoun } from '../../languages/language.ts';
import { classesOf, isPunctuation, isTagged, readingsOf } from '../../languages/word-kind.ts';
import { BoundedCache } from '../../support/bounded-cache.ts';

/** What the boundary of a mention can be told by, in any language. */
export const KINDS = [
  'article',
  'determiner',
  'preposition',
  'contraction',
  'coordinator',
  'subordinator',
  'auxiliary',
  'particle',
  'edge',
  'comma',
  'quote',
  'bracket',
  'hyphen',
  'stop',
  'genitive',
  'possessive',
  'relative',
  'pronoun',
  'number',
  'capital',
  'word',
  // A lower-case word of a language without tags or lists, short enough to be a function word.
  'short',
] as const;

export type Kind = (typeof KINDS)[number];

/** Kinds as the bits of a number, since they are tested for every word near every mention. */
export type KindSet = number;

export function kindSet(...kinds: Kind[]): KindSet {
  return kinds.reduce((set, kind) => set | (1 << KINDS.indexOf(kind)), 0);
}

/** Each kind as a set of one; `|` joins them. */
export const Kinds = Object.fromEntries(KINDS.map((kind) => [kind, kindSet(kind)])) as Record<Kind, KindSet>;

export const CONTENT: KindSet = kindSet('word', 'capital', 'number');
export const NEVER_ALONE: KindSet = kindSet('article', 'preposition', 'contraction', 'particle', 'genitive');
export const PUNCTUATION: KindSet = kindSet('comma', 'quote', 'bracket', 'hyphen', 'stop');

/** What tags and word lists say about a word. */
export interface WordProfile {
  /** The likeliest first. */
  kinds: readonly Kind[];
  all: KindSet;
  likeliest: KindSet;
  readings: readonly Pronoun[];
  /** About as many Latin letters as would say the same. */
  length: number;
}

const CACHED_FORMS = 50_000;
const SHORT_WORD = 3;
/** In Japanese, so few kana are a particle or an ending that the lists lack. */
const ENDING = /^\p{Script=Hiragana}{1,2}$/u;
const BEYOND_ALPHABETS = /[\u2E80-\uD7AF]/;

export function profileWith(kinds: readonly Kind[], length: number, readings: readonly Pronoun[] = []): WordProfile {
  return { kinds, all: kindSet(...kinds), likeliest: Kinds[kinds[0]], readings, length };
}

const untagged = new Map<Language | undefined, BoundedCache<string, WordProfile>>();

/** Gives the profile of a word out of context. That of an untagged one depends on its form alone, and is kept. */
export function profilerFor(language: Language | undefined): (word: Node) => WordProfile {
  const byForm =
    untagged.get(language) ??
    new BoundedCache(CACHED_FORMS, (form: string) => findProfile(language, createNode({ sentence: 0, ord: 1, form })));
  untagged.set(language, byForm);
  return (word) => (isTagged(word) || word.emptyOrd > 0 ? findProfile(language, word) : byForm.get(word.form));
}

function findProfile(language: Language | undefined, word: Node): WordProfile {
  const length = lengthOf(word.form);
  if (isPunctuation(word)) return profileWith([punctuationKind(word.form)], length);
  let readings = readingsOf(language, word);
  if (readings.length === 0 && word.upos === 'PRON')
    readings = [{ kind: 'personal', subject: word.deprel.startsWith('nsubj') }];
  const classes = classesOf(language, word);
  if (classes.length + readings.length === 0) return profileWith([openKind(language, word, length)], length);
  const pronouns = readings.map(({ kind }): Kind => {
    if (kind === 'relative') return kind;
    return kind.endsWith('possessive') ? 'possessive' : 'pronoun';
  });
  return profileWith([...new Set([...classes, ...pronouns])], length, readings);
}

function openKind(language: Language | undefined, word: Node, length: number): Kind {
  if (/^\p{N}/u.test(word.form)) return 'number';
  if (/\p{Lu}/u.test(word.form) || word.upos === 'PROPN') return 'capital';
  if (isTagged(word)) return 'word';
  if (ENDING.test(word.form)) return 'particle';
  return !language && length <= SHORT_WORD ? 'short' : 'word';
}

function lengthOf(form: string): number {
  if (!BEYOND_ALPHABETS.test(form)) return form.length;
  const count = (script: RegExp): number => form.match(script)?.length ?? 0;
  return form.length + 2 * count(/\p{Script=Han}/gu) + count(/[\p{Script=Hangul}\p{Script=Katakana}]/gu);
}

function punctuationKind(form: string): Kind {
  if (/^[,،、，]$/.test(form)) return 'comma';
  if (/^["'`\p{Pi}\p{Pf}„‚「」『』]+$/u.test(form)) return 'quote';
  if (/^[\p{Ps}\p{Pe}]$|^-[LR][RSC]B-$/u.test(form)) return 'bracket';
  return /^[-·・]$/.test(form) ? 'hyphen' : 'stop';
}
