import { loadData } from './folders.ts';
import type { Language, Pronoun, Typology, WordClass } from './language.ts';
import { indexWords, type WordLists } from './word-lists.ts';

const NO_TRAITS: Typology = {
  proDrop: false,
  dropsObjects: false,
  dropsPossessors: false,
  headFirst: false,
  capitalizesNouns: false,
  relativeWithoutComma: false,
};

const typologies = new Map<string | undefined, Typology>();
const languages = new Map<string, Language | undefined>();

export function typologyOf(code: string | undefined): Typology {
  const typology = typologies.get(code) ?? { ...NO_TRAITS, ...loadData<Partial<Typology>>(code, 'typology') };
  typologies.set(code, typology);
  return typology;
}

/** The word lists of a language, if there are any. */
export function languageOf(code: string | undefined): Language | undefined {
  if (code === undefined) return undefined;
  if (!languages.has(code)) {
    const lists = loadData<WordLists>(code, 'words');
    languages.set(code, lists && { code, ...typologyOf(code), ...indexWords(lists) });
  }
  return languages.get(code);
}

/** The word lists of a language that is known to have them. */
export function listedLanguage(code: string): Language {
  const language = languageOf(code);
  if (!language) throw new Error(`languages/${code}/words.ts is missing`);
  return language;
}

export function isProDrop(code: string | undefined): boolean {
  return typologyOf(code).proDrop;
}

export function dropsObjects(code: string | undefined): boolean {
  return typologyOf(code).dropsObjects;
}

export function dropsPossessors(code: string | undefined): boolean {
  return typologyOf(code).dropsPossessors;
}

/** A form as the word lists spell it. */
export function listedForm(form: string): string {
  const lower = form.toLowerCase();
  return lower.includes('’') ? lower.replaceAll('’', "'") : lower;
}

/** Every way to read the form as a pronoun, the likeliest first. The form may well be something else too. */
export function pronounReadings(language: Language | undefined, form: string): readonly Pronoun[] {
  return entriesFor(language?.pronouns, form);
}

export function wordClasses(language: Language | undefined, form: string): readonly WordClass[] {
  return entriesFor(language?.wordClasses, form);
}

/** An acronym has none: "US" and "IT" are not pronouns. */
function entriesFor<T>(list: ReadonlyMap<string, readonly T[]> | undefined, form: string): readonly T[] {
  const entries = list?.get(listedForm(form));
  return entries && !/^\p{Lu}{2,}$/u.test(form) ? entries : [];
}
