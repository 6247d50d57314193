import type { Document, Node, Sentence } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import type { MentionCandidate } from '../../document/resolution.ts';
import { childrenOf, parentOf, relationOf } from '../../document/tree.ts';
import { languageOf } from '../../languages/registry.ts';
import { readingsOf } from '../../languages/word-kind.ts';
import { groupBy, maxBy } from '../../support/collections.ts';
import { LEAST_CONFIDENCE } from '../entities/members.ts';
import { subjectOf } from '../entities/syntax.ts';
import { leanTowards } from './leaning.ts';

/** A subject, whether it is a word or is dropped. That of a clause with an auxiliary may hang on either. */
function subjectOrZeroOf(sentence: Sentence, predicate: Node): Node | undefined {
  const verbs = [
    predicate,
    ...childrenOf(sentence, predicate).filter((word) => ['aux', 'cop'].includes(relationOf(word))),
  ];
  const isItsZero = (node: Node): boolean =>
    isEmptyNode(node) && relationOf(node) === 'nsubj' && verbs.includes(parentOf(sentence, node) as Node);
  return subjectOf(sentence, predicate) ?? sentence.nodes.find(isItsZero);
}

/** The subject of a word's clause. None where an object may stand for it, as in "she asked him to wash himself". */
function binderOf(sentence: Sentence, word: Node): Node | undefined {
  let below = word;
  for (let above = parentOf(sentence, word); above; [below, above] = [above, parentOf(sentence, above)]) {
    if (['nsubj', 'ccomp', 'parataxis'].includes(relationOf(below))) return undefined;
    if (relationOf(below) === 'acl') return below.feats.includes('VerbForm=Part') ? above : undefined;
    const hasObject = childrenOf(sentence, above).some((other) => ['obj', 'iobj', 'obl:arg'].includes(other.deprel));
    if (relationOf(below) === 'xcomp' && hasObject) return undefined;
    const subject = subjectOrZeroOf(sentence, above);
    if (subject) return subject;
  }
  return undefined;
}

/** The languages that the network learned have no possessive like Czech "svůj", which always means the subject. */
export function bindReflexives({ sentences, language }: Document, linked: ReadonlySet<MentionCandidate>): void {
  const sure = [...linked].filter(({ confidence }) => confidence >= LEAST_CONFIDENCE);
  const byHead = groupBy(sure, ({ mention }) => mention.head);
  for (const own of sure) {
    const { head } = own.mention;
    const readings = isEmptyNode(head) ? [] : readingsOf(languageOf(language), head);
    if (readings.length === 0 || !readings.every(({ kind }) => kind.startsWith('reflexive'))) continue;
    const binder = binderOf(sentences[head.sentence], head);
    const subject = binder && maxBy(byHead.get(binder) ?? [], ({ mention }) => mention.nodes.length);
    if (subject && binder.ord < head.ord) leanTowards(own, subject);
  }
}
