import { createRequire } from 'node:module';
import type { Mention, Node } from '../../document/model.ts';
import type { PersonWords } from '../../languages/person-words.ts';

/** In lower case. */
export interface Name {
  words: readonly string[];
  title?: string;
  /** Its words have case endings. */
  inflects: boolean;
}

const PARTICLE = /^(?:van|von|de|del|der|den|da|di|du|la|le|al|bin|ibn|[-.])$/;

export const bareForm = ({ form }: Node): string => form.toLowerCase().replace(/\.$/, '');

export const nameKey = ({ title = '', words }: Name): string => [title, ...words].join(' ');

/** The name at a mention's head, or after the title or noun that is its head. */
export function nameOf({ nodes, head }: Pick<Mention, 'nodes' | 'head'>, { nouns }: PersonWords): Name | undefined {
  const isTitle = (at: number): boolean => at in nodes && nouns.has(bareForm(nodes[at]));
  const isWord = (at: number): boolean => nodes[at]?.upos === 'PROPN' && !/^\p{Ll}/u.test(nodes[at].form);
  const joins = (at: number, step: number): boolean => PARTICLE.test(nodes[at]?.form ?? '') && isWord(at + step);
  let first = nodes.indexOf(head);
  const next = first + (nodes[first + 1]?.form === '.' ? 2 : 1);
  const isApposed = nodes[next]?.parent === head.ord && /^(?:flat|appos)/.test(nodes[next].deprel);
  if (!isWord(first) && (isTitle(first) || isApposed)) first = next;
  if (!isWord(first)) return undefined;
  let last = first;
  while (isWord(last + 1) || joins(last + 1, 1)) last++;
  while (isWord(first - 1) || joins(first - 1, -1)) first--;
  let title = last - 1;
  while (title >= Math.max(0, first - 2) && !isTitle(title)) title--;
  const hasTitle = isTitle(title) && (title >= first - 1 || nodes[first - 1].form === '.');
  const words = nodes.slice(hasTitle ? title + 1 : first, last + 1).filter(({ form }) => !PARTICLE.test(form));
  if (words.length === 0 || (words.length === 1 && !hasTitle && isTitle(last))) return undefined;
  const inflects = words.some(({ feats }) => feats.includes('Case='));
  return { words: words.map(bareForm), title: hasTitle ? bareForm(nodes[title]) : undefined, inflects };
}

const LONGEST_ENDING = 3;

/** The same word, an initial, a short form such as "Chris", or another case. */
function isSameWord(a: string, b: string, inflects: boolean): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (long.startsWith(short)) return short.length !== 2 || long.length === 2;
  let shared = 0;
  while (short[shared] === long[shared]) shared++;
  return inflects && shared >= Math.max(2, short.length - 2, long.length - LONGEST_ENDING);
}

const sharedWords = (a: Name, b: Name): number =>
  a.words.filter((word) => b.words.some((other) => isSameWord(word, other, a.inflects || b.inflects))).length;

const isWithin = (part: Name, whole: Name): boolean => sharedWords(part, whole) === part.words.length;

/** How far a name speaks against its being a further name of a person, from 0 to 1. */
export function nameConflict(name: Name, known: readonly Name[]): number {
  if (known.length === 0 || known.some((other) => isWithin(name, other))) return 0;
  const overlapping = known.filter((other) => sharedWords(name, other) > 0);
  if (overlapping.length > 0) return overlapping.every((other) => isWithin(other, name)) ? 0 : 1;
  // "Elizabeth" may be "Miss Bennet".
  const completes = (other: Name): boolean =>
    other.words.length + name.words.length === 2 && !other.title !== !name.title;
  return known.every(completes) ? 0.3 : 1;
}

type FirstNames = typeof import('gender-detection-from-name');
let firstNames: FirstNames | undefined;

export function sexOfFirstName(word: string, language: string | undefined): 'Masc' | 'Fem' | undefined {
  firstNames ??= createRequire(import.meta.url)('gender-detection-from-name') as FirstNames;
  const sex = firstNames.getGender(word, language as Parameters<FirstNames['getGender']>[1]);
  return ({ male: 'Masc', female: 'Fem', unknown: undefined } as const)[sex];
}
