import type { Document, Node } from '../document/model.ts';
import { compareNodes } from '../document/node.ts';
import type { Utterance } from '../document/resolution.ts';
import { append } from '../support/collections.ts';

/** Gives the direct speech that a word stands in; none for the narrator's words. */
export function utteranceFinder({ resolution }: Document): (word: Node) => Utterance | undefined {
  const bySentence = new Map<number, Utterance[]>();
  for (const utterance of resolution?.utterances ?? []) {
    for (let at = utterance.first.sentence; at <= utterance.last.sentence; at++) append(bySentence, at, utterance);
  }
  return (word) =>
    bySentence
      .get(word.sentence)
      ?.findLast(({ first, last }) => compareNodes(first, word) <= 0 && compareNodes(word, last) <= 0);
}
