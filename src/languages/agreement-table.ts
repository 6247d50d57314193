import { loadData } from './folders.ts';

/**
 * How a language shows who a person is: what an `agreement.ts` exports. Forms are in lower case. Pairs are written
 * `masculine/feminine` and parted by spaces; `der/die:Nom` holds in one case only, and `ista/ista` shows no gender.
 */
export interface AgreementTable {
  /** Pairs of endings of singular nouns for people. */
  nouns: string;
  /** Pairs of whole words. */
  determiners: string;
  /** Masculine determiners that stand for the feminine ones before a vowel. */
  beforeVowel?: RegExp;
  /** Pairs of endings of adjectives and of participles. */
  adjectives: string;
  /** Pairs of endings of the verbs that show their subject's gender, where there are any. */
  verbs?: string;
  /** Pairs of the third person's subject pronouns. */
  pronouns: string;
  /** An adjective that is a predicate has no ending. */
  plainPredicates?: boolean;
  /** Where a participle agrees with its subject only after some auxiliaries: those. */
  agreeingAuxiliaries?: RegExp;
  /** Where names show a gender: their endings, and those that only a man's name takes after a consonant. */
  names?: { masculine: RegExp; feminine: RegExp; afterConsonant: RegExp; undeclined?: RegExp };
  /** Participles that do not agree before an infinitive. */
  plainBeforeInfinitive?: RegExp;
  /** Masculine nouns that are usual for women too. */
  masculineForWomen?: RegExp;
  address: {
    informal: RegExp;
    formal: RegExp;
    /** Informal pronouns and verbs for several people, where the formal ones are not these. */
    informalPlurals?: RegExp;
    /** A formal verb is in the second person plural, as is one for several people, or in the third person. */
    formalVerb?: 'plural' | 'third';
    /** Forms that the parser's features for an informal verb must be borne out by. */
    informalVerbs: RegExp;
    /** Verbs that are informal wherever they translate a command, though the parser may not know it. */
    informalCommands?: RegExp;
    /** Apologies and calls for attention that stand alone, as `informal/formal`. */
    formulas?: string;
    /** Forms that a formal verb must have. */
    formalVerbs?: RegExp;
    /** Without a capital, the formal pronouns mean "she" or "they". */
    formalHasCapital?: boolean;
  };
  /** The endings of each way to decline a name, parted by spaces; `-` is none. */
  declensions: readonly string[];
  /** Pairs of what the end of a name's stem may be, and what it becomes before some endings. */
  alternations?: string;
}

export function agreementTableOf(code: string): AgreementTable | undefined {
  return loadData(code, 'agreement');
}
