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

/** The closed word classes of a language. Forms are in lower case, with `'` for an apostrophe. */
export interface Language {
  /** ISO 639-1. */
  code: string;
  /** Subject pronouns are usually left out. */
  proDrop: boolean;
  /** Adjectives usually follow their noun, so a phrase's head is its first content word, not its last. */
  headFirst: boolean;
  /** Common nouns have capitals, so a capital does not show a name. */
  capitalizesNouns: boolean;
  pronouns: ReadonlyMap<string, readonly Pronoun[]>;
  wordClasses: ReadonlyMap<string, readonly WordClass[]>;
}
