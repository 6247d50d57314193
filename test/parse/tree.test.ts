import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createNode } from '../../src/document/node.ts';
import { bestTree, isTree } from '../../src/parse/best-tree.ts';
import { writtenWords } from '../../src/parse/written-words.ts';

const LENGTH = 5;
const positions = [...new Array(LENGTH).keys()];
const assignments = positions.reduce(
  (all: number[][]) => all.flatMap((start) => positions.map((at) => [...start, at])),
  [[]],
);

function isProjective(governors: number[]) {
  const isUnder = (word: number, head: number): boolean =>
    word === head || (governors[word] !== word && isUnder(governors[word], head));
  return governors.every((head, word) => positions.every((at) => (at - head) * (at - word) >= 0 || isUnder(at, head)));
}

test("the trees of five words are as many as Cayley's formula says", () => {
  expect(assignments.filter(isTree)).toHaveLength(LENGTH ** (LENGTH - 1));
});

test('the best tree is legal, and no tree without crossing arcs beats it', () => {
  const projective = assignments.filter(isTree).filter(isProjective);
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -20, max: 20 }), { minLength: 25, maxLength: 25 }), (scores) => {
      const scoreOf = (governors: number[]) =>
        governors.reduce((sum, head, word) => sum + scores[word * LENGTH + head], 0);
      const tree = bestTree(Float32Array.from(scores), LENGTH);
      expect(isTree(tree)).toBe(true);
      expect(scoreOf(tree)).toBeGreaterThanOrEqual(Math.max(...projective.map(scoreOf)));
    }),
  );
});

test('a contraction is one word, with the role of its preposition', () => {
  const rows = [
    ['Il', 2, 'nsubj'],
    ['vient', 0, 'root'],
    ['de', 5, 'case'],
    ['le', 5, 'det'],
    ['port', 2, 'obl'],
  ] as const;
  const words = rows.map(([form, parent, deprel], at) =>
    createNode({ sentence: 0, ord: at + 1, form, parent, deprel }),
  );
  const multiwordTokens = [{ first: 3, last: 4, form: 'du', feats: '_', misc: '_' }];
  const written = writtenWords({
    id: '',
    words,
    nodes: words,
    multiwordTokens,
    syntax: 'given',
    comments: [],
    line: 1,
  });
  expect(written.map(({ form, parent, deprel }) => `${form} ${parent} ${deprel}`)).toEqual([
    'Il 2 nsubj',
    'vient 0 root',
    'du 4 case',
    'port 2 obl',
  ]);
});
