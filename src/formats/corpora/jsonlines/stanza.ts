import { columnText } from '../annotation/columns.ts';
import { rangesBetweenEdges } from '../annotation/mention-edges.ts';
import { type NodeFields, WordSpans } from '../annotation/word-spans.ts';
import type { StanzaWord } from './schema.ts';
import type { Origin, Placed } from './words.ts';

const HINT = 'Stanza sets "is_start" on the first word of a mention, and "is_end" on its last';

const isWord = ({ id }: StanzaWord): boolean => !Array.isArray(id) || id.length === 1;

/** Stanza's words, with the chains that are attached to them. */
export function placeStanzaChains(sentences: readonly StanzaWord[][], { index, line, faults }: Origin): Placed {
  // An empty node has two numbers, as a multiword token has, but no text. It stands before its governor.
  const nodes = sentences.map((sentence) => sentence.filter((word) => isWord(word) || word.text === '_'));
  const fieldsOf = (word: StanzaWord): NodeFields =>
    isWord(word) ? { form: columnText(word.text) } : { form: '_', governor: 'next' };
  const spans = new WordSpans(index, faults);
  for (const sentence of nodes) spans.addSentence(sentence.map(fieldsOf), line);
  const edges = nodes.flat().flatMap(({ coref_chains: chains = [] }, position) =>
    chains.map(({ index: chain, is_start: opens = false, is_end: closes = false }) => {
      return { entity: `chain ${chain}`, position, opens, closes, line };
    }),
  );
  const mentions = rangesBetweenEdges(edges, HINT, faults).map(({ entity, range }) => ({
    cluster: entity,
    mention: spans.mention([range], line),
  }));
  return { sentences: spans.sentences, mentions };
}
