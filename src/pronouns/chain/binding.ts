import type { Sentence } from '../../document/model.ts';
import { listedForm } from '../../languages/registry.ts';
import { pronounUses, tagsOf } from '../source/english.ts';
import type { SourcePronoun } from '../source/pronouns.ts';
import { clauseOf, isSpeakersClause } from '../target/czech-clause.ts';
import type { Spot } from '../target/grammar.ts';

/** Forms of "svůj" that can be nominative. */
const NOMINATIVE = /^(?:svůj|svá|svoje|své|sví|svoji)$/;

/**
 * Czech "svůj" and "se" point to the subject of their clause. Whether that can be the pronoun's referent: not in "I saw
 * his dog", nor in "His dog barked", where the phrase is itself the subject. In doubt, it can.
 */
export function canBeReflexive(pronoun: SourcePronoun, sentence: Sentence, spot: Spot): boolean {
  const tags = tagsOf(sentence);
  const { word, reading } = pronoun;
  if (reading.kind === 'reflexive') return true;
  const opensBoth = word.ord === 1 && spot.word.ord === 1;
  if (opensBoth && NOMINATIVE.test(spot.form) && /^(?:NOUN|PROPN)$/.test(tags[1]) && tags[2] !== 'PRON') return false;
  const subject = pronounUses(sentence).findLast((use) => use.role === 'subject' && use.word.ord < word.ord);
  if (subject?.reading.kind !== 'personal') return true;
  const between = tags.slice(subject.word.ord, word.ord - 1);
  const isSameClause =
    between.every((tag) => /^(?:AUX|VERB|ADV|ADP|PART)$/.test(tag)) &&
    between.filter((tag) => tag === 'VERB').length === 1;
  if (!isSameClause) return true;
  if (subject.reading.person !== 3) return !isSpeakersClause(spot);
  const sameFeatures =
    subject.reading.number === reading.number && subject.reading.genders?.[0] === reading.genders?.[0];
  // A Czech passive may have turned the possessor into the subject.
  return sameFeatures || clauseOf(spot).some(({ form }) => /^byl[aoiy]?$/.test(listedForm(form)));
}
