/** How a user may write a language: `en`, `ces` or `pt-BR`. */
export const LANGUAGE_CODE: RegExp = /^[a-z]{2,}([-_][a-z\d]+)*$/i;

/** Masculine inanimate is apart from masculine only in languages that mark animacy, such as Czech. */
export type Gender = 'masculine' | 'inanimate' | 'feminine' | 'neuter';
export type GrammaticalNumber = 'singular' | 'plural';

export type PronounKind =
  'personal' | 'possessive' | 'reflexive' | 'reflexive-possessive' | 'demonstrative' | 'relative';

/** One reading of a pronoun. Gender and number are the referent's: a possessive has its possessor's. */
export interface Pronoun {
  kind: PronounKind;
  /** Absent where any will do; the same holds for `genders` and `number`. */
  person?: 1 | 2 | 3;
  genders?: readonly Gender[];
  number?: GrammaticalNumber;
  /** The form can be a subject. */
  subject: boolean;
}

export type WordClass =
  | 'article'
  | 'determiner'
  | 'preposition'
  /** A preposition and an article in one word, such as German "im". */
  | 'contraction'
  | 'coordinator'
  | 'subordinator'
  | 'auxiliary'
  /** Negations, and adverbs so frequent that they are worth listing. */
  | 'particle';

/** How an entity's name is worded where it replaces a pronoun. */
export interface Naming {
  /** The definite article for each indefinite one. */
  definite?: Readonly<Record<string, string>>;
  /** The name as a possessor before its noun, where the language has such a form. */
  possessive?(name: string): string | undefined;
  and?: string;
}

/** The traits of a language's grammar. Its `typology.ts` states those that hold. */
export interface Typology {
  /** Subject pronouns are usually left out. */
  proDrop: boolean;
  /** Other pronouns than subjects are left out too. */
  dropsObjects: boolean;
  /** A possessive pronoun is often a suffix, or is left out. */
  dropsPossessors: boolean;
  /** Adjectives usually follow their noun, so a phrase's head is its first content word, not its last. */
  headFirst: boolean;
  /** Common nouns have capitals, so a capital does not show a name. */
  capitalizesNouns: boolean;
  /** A relative pronoun follows its noun with no comma between. */
  relativeWithoutComma: boolean;
  /** The word that marks the phrase before it as a possessor. */
  genitiveClitic?: RegExp;
  /** Matches a verb's stem, a space and the next word, where endings are words of their own. */
  stemWithEnding?: RegExp;
  /** The form of a participle that can follow its noun, as in "people living in…". */
  trailingParticiple?: RegExp;
  naming?: Naming;
}

/** A language with its closed word classes. Forms are in lower case, with `'` for an apostrophe. */
export interface Language extends Typology {
  /** ISO 639-1. */
  code: string;
  pronouns: ReadonlyMap<string, readonly Pronoun[]>;
  wordClasses: ReadonlyMap<string, readonly WordClass[]>;
}
