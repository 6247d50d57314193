import type { Document, Entity, Mention, Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { childrenOf, relationOf, subtreeOf } from '../../document/tree.ts';
import { mentionType } from '../../languages/classify-mention.ts';
import { typologyOf } from '../../languages/registry.ts';
import { isPunctuation } from '../../languages/word-kind.ts';
import { maxBy } from '../../support/collections.ts';
import type { ResolvedMention } from './types.ts';

/** What a phrase says beside naming its referent. */
const ASIDES = ['acl', 'advcl', 'appos', 'parataxis', 'ccomp', 'dep'];
/** A longer description loses its prepositional phrases too. */
const LONGEST_NAME = 5;
const RANKS = { name: 2, noun: 1, other: 0, pronoun: -1, zero: -2 };

export function kindOf(document: Document, mention: Mention): ResolvedMention['kind'] {
  if (isEmptyNode(mention.head)) return 'zero';
  const type = mentionType(document, mention);
  if (type === 'named-entity') return 'name';
  if (type === 'nominal-group') return 'noun';
  return type.endsWith('pronoun') || mention.head.upos === 'PRON' ? 'pronoun' : 'other';
}

/** The fullest name, else the first description, else the first mention that is written. */
export function mostTelling(document: Document, { mentions }: Entity): Mention {
  const worth = (mention: Mention): number => {
    const kind = kindOf(document, mention);
    // "My wife" names nobody outside its quotation.
    if (kind === 'noun' && mention.nodes.some((node) => /Person=[12]/.test(node.feats))) return RANKS.noun - 0.5;
    if (kind !== 'name') return RANKS[kind];
    const names = coreOf(document, mention).filter(({ upos, form }) => upos === 'PROPN' || /^\p{Lu}/u.test(form));
    return RANKS.name + Math.min(names.length, 3);
  };
  return maxBy(mentions, worth) as Mention;
}

/** The words of a mention that name its referent: "the mill" of "the mill that she bought", "Ann" of "Ann's". */
export function coreOf({ sentences, language }: Document, { nodes, head }: Mention): Node[] {
  const sentence = sentences[head.sentence];
  const words = nodes.filter((node) => !isEmptyNode(node));
  const endingBefore = (relations: readonly string[]): Node[] => {
    const cut = childrenOf(sentence, head).find(
      (child) => child.ord > head.ord && relations.includes(relationOf(child)),
    );
    const end = cut ? Math.max(head.ord + 1, subtreeOf(sentence, cut)[0].ord) : Infinity;
    return words.filter(({ ord }) => ord < end);
  };
  const plain = endingBefore(ASIDES);
  const core = plain.length > LONGEST_NAME && head.upos !== 'PROPN' ? endingBefore([...ASIDES, 'nmod', 'obl']) : plain;
  const isTrailing = (word: Node): boolean =>
    typologyOf(language ?? 'en').genitiveClitic?.test(word.form) ||
    (isPunctuation(word) && /^[,;:(–—-]/.test(word.form));
  while (core.length > 1 && isTrailing(core[core.length - 1])) core.pop();
  return core;
}
