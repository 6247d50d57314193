import type { Bead, DocumentPair } from '../../src/document/alignment.ts';
import type { Document, Node, Sentence } from '../../src/document/model.ts';
import { enhancedDependencies, isEmptyNode } from '../../src/document/node.ts';

/** The same words, without empty nodes or annotation. DEPS, which may name empty nodes, repeats the basic tree. */
export function withoutEmptyNodes(document: Document): Document {
  const sentences = document.sentences.map((sentence) => {
    const words = sentence.words.map((word) => ({ ...word, deps: `${word.parent}:${word.deprel}` }));
    return { ...sentence, words, nodes: words };
  });
  return { ...document, sentences, entities: [], treex: undefined };
}

/** A document with each empty node made a pronoun, aligned word for word with the document without them. */
export function spelledOutPair(gold: Document, pronoun: string): DocumentPair {
  const spelled = new Map<Node, Node>();
  const sentences = gold.sentences.map((sentence): Sentence => {
    const ordOf = (word: number): number => sentence.nodes.indexOf(sentence.words[word - 1]) + 1;
    const words = sentence.nodes.map((node, position) => {
      const [edge] = isEmptyNode(node) ? enhancedDependencies(node) : [];
      const overt = edge && { form: node.form === '_' ? pronoun : node.form, upos: 'PRON', deprel: edge.relation };
      const word = {
        ...node,
        ...overt,
        ord: position + 1,
        emptyOrd: 0,
        parent: ordOf(edge ? Number(edge.parent) : (node.parent ?? 0)),
        deps: '_',
      };
      spelled.set(node, word);
      return word;
    });
    return { ...sentence, words, nodes: words, multiwordTokens: [] };
  });
  const overt = (node: Node): Node => spelled.get(node) ?? node;
  const entities = gold.entities.map(({ id, type, mentions }) => ({
    id,
    type,
    mentions: mentions.map(({ nodes, head, headOrigin }) => ({
      nodes: nodes.map(overt),
      head: overt(head),
      headOrigin,
    })),
  }));
  const target = withoutEmptyNodes(gold);
  const beads = gold.sentences.map(({ words }, start): Bead => {
    const range = { start, end: start + 1 };
    return {
      source: range,
      target: range,
      links: words.map((word, at) => ({
        source: overt(word),
        target: target.sentences[start].words[at],
        probability: 1,
      })),
      alternatives: [],
    };
  });
  return { source: { ...gold, sentences, entities }, target, beads };
}
