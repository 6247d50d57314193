import { loadData } from './folders.ts';

export type Kin = 'parent' | 'child' | 'spouse';
type FamilyWord = Kin | 'bearing' | 'marrying';

/** What a `people.ts` exports: forms in lower case and without a full stop, separated by white space. */
export interface StatedPeople {
  /** Nouns and titles that state a person's sex. */
  men: string;
  women: string;
  /** Other words that stand before a name and are no part of it. */
  titles: string;
  /** Nouns for relatives, and the words that say that someone has a child or marries. */
  family?: Record<FamilyWord, string>;
  /** Words for two people together. */
  pair: string;
  /** The prepositions before the one who is spoken to. */
  towards: string;
  /** Regular expressions for the verbs that report speech, in the third person. */
  reporting: string;
}

export interface PersonWords {
  /** Nouns and titles for people, each with the sex that it states. */
  nouns: ReadonlyMap<string, 'Masc' | 'Fem' | undefined>;
  family: ReadonlyMap<string, FamilyWord>;
  pair: readonly string[];
  towards: readonly string[];
  reporting: RegExp;
}

const loaded = new Map<string | undefined, PersonWords>();

/** A language's own words and the English ones, whose titles travel with their names. */
export function personWordsOf(code: string | undefined): PersonWords {
  const words = loaded.get(code) ?? indexed(['en', code].flatMap((own) => loadData<StatedPeople>(own, 'people') ?? []));
  loaded.set(code, words);
  return words;
}

function indexed(stated: readonly StatedPeople[]): PersonWords {
  const list = (name: Exclude<keyof StatedPeople, 'family'>): string[] =>
    stated.flatMap((own) => own[name].split(/\s+/));
  const nouns = new Map<string, 'Masc' | 'Fem' | undefined>();
  for (const word of list('titles')) nouns.set(word, undefined);
  for (const word of list('men')) nouns.set(word, 'Masc');
  for (const word of list('women')) nouns.set(word, 'Fem');
  const family = new Map<string, FamilyWord>();
  for (const [kind, words] of stated.flatMap((own) => Object.entries(own.family ?? {})))
    for (const word of words.split(' ')) family.set(word, kind as FamilyWord);
  return {
    family,
    nouns,
    pair: list('pair'),
    towards: list('towards'),
    reporting: new RegExp(`^(?:${list('reporting').join('|')})$`, 'iu'),
  };
}
