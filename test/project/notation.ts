import { wordsIn } from '../../src/document/alignment.ts';
import { entitiesFrom } from '../../src/document/coreference.ts';
import { createNode } from '../../src/document/node.ts';
import { append } from '../../src/support/collections.ts';

/**
 * A document from one string a sentence. `[a the dog]` is a mention of entity a. A word is `form`, or
 * `form/UPOS/head/relation[/feats]` in a parsed sentence; the form `∅` makes an empty node.
 */
export function documentOf(language: string, ...lines: string[]) {
  const chains = new Map();
  const sentences = lines.map((line, sentence) => {
    const nodes = [];
    const open = [];
    for (const token of line.match(/\[\w |\]|[^\s[\]]+/g) ?? []) {
      if (token.startsWith('[')) open.push({ name: token[1], start: nodes.length });
      else if (token !== ']') nodes.push(nodeOf(token, sentence, nodes.at(-1)));
      else {
        const { name, start } = open.pop();
        append(chains, name, { nodes: nodes.slice(start), head: nodes[start], headOrigin: 'placeholder' });
      }
    }
    const words = nodes.filter((node) => node.emptyOrd === 0);
    const syntax = line.includes('/') ? 'given' : 'placeholder';
    return { id: `s${sentence + 1}`, words, nodes, multiwordTokens: [], syntax, comments: [], line: sentence + 1 };
  });
  const entities = entitiesFrom(
    { index: 0 },
    [...chains.values()].map((mentions) => ({ mentions })),
  );
  return { id: 'd', index: 0, file: language, language, sentences, entities };
}

function nodeOf(token: string, sentence: number, previous) {
  const [form, upos = '_', parent, deprel = '_', feats = '_'] = token.split('/');
  const ord = previous?.ord ?? 0;
  if (form === '∅') {
    return createNode({ sentence, ord, emptyOrd: (previous?.emptyOrd ?? 0) + 1, upos, deps: `${parent}:${deprel}` });
  }
  return createNode({ sentence, ord: ord + 1, form, upos, parent: parent ? Number(parent) : null, deprel, feats });
}

/** Two documents aligned sentence by sentence, with a Pharaoh line for each. */
export function pairOf(source, target, ...alignment: string[]) {
  const beads = alignment.map((line, start) => {
    const range = { start, end: start + 1 };
    const [from, to] = [wordsIn(source, range), wordsIn(target, range)];
    const links = [...line.matchAll(/(\d+)-(\d+)/g)].map(([, i, j]) => ({
      source: from[i],
      target: to[j],
      probability: 1,
    }));
    return { source: range, target: range, links, alternatives: [] };
  });
  return { source, target, beads };
}

/** Each word linked with the word at its place. */
export function identityPair(source, target) {
  return pairOf(source, target, ...source.sentences.map(({ words }) => words.map((_, at) => `${at}-${at}`).join(' ')));
}

/** The words of each entity's mentions. */
export function chainsIn({ entities }) {
  return entities.map(({ mentions }) =>
    mentions.map(({ nodes }) => nodes.map((node) => (node.emptyOrd ? '∅' : node.form)).join(' ')),
  );
}
