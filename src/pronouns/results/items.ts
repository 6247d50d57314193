import type { LineFault } from '../../align/faulty-lines/faults.ts';
import type { WordEdit } from '../manual/decisions.ts';
import type { FailureCause, Verdict } from './counts.ts';
import type { Excerpt } from './excerpts.ts';
import type { ReferenceMatch } from './references.ts';

export type PronounType = 'personal' | 'possessive' | 'reflexive';

/** One thing that a pronoun may stand for. */
export interface Rival {
  /** The head of an English noun phrase; empty for a statement, or for nothing at all. */
  antecedent: string;
  translation: string;
  annotation: string;
  probability: number;
  /** The pronoun's translation could stand for it. */
  agrees: boolean;
}

/** A word of a line or a segment, which count from 1. Offsets count its code points in NFC, from 0. */
export interface WordSpan {
  line: number;
  start: number;
  end: number;
  text: string;
}

export interface Suggestion {
  words: WordEdit[];
  /** The chance that the pronoun is wrong and that these words are right. */
  probability: number;
  /** `repair` makes this change unasked. */
  automatic: boolean;
}

/** One pronoun in one translation. Texts are empty where there is no such word. */
export interface PronounItem {
  /** The same in every translation of a source: the numbers of the document, the segment and the word. */
  id: string;
  document: string;
  /** The line of the translation's file, from 1. */
  line: number;
  pronoun: string;
  type: PronounType;
  /** It is linked to another mention. Only these are in the paper's counts. */
  coreferential: boolean;
  /** The head of the English antecedent; several are joined by "and". */
  antecedent: string;
  antecedentTranslation: string;
  /** The gender and number of that translation: `fem.sg`. */
  annotation: string;
  /** The pronoun that translates it or, failing that, the words aligned to it. */
  translation: string;
  translatedAsPronoun: boolean;
  /** The verb by which a dropped subject was judged. */
  verb?: string;
  /** `disagrees` where `errorProbability` reaches the threshold. */
  verdict: Verdict;
  /** Why it counts neither as agreeing nor as dropped. */
  cause?: FailureCause;
  /** The chance that its translation has the wrong gender or number. 0 where no word shows any, or none was checked. */
  errorProbability: number;
  /** Why, in a sentence. */
  reason: string;
  /** The likeliest first. */
  rivals: Rival[];
  /** The word that was judged: the pronoun, or a verb. */
  span?: WordSpan;
  /** Of MQM. This and the next two are given from an `errorProbability` of 0.1 on, and for every flag. */
  category?: 'Accuracy/Mistranslation' | 'Fluency/Grammar';
  suggestion?: Suggestion;
  /** Why there is no suggestion, or why it is not automatic. */
  obstacle?: string;
  /** Its line is no translation, so it was not checked and earns nothing. */
  lineFault?: LineFault;
  /** Present where references were given. */
  reference?: ReferenceMatch;
  /** The sentences of the antecedent and of the pronoun. */
  context: { source: Excerpt[]; target: Excerpt[] };
}
