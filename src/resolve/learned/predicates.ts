import type { Mention, Node, Sentence } from '../../document/model.ts';
import { hasFeature } from '../../document/node.ts';
import { childrenOf, relationOf } from '../../document/tree.ts';

const DESCRIBING = ['NOUN', 'ADJ', 'NUM'];

const identifies = (word: Node): boolean =>
  hasFeature(word, 'Definite', 'Def') || word.deprel === 'nmod:poss' || hasFeature(word, 'Poss', 'Yes');

/** Whether a mention only says what another of its sentence is like, as "a doctor" does in "she is a doctor". */
export function describes(sentence: Sentence, { head }: Mention, other: Mention): boolean {
  if (other.head.sentence !== head.sentence || !DESCRIBING.includes(head.upos)) return false;
  const dependents = childrenOf(sentence, head);
  const isPredicate = dependents.some((word) => relationOf(word) === 'cop' || relationOf(word) === 'nsubj');
  return isPredicate && ![head, ...dependents].some(identifies);
}

/** The same after a verb such as "become" or "call". */
export function isSecondPredicate(sentence: Sentence, { head }: Mention, other: Mention): boolean {
  if (other.head.sentence !== head.sentence || head.upos !== 'NOUN' || relationOf(head) !== 'xcomp') return false;
  return ![head, ...childrenOf(sentence, head)].some(identifies);
}
