import type { DocumentPair } from '../../document/alignment.ts';
import type { Node } from '../../document/model.ts';
import { permits } from '../../languages/grammar/pronoun-grammar.ts';
import type { TargetLanguage } from '../../languages/grammar/target-language.ts';
import type { WordInSentence } from '../../languages/grammar/word-in-sentence.ts';
import { AGREEMENTS, type Agreement, weightOf } from '../../languages/morphology/inflection.ts';
import { sexOf } from '../chain/referent.ts';
import type { Judgement } from '../judge.ts';
import { isIndefinite } from '../source/antecedents.ts';
import type { Hypotheses } from './hypotheses.ts';
import type { Guess } from './masked.ts';
import type { OwnLinks } from './own-links.ts';

/** Where antecedents come from and what else is known. Each has weights of its own. */
export type Basis = 'given' | 'rules' | 'encoder';

/** A document pair, and what has been read in its translation. */
export interface Context extends TargetLanguage {
  pair: DocumentPair;
  basis: Basis;
  /** By English pronoun. */
  guesses?: ReadonlyMap<Node, readonly Guess[]>;
  ownLinks?: OwnLinks;
}

/** A word of the translation that shows a gender or a number, and so may be wrong. */
export interface Checked {
  judgement: Judgement;
  /** The pronoun, or the verb of a dropped one. */
  token: WordInSentence;
  situation: Situation;
  hypotheses: Hypotheses;
}

/**
 * Kinds of case whose evidence weighs differently: "he" or "she"; "it" as the pronoun that needs no noun; "it" or "they"
 * as a pronoun of another gender; "they" as a plural of no gender; and the verb of a dropped "it" or "they".
 */
export type Situation = 'sex' | 'unmarked' | 'marked' | 'plural' | 'verb';

/** The genders that a language's nouns have, in both numbers. */
export function agreementsIn({ morphology }: TargetLanguage): Agreement[] {
  return AGREEMENTS.filter(({ gender }) => weightOf(morphology.grammar.prior, (cell) => cell.gender === gender) > 0);
}

/** Undefined where the translation has no word that could be wrong. */
export function situationOf(judgement: Judgement, context: Context): Situation | undefined {
  const { pronoun, counterpart, shown } = judgement;
  const allowed = agreementsIn(context).map((agreement) => ({ ...agreement, isAllowed: permits(shown, agreement) }));
  const isOfOtherPerson = counterpart && (counterpart.readings[0].person ?? 3) !== 3;
  if (shown.length === 0 || isOfOtherPerson || counterpart?.readings[0].kind === 'relative') return undefined;
  if (allowed.every(({ isAllowed }) => isAllowed)) return undefined;
  const sex = sexOf(pronoun.reading);
  if (sex)
    return permits(shown, { gender: sex, number: 'singular' }) || counterpart?.readings[0].neutral ? undefined : 'sex';
  if (context.basis === 'given' && !pronoun.entity) return undefined;
  const isPlural = pronoun.reading.number === 'plural';
  if (isPlural && followsIndefinite(pronoun.word, context.pair)) return undefined;
  if (!counterpart) return 'verb';
  if (isPlural) return allowed.every(({ number, isAllowed }) => isAllowed || number !== 'plural') ? 'plural' : 'marked';
  return permits(shown, { gender: context.grammar.unmarked, number: 'singular' }) ? 'unmarked' : 'marked';
}

const INDEFINITE_REACH = 12;

/** In "everyone knows that they must wait", any gender and number will do. */
function followsIndefinite({ sentence, ord }: Node, { source }: DocumentPair): boolean {
  return source.sentences[sentence].words.slice(Math.max(ord - INDEFINITE_REACH, 0), ord).some(isIndefinite);
}
