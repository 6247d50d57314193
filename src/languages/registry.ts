import { bulgarian } from './bg/words.ts';
import { catalan } from './ca/words.ts';
import { czech } from './cs/words.ts';
import { danish } from './da/words.ts';
import { german } from './de/words.ts';
import { english } from './en/words.ts';
import { spanish } from './es/words.ts';
import { estonian } from './et/words.ts';
import { french } from './fr/words.ts';
import { hungarian } from './hu/words.ts';
import { italian } from './it/words.ts';
import type { Language, Pronoun, WordClass } from './language.ts';
import { dutch } from './nl/words.ts';
import { norwegian } from './no/words.ts';
import { polish } from './pl/words.ts';
import { portuguese } from './pt/words.ts';
import { russian } from './ru/words.ts';
import { slovak } from './sk/words.ts';
import { slovenian } from './sl/words.ts';
import { swedish } from './sv/words.ts';

const LANGUAGES: readonly Language[] = [
  bulgarian,
  catalan,
  czech,
  danish,
  dutch,
  english,
  estonian,
  french,
  german,
  hungarian,
  italian,
  norwegian,
  polish,
  portuguese,
  russian,
  slovak,
  slovenian,
  spanish,
  swedish,
];

/** Languages without word lists here that leave out subject pronouns. */
const OTHER_PRO_DROP = 'ar be bs cu el eu fa gl grc he hi hr ja ko la lt mk ro sr tr uk zh'.split(' ');

/** Languages that leave out other pronouns than subjects too. */
const DROPS_OBJECTS = 'cs hu ja ko tr zh'.split(' ');

/** The word lists of a language, if there are any. */
export function languageOf(code: string | undefined): Language | undefined {
  return LANGUAGES.find((language) => language.code === code);
}

/** The word lists of a language that is known to have them. */
export function listedLanguage(code: string): Language {
  const language = languageOf(code);
  if (!language) throw new Error(`languages/${code}/words.ts is missing`);
  return language;
}

export function isProDrop(code: string | undefined): boolean {
  return languageOf(code)?.proDrop ?? OTHER_PRO_DROP.includes(code ?? '');
}

export function dropsObjects(code: string | undefined): boolean {
  return DROPS_OBJECTS.includes(code ?? '');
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
