import type { DeepLayer } from '../document/deep.ts';
import type { Document, Node } from '../document/model.ts';
import { hasFeature, isEmptyNode } from '../document/node.ts';
import type { MentionType } from './mention-type.ts';
import { isProDrop } from './registry.ts';

const DEMONSTRATIVES = ['ten', 'this', 'that', 'these', 'those'];
/** Czech numerals, conjunctions, prepositions, particles, adverbs, interjections, punctuation and verbs. */
const NEVER_NOMINAL_IN_CZECH = /^[CJRTDIZV]/;

/** The type of the mention that a tectogrammatical node heads; none for a node without that layer. */
export function deepMentionType(document: Document, node: Node): MentionType | undefined {
  const { deep } = node;
  if (!deep) return undefined;
  if (deep.lemma === '#Cor') return 'non-finite-zero';
  if (isEmptyNode(node)) return isZeroSubject(document, node, deep) ? 'zero-subject' : 'other';
  if (deep.lemma === '#PersPron') return pronounType(node, deep);
  if (hasFeature(node, 'PronType', 'Rel')) return 'relative-pronoun';
  if (DEMONSTRATIVES.includes(deep.lemma) && node.upos !== 'NUM') return 'demonstrative-pronoun';
  if (deep.name) return 'named-entity';
  if (document.language === 'cs' && NEVER_NOMINAL_IN_CZECH.test(node.xpos)) return 'other';
  return deep.grammatemes.sempos?.startsWith('n') || deep.formeme.startsWith('n') ? 'nominal-group' : 'other';
}

function isZeroSubject(document: Document, node: Node, { lemma, functor, effectiveParents }: DeepLayer): boolean {
  if (lemma !== '#PersPron' || functor !== 'ACT' || !isProDrop(document.language)) return false;
  return document.sentences[node.sentence].words.some(
    ({ deep, upos }) => deep && effectiveParents.includes(deep.id) && (upos === 'VERB' || upos === 'AUX'),
  );
}

function pronounType(word: Node, { grammatemes: { person } }: DeepLayer): MentionType {
  if (person === '1' || person === '2') return 'first-second-person-pronoun';
  const possessive = hasFeature(word, 'Poss', 'Yes');
  if (hasFeature(word, 'Reflex', 'Yes')) return possessive ? 'reflexive-possessive-pronoun' : 'reflexive-pronoun';
  return possessive ? 'possessive-pronoun' : 'personal-pronoun';
}
