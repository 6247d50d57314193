import type { Document, Entity, Mention, Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { childrenOf, parentOf, relationOf, subtreeOf } from '../../document/tree.ts';
import { mentionType } from '../../languages/classify-mention.ts';
import { languageOf, pronounReadings, typologyOf } from '../../languages/registry.ts';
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

/**
 * How a third-person pronoun is used. None for a reflexive: "She hurt Ann" would say something else than "She hurt
 * herself". Predicted features often slip in a short text, so the word lists come first where they leave no doubt.
 */
export function thirdPersonUse(document: Document, mention: Mention): 'personal' | 'possessive' | undefined {
  const { head } = mention;
  const type = mentionType(document, mention);
  const readings = pronounReadings(languageOf(document.language), head.form);
  const kinds = new Set(readings.map(({ kind, person = 3 }) => (person === 3 ? kind : 'other')));
  const tagged = type === 'personal-pronoun' ? 'personal' : type === 'possessive-pronoun' ? 'possessive' : undefined;
  const [personal, possessive] = [kinds.has('personal'), kinds.has('possessive')];
  if (isEmptyNode(head) || (kinds.size > 0 && !personal && !possessive)) return undefined;
  if (kinds.size === 1) return personal ? 'personal' : 'possessive';
  const owned = parentOf(document.sentences[head.sentence], head);
  const modifiesNoun = owned?.upos === 'NOUN' && owned.ord > head.ord && ['nmod', 'det'].includes(relationOf(head));
  return tagged && possessive && modifiesNoun ? 'possessive' : tagged;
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
    typologyOf(language).genitiveClitic?.test(word.form) || (isPunctuation(word) && /^[,;:(–—-]/.test(word.form));
  while (core.length > 1 && isTrailing(core[core.length - 1])) core.pop();
  return core;
}
