import type { Node, Sentence } from './model.ts';
import { attribute, createNode } from './node.ts';

export type WordFields = Pick<Node, 'form'> & Partial<Pick<Node, 'lemma' | 'upos' | 'xpos' | 'feats' | 'misc'>>;

/** An unparsed sentence, with the placeholder tags and tree that valid CoNLL-U needs. */
export function unparsedSentence(
  { index, id, line }: { index: number; id: string; line: number },
  fields: readonly WordFields[],
): Sentence {
  const words = fields.map((word, position) =>
    createNode({
      sentence: index,
      ord: position + 1,
      upos: 'X',
      parent: position === 0 ? 0 : 1,
      deprel: position === 0 ? 'root' : 'dep',
      ...word,
    }),
  );
  return { id, words, nodes: words, multiwordTokens: [], syntax: 'placeholder', comments: [], line };
}

/** The sentence as it is written: multiword tokens whole, and one space wherever there is any. */
export function sentenceText({ words, multiwordTokens }: Sentence): string {
  const tokenAt = new Map(multiwordTokens.map((token) => [token.first, token]));
  let text = '';
  for (let ord = 1; ord <= words.length; ord++) {
    const multiword = tokenAt.get(ord);
    const { form, misc } = multiword ?? words[ord - 1];
    ord = multiword?.last ?? ord;
    text += attribute(misc, 'SpaceAfter') === 'No' || ord === words.length ? form : `${form} `;
  }
  return text;
}

/** The nodes from `first` to `last`, empty nodes between them included. */
export function nodesBetween(sentence: Sentence, first: Node, last: Node): Node[] {
  const start = sentence.nodes.indexOf(first, Math.max(first.ord - 1, 0));
  return sentence.nodes.slice(start, sentence.nodes.indexOf(last, start) + 1);
}
