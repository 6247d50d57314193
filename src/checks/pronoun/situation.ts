import type { Document, Node } from '../../document/model.ts';
import { permits } from '../../languages/grammar/pronoun-grammar.ts';
import type { TargetLanguage } from '../../languages/grammar/target-language.ts';
import { AGREEMENTS, type Agreement, weightOf } from '../../languages/morphology/inflection.ts';
import type { Counterpart } from '../../pronouns/chain/pairing.ts';
import { sexOf } from '../../pronouns/chain/referent.ts';
import { isIndefinite } from '../../pronouns/source/antecedents.ts';
import type { TracedPronoun } from '../../pronouns/trace.ts';
import type { Examination } from '../examine.ts';
import { isOfCircumstances, isStatement, useInSource, useInTarget } from './uses.ts';

/**
 * Kinds of case whose evidence weighs differently: "he" or "she"; "it" as the pronoun that needs no noun; "it" or "they"
 * as a pronoun of another gender; "they" as a plural of no gender; and the verb of a dropped "it" or "they".
 */
export type Situation = 'sex' | 'unmarked' | 'marked' | 'plural' | 'verb';

const LEAST_UNMARKED_LINK = 0.5;

/** The genders that a language's nouns have, in both numbers. */
export function agreementsIn({ morphology }: TargetLanguage): Agreement[] {
  return AGREEMENTS.filter(({ gender }) => weightOf(morphology.grammar.prior, (cell) => cell.gender === gender) > 0);
}

/** Undefined where the translation has no word that could be wrong. */
export function situationOf(traced: TracedPronoun, examination: Examination): Situation | undefined {
  const { pronoun, counterpart, shown } = traced;
  const allowed = agreementsIn(examination).map((each) => ({ ...each, isAllowed: permits(shown, each) }));
  const isOfOtherPerson = counterpart && (counterpart.readings[0].person ?? 3) !== 3;
  if (shown.length === 0 || isOfOtherPerson || counterpart?.readings[0].kind === 'relative') return undefined;
  if (allowed.every(({ isAllowed }) => isAllowed)) return undefined;
  if (!counterpart && examination.basis !== 'given' && isRecast(traced, examination)) return undefined;
  const sex = sexOf(pronoun.reading);
  if (sex && counterpart && introduces(pronoun.word, counterpart, examination)) return undefined;
  if (sex)
    return permits(shown, { gender: sex, number: 'singular' }) || counterpart?.readings[0].neutral ? undefined : 'sex';
  if (examination.basis === 'given' && !pronoun.entity) return undefined;
  const isPlural = pronoun.reading.number === 'plural';
  if (isPlural && followsIndefinite(pronoun.word, examination.source)) return undefined;
  if (!counterpart) return 'verb';
  const { grammar } = examination;
  const isUnmarked = permits(shown, { gender: grammar.unmarked, number: 'singular' });
  if (isUnmarked && examination.basis !== 'given' && needsNoNoun(pronoun.word, counterpart, examination))
    return undefined;
  // Such a word is often there for the grammar alone, so its place does not show that it translates the pronoun.
  if (isUnmarked && examination.basis === 'encoder' && traced.linkStrength < LEAST_UNMARKED_LINK) return undefined;
  if (isPlural) return allowed.every(({ number, isAllowed }) => isAllowed || number !== 'plural') ? 'plural' : 'marked';
  return isUnmarked ? 'unmarked' : 'marked';
}

/** "he was my friend" may become "to byl můj přítel". */
function introduces(word: Node, { readings: [reading] }: Counterpart, { trees }: Examination): boolean {
  const isThat = reading.kind === 'demonstrative' && reading.genders?.includes('neuter');
  return Boolean(isThat && trees && useInSource(trees.source, word)['subject of a noun']);
}

/** Whether the unmarked pronoun is right here whatever "it" stands for. */
function needsNoNoun(word: Node, { token, readings }: Counterpart, { trees, grammar }: Examination): boolean {
  const isNeuter = grammar.unmarked === 'neuter';
  if (isNeuter && readings[0].kind === 'demonstrative') return true;
  if (!trees) return false;
  const use = useInTarget(trees.target, token.word);
  // The parser often misses the copula of a translation, but then still hangs its subject on the noun.
  const hangsOnNoun = use.equated || trees.target.upos(trees.target.parent(token.word) ?? token.word) === 'NOUN';
  const isEquated =
    use['equated with a plural'] || (hangsOnNoun && isNeuter && useInSource(trees.source, word)['subject of a noun']);
  return isEquated || isStatement(trees.source, word) || (isNeuter && isOfCircumstances(trees.source, word));
}

/** A verb in another number, or with a subject of its own, says nothing of a dropped pronoun. */
function isRecast({ pronoun, verb, shown }: TracedPronoun, { trees }: Examination): boolean {
  if (shown.every(({ number }) => number !== pronoun.reading.number)) return true;
  // "they" may be people whom the text does not name.
  if (permits(shown, { gender: 'masculine', number: 'plural' }) && pronoun.reading.number === 'plural') return true;
  if (!trees || !verb) return false;
  const { target: tree } = trees;
  const head = (/^(?:aux|cop)$/.test(tree.relation(verb.word)) && tree.parent(verb.word)) || verb.word;
  return !/^(?:VERB|AUX)$/.test(tree.upos(verb.word)) || tree.children(head, 'nsubj', 'csubj').length > 0;
}

const INDEFINITE_REACH = 12;

/** In "everyone knows that they must wait", any gender and number will do. */
function followsIndefinite({ sentence, ord }: Node, source: Document): boolean {
  return source.sentences[sentence].words.slice(Math.max(ord - INDEFINITE_REACH, 0), ord).some(isIndefinite);
}
