import type { Sentence } from '../../document/model.ts';
import type { PronounGrammar } from '../../languages/grammar/pronoun-grammar.ts';
import type { WordInSentence } from '../../languages/grammar/word-in-sentence.ts';
import { pronounUses, tagsOf } from '../source/english.ts';
import type { SourcePronoun } from '../source/pronouns.ts';

/**
 * A reflexive points to the subject of its clause. Whether that can be the pronoun's referent: not in "I saw
 * his dog", nor in "His dog barked", where the phrase is itself the subject. In doubt, it can.
 */
export function canBeReflexive(
  pronoun: SourcePronoun,
  sentence: Sentence,
  token: WordInSentence,
  { binding }: PronounGrammar,
): boolean {
  const tags = tagsOf(sentence);
  const { word, reading } = pronoun;
  if (!binding || reading.kind === 'reflexive') return true;
  const opensBoth = word.ord === 1 && token.word.ord === 1;
  if (opensBoth && binding.mayBeNominative(token) && /^(?:NOUN|PROPN)$/.test(tags[1]) && tags[2] !== 'PRON')
    return false;
  const subject = pronounUses(sentence).findLast((use) => use.role === 'subject' && use.word.ord < word.ord);
  if (subject?.reading.kind !== 'personal') return true;
  const between = tags.slice(subject.word.ord, word.ord - 1);
  const isSameClause =
    between.every((tag) => /^(?:AUX|VERB|ADV|ADP|PART)$/.test(tag)) &&
    between.filter((tag) => tag === 'VERB').length === 1;
  if (!isSameClause) return true;
  if (subject.reading.person !== 3) return !binding.isSpeakersClause(token);
  const sameFeatures =
    subject.reading.number === reading.number && subject.reading.genders?.[0] === reading.genders?.[0];
  // A passive may have turned the possessor into the subject.
  return sameFeatures || binding.mayBePassive(token);
}
