import { append } from '../support/collections.ts';
import type { Gender, GrammaticalNumber, Language, Pronoun, PronounKind, WordClass } from './language.ts';

type Trait = 1 | 2 | 3 | Gender | GrammaticalNumber | 'subject';

/** What a `words.ts` exports. Lists are separated by white space, and `mein(|e|en)` stands for `mein meine meinen`. */
export interface WordLists {
  pronouns: readonly (readonly [forms: string, kind: PronounKind, ...traits: Trait[]])[];
  wordClasses: Partial<Record<WordClass, string>>;
}

const GENDERS: readonly Gender[] = ['masculine', 'inanimate', 'feminine', 'neuter'];

export function indexWords(lists: WordLists): Pick<Language, 'pronouns' | 'wordClasses'> {
  const pronouns = new Map<string, Pronoun[]>();
  for (const [forms, kind, ...traits] of lists.pronouns) {
    const genders = GENDERS.filter((gender) => traits.includes(gender));
    const reading: Pronoun = {
      kind,
      person: traits.find((trait) => typeof trait === 'number'),
      genders: genders.length > 0 ? genders : undefined,
      number: traits.find((trait) => trait === 'singular' || trait === 'plural'),
      subject: traits.includes('subject'),
    };
    for (const form of expand(forms)) append(pronouns, form, reading);
  }
  const wordClasses = new Map<string, WordClass[]>();
  for (const [wordClass, forms] of Object.entries(lists.wordClasses)) {
    for (const form of expand(forms)) append(wordClasses, form, wordClass as WordClass);
  }
  return { pronouns, wordClasses };
}

function expand(list: string): Set<string> {
  const forms = list
    .trim()
    .split(/\s+/)
    .flatMap((entry) => {
      const [, stem, endings, rest] = /^(.*)\((.*)\)(.*)$/.exec(entry) ?? [];
      return endings === undefined ? [entry] : endings.split('|').map((ending) => stem + ending + rest);
    });
  return new Set(forms);
}
