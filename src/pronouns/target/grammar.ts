import type { Node } from '../../document/model.ts';
import type { Language, Pronoun, PronounKind } from '../../languages/language.ts';
import type { Agreement } from '../../languages/morphology/inflection.ts';
import type { Morphology } from '../../languages/morphology/morphology.ts';
import { listedForm } from '../../languages/registry.ts';
import type { Role } from '../source/english.ts';

/** A target word in its sentence. */
export class Spot {
  constructor(
    readonly words: readonly Node[],
    readonly word: Node,
    readonly morphology: Morphology,
  ) {}

  get form(): string {
    return listedForm(this.word.form);
  }

  at(offset: number): Node | undefined {
    return this.words[this.word.ord - 1 + offset];
  }

  /** In lower case; empty beyond the sentence. */
  formAt(offset: number): string {
    return listedForm(this.at(offset)?.form ?? '');
  }

  /** The words around it up to the nearest punctuation or conjunction, which roughly are its clause. */
  clause(endsClause: (form: string) => boolean): Node[] {
    const reach = 25;
    const isInside = (offset: number): boolean =>
      Math.abs(offset) <= reach &&
      !/^(?:[,;:.!?…()–—-]*)$/.test(this.formAt(offset)) &&
      !endsClause(this.formAt(offset));
    let [first, last] = [0, 0];
    while (isInside(first - 1)) first--;
    while (isInside(last + 1)) last++;
    return this.words.slice(this.word.ord - 1 + first, this.word.ord + last);
  }
}

/** A way to read a target word as a pronoun where it stands. */
export interface Reading extends Pronoun {
  /** From 0 to 1: French "la" is mostly an article, and Czech "je" mostly a verb. */
  plausibility: number;
  /** The grammar lets it stand for any noun here, as in "das ist ein Fehler" and "c'est". */
  neutral?: boolean;
}

/** New forms, in lower case, for the words that must change; or why the case is left to the user. */
export type Rewrite = { forms: ReadonlyMap<Node, string> } | { obstacle: string };

/** What evaluation and repair know about the pronouns of a target language. */
export interface TargetGrammar {
  language: Language;
  /** The table of valid translations: the kinds of pronoun that can translate each English kind. */
  valid: Record<'personal' | 'possessive' | 'reflexive', readonly PronounKind[]>;
  /** `role` is that of the English pronoun that the word may translate. */
  readings(spot: Spot, role: Role): Reading[];
  /** Puts a pronoun into another gender and number, keeping its case. */
  rewrite(spot: Spot, reading: Reading, role: Role, wanted: Agreement): Rewrite;
}

export function allows({ genders, number }: Pick<Pronoun, 'genders' | 'number'>, agreement: Agreement): boolean {
  return (!genders || genders.includes(agreement.gender)) && (!number || number === agreement.number);
}

export function replacing(word: Node, form: string): Rewrite {
  return { forms: new Map([[word, form]]) };
}

/** The column of a paradigm: 0 masculine, 1 feminine, 2 neuter, 3 plural. */
export function columnOf({ gender, number }: Agreement): number {
  return number === 'plural' ? 3 : { masculine: 0, inanimate: 0, feminine: 1, neuter: 2 }[gender];
}

export const OBSTACLES = {
  verb: 'the verb must change too',
  predicate: 'a participle or an adjective must change too',
  case: 'its case is not certain',
  wording: 'the phrase must be reworded',
} as const;
