import type { Node, Sentence } from '../document/model.ts';
import { attribute, enhancedDependencies, hasFeature } from '../document/node.ts';
import { childrenOf, parentOf, relationOf } from '../document/tree.ts';
import type { MentionType } from './mention-type.ts';

const NON_FINITE_FORMS = ['Inf', 'Conv', 'Ger', 'Part'];

export function zeroType(sentence: Sentence, zero: Node): MentionType {
  const governor = parentOf(sentence, zero);
  if (governor && isNonFinite(sentence, governor)) return 'non-finite-zero';
  return enhancedDependencies(zero).some(({ relation }) => relation.startsWith('nsubj')) ? 'zero-subject' : 'other';
}

/** A finite auxiliary makes the clause finite: Czech "bude psát", Spanish "está escribiendo". */
function isNonFinite(sentence: Sentence, verb: Node): boolean {
  const isFiniteAuxiliary = (child: Node): boolean =>
    ['aux', 'cop'].includes(relationOf(child)) && (hasFeature(child, 'VerbForm', 'Fin') || isPastTense(child));
  return (
    NON_FINITE_FORMS.some((form) => hasFeature(verb, 'VerbForm', form)) &&
    !isPastTense(verb) &&
    !childrenOf(sentence, verb).some(isFiniteAuxiliary)
  );
}

/** The active past participle is the past tense of Slavic languages, with or without an auxiliary. */
function isPastTense(verb: Node): boolean {
  return hasFeature(verb, 'VerbForm', 'Part') && hasFeature(verb, 'Voice', 'Act') && !hasFeature(verb, 'Tense', 'Pres');
}

/** The type by UD tag and features. None for a pronoun whose features do not say what kind it is. */
export function taggedType(word: Node): MentionType | undefined {
  if (hasFeature(word, 'PronType', 'Prs')) return centralPronounType(word);
  if (hasFeature(word, 'PronType', 'Rel')) return 'relative-pronoun';
  if (hasFeature(word, 'PronType', 'Dem')) return 'demonstrative-pronoun';
  if (word.upos === 'PROPN') return 'named-entity';
  if (word.upos === 'NOUN') return 'nominal-group';
  const isPronoun = word.upos === 'PRON' || word.upos === 'DET';
  return isPronoun && attribute(word.feats, 'PronType') === undefined ? undefined : 'other';
}

function centralPronounType(word: Node): MentionType {
  const person = attribute(word.feats, 'Person[psor]') ?? attribute(word.feats, 'Person');
  if (person === '1' || person === '2') return 'first-second-person-pronoun';
  const possessive = hasFeature(word, 'Poss', 'Yes');
  if (!hasFeature(word, 'Reflex', 'Yes')) return possessive ? 'possessive-pronoun' : 'personal-pronoun';
  if (possessive) return 'reflexive-possessive-pronoun';
  return relationOf(word) === 'expl' ? 'other' : 'reflexive-pronoun';
}
