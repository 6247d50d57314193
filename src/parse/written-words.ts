import type { Node, Sentence } from '../document/model.ts';

export type TreeWord = Pick<Node, 'form' | 'upos' | 'feats' | 'parent' | 'deprel'>;

/**
 * A sentence's words as raw text has them: "du" or "im" is one word, with the tags of its part that is highest in the
 * tree, or else of the first.
 */
export function writtenWords({ words, multiwordTokens }: Sentence): TreeWord[] {
  const tokenAt = new Map(multiwordTokens.map((token) => [token.first, token]));
  const newOrds = [0];
  const written: TreeWord[] = [];
  for (let first = 1; first <= words.length; first = newOrds.length) {
    const { last, form } = tokenAt.get(first) ?? { last: first, form: words[first - 1].form };
    const parts = words.slice(first - 1, last);
    const outward = parts.filter(({ parent }) => (parent ?? 0) < first || (parent ?? 0) > last);
    written.push({ ...(outward.find((part) => words.some(({ parent }) => parent === part.ord)) ?? outward[0]), form });
    newOrds.push(...parts.map(() => written.length));
  }
  return written.map((word) => ({ ...word, parent: newOrds[word.parent ?? 0] }));
}
