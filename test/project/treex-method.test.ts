import { describe, expect, it } from 'vitest';
import { entitiesFromAntecedents } from '../../src/document/antecedents.ts';
import { mentionsOf } from '../../src/document/coreference.ts';
import { createNode } from '../../src/document/node.ts';
import { projectByTreex } from '../../src/project/treex-method.ts';

/** One sentence of one-letter nodes. `0` is a zero, and `=` an apposition of the letters beside it. */
function documentOf(letters, links = '') {
  const nodes = [...letters].map((form, position) => {
    const member = letters[position - 1] === '=' || letters[position + 1] === '=';
    const deep = { id: form, functor: form === '=' ? 'APPS' : 'ACT', member, parent: member ? '=' : undefined };
    return createNode({ sentence: 0, ord: position + 1, emptyOrd: form === '0' ? 1 : 0, form, deep });
  });
  const mentions = new Map(
    nodes
      .filter(({ form }) => links.includes(form))
      .map((head) => [head.form, { nodes: [head], head, headOrigin: 'given', antecedents: [] }]),
  );
  for (const [from, to] of links.split(' ').filter(Boolean)) mentions.get(from).antecedents.push(mentions.get(to));
  const entities = entitiesFromAntecedents({ index: 0 }, [...mentions.values()]);
  return { id: '', index: 0, file: '', sentences: [{ words: nodes, nodes }], entities };
}

/** Links are pairs of letters: anaphor and antecedent, or source and target. */
function project(sourceLetters, coreference, targetLetters, alignment) {
  const [source, target] = [documentOf(sourceLetters, coreference), documentOf(targetLetters)];
  const node = (document, letter) => document.sentences[0].nodes.find(({ form }) => form === letter);
  const links = alignment
    .split(' ')
    .map(([from, to]) => ({ source: node(source, from), target: node(target, to), probability: 1 }));
  const whole = { start: 0, end: 1 };
  const projected = projectByTreex({
    source,
    target,
    beads: [{ source: whole, target: whole, links, alternatives: [] }],
  });
  expect(projected.outcomes).toHaveLength(mentionsOf(source).length);
  return mentionsOf(projected.target)
    .flatMap(({ head, antecedents }) => antecedents.map((antecedent) => head.form + antecedent.head.form))
    .sort()
    .join(' ');
}

describe('the treex method', () => {
  it.each([
    ['does not project split antecedents', 'abcd', 'ca cb dc', 'ABCD', 'aA bB cC dD', 'DC'],
    ['takes antecedents first, so a cataphor keeps its direction', 'ab', 'ab', 'AB', 'aA bB', 'AB'],
    ['takes text order in a document with a cycle', 'abcd', 'ab cd dc', 'ABCD', 'aA bB cC dD', 'BA DC'],
    ['lets two chains merge in one node', 'abcd', 'ba dc', 'ABC', 'aA bC cB dC', 'CA CB'],
    ['skips a mention whose counterpart its chain has used', 'abc', 'ba cb', 'AC', 'aA bA cC', 'CA'],
    ['links several counterparts, generated ones first', 'ab', 'ba', 'AB0', 'aA bB b0', '0B BA'],
    ['maps an antecedent to its last counterpart only', 'ab', 'ba', 'AXB', 'aA aX bB', 'AX BX'],
    ['keeps direct antecedents', 'abc', 'ba ca', 'ABC', 'aA bB cC', 'BA CA'],
    ['falls back on the last projected mention', 'abc', 'ba ca', 'BC', 'bB cC', 'CB'],
    ['reads a link to an apposition as one to its members', 'a=bc', 'c=', 'BC', 'bB cC', 'CB'],
    ['writes a link to the root of an apposition', 'ac', 'ca', 'A=BC', 'aA cC', 'C='],
    ['makes no link from a node to itself', 'ab', 'ba', 'A=B', 'aA bB', ''],
  ])('%s', (_, source, coreference, target, alignment, expected) => {
    expect(project(source, coreference, target, alignment)).toBe(expected);
  });
});
