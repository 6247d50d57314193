import { columnText } from '../annotation/columns.ts';
import { guessedSentenceStarts, type NodeFields, type WordRange } from '../annotation/word-spans.ts';

/** In both forms of the CRAC shared task, an empty node is `##` and any form of its own, and follows its governor. */
const EMPTY_NODE = /^##(?!#)/;

export function cracNode(token: string): NodeFields {
  return EMPTY_NODE.test(token)
    ? { form: columnText(token.slice(2)), governor: 'previous' }
    : { form: columnText(token) };
}

/** Neither form states its sentences. Empty nodes at the end of a document start none. */
export function cracSentenceStarts(tokens: readonly string[], mentions: readonly WordRange[]): number[] {
  const lastWord = tokens.findLastIndex((token) => !EMPTY_NODE.test(token));
  return guessedSentenceStarts(tokens, mentions, 0).filter((start) => start === 0 || start <= lastWord);
}
