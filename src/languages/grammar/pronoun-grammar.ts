import type { Node } from '../../document/model.ts';
import type { Gender, Language, Pronoun, PronounKind } from '../language.ts';
import type { Agreement } from '../morphology/inflection.ts';
import type { WordInSentence } from './word-in-sentence.ts';

/** Of an English pronoun: `oblique` is after a preposition, and `attribute` is a possessive's role. */
export type Role = 'subject' | 'object' | 'oblique' | 'attribute';

/** The genders and the number that a word allows its antecedent. */
export type Features = Pick<Pronoun, 'genders' | 'number'>;

/** A way to read a target word as a pronoun where it stands. */
export interface Reading extends Pronoun {
  /** From 0 to 1: French "la" is mostly an article, and Czech "je" mostly a verb. */
  plausibility: number;
  /** The grammar lets it stand for any noun here, as in "das ist ein Fehler" and "c'est". */
  neutral?: boolean;
  /** The pronoun itself, where it is only the end of the word: "lo" in "hacerlo". */
  enclitic?: string;
}

/** New forms, in lower case, for the words that must change; or why the case is left to the user. */
export type Rewrite = { forms: ReadonlyMap<Node, string> } | { obstacle: string };

/** What evaluation and repair know about the pronouns of a target language. */
export interface PronounGrammar {
  language: Language;
  /** The table of valid translations: the kinds of pronoun that can translate each English kind. */
  valid: Record<'personal' | 'possessive' | 'reflexive', readonly PronounKind[]>;
  /** The gender of a pronoun that stands for no noun, or for one of unknown gender. */
  unmarked: Gender;
  /** Matches verbs in the past, in a language that has no other way to speak of it. */
  pastTense?: RegExp;
  /** `role` is that of the English pronoun that the word may translate. */
  readings(token: WordInSentence, role: Role): Reading[];
  /** Puts a pronoun into another gender and number, keeping its case. */
  rewrite(token: WordInSentence, reading: Reading, role: Role, wanted: Agreement): Rewrite;
  /** Present where subjects are left out, so that a verb stands in for the pronoun. */
  droppedSubjects?: DroppedSubjects;
  /** The verb of a subject pronoun, where there is no doubt of it and it can show a gender. */
  verbOf?(subject: WordInSentence): WordInSentence | undefined;
  /** Present where a reflexive possessive must point to the subject of its clause. */
  binding?: {
    mayBeNominative(reflexive: WordInSentence): boolean;
    /** The subject of the word's clause is of the first or second person. */
    isSpeakersClause(word: WordInSentence): boolean;
    mayBePassive(word: WordInSentence): boolean;
  };
}

/** What a verb says of a subject that is left out. */
export interface DroppedSubjects {
  /** The chance that a word is a finite verb. */
  finiteness(word: WordInSentence): number;
  /** The subjects that the verb and its complement allow. */
  impliedSubjects(verb: WordInSentence): Features[];
  /** The word that shows the most of that subject: the complement, if it agrees, or else the verb. */
  carrierOf(verb: WordInSentence): Node;
  /** Its subject is of the first or second person. */
  isSpeakersClause(verb: WordInSentence): boolean;
  /** It has the form that verbs without any subject have. */
  mayBeImpersonal(verb: WordInSentence): boolean;
  /** Objects often look like subjects, so the caller names those that it knows. */
  mayHaveOwnSubject(verb: WordInSentence, isObject: (word: Node) => boolean): boolean;
  /** Makes the verb and its complement agree with another subject. */
  rewrite(verb: WordInSentence, wanted: Agreement): Rewrite;
}

export const USUAL_TRANSLATIONS: PronounGrammar['valid'] = {
  personal: ['personal', 'demonstrative', 'possessive'],
  possessive: ['possessive', 'reflexive-possessive', 'personal'],
  reflexive: ['reflexive', 'personal'],
};

export function allows({ genders, number }: Features, agreement: Agreement): boolean {
  return (!genders || genders.includes(agreement.gender)) && (!number || number === agreement.number);
}

export function permits(readings: readonly Features[], agreement: Agreement): boolean {
  return readings.some((reading) => allows(reading, agreement));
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
