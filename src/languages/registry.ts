import type { Language, Pronoun, WordClass } from './language.ts';
import { bulgarian } from './words/bulgarian.ts';
import { catalan } from './words/catalan.ts';
import { czech } from './words/czech.ts';
import { danish } from './words/danish.ts';
import { dutch } from './words/dutch.ts';
import { english } from './words/english.ts';
import { estonian } from './words/estonian.ts';
import { french } from './words/french.ts';
import { german } from './words/german.ts';
import { hungarian } from './words/hungarian.ts';
import { italian } from './words/italian.ts';
import { norwegian } from './words/norwegian.ts';
import { polish } from './words/polish.ts';
import { portuguese } from './words/portuguese.ts';
import { russian } from './words/russian.ts';
import { slovak } from './words/slovak.ts';
import { slovenian } from './words/slovenian.ts';
import { spanish } from './words/spanish.ts';
import { swedish } from './words/swedish.ts';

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
