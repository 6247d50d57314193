import type { Node } from './model.ts';

export function isEmptyNode(node: Node): boolean {
  return node.emptyOrd > 0;
}

export function nodeId(node: Node): string {
  return node.emptyOrd > 0 ? `${node.ord}.${node.emptyOrd}` : `${node.ord}`;
}

export function compareNodes(a: Node, b: Node): number {
  return a.sentence - b.sentence || a.ord - b.ord || a.emptyOrd - b.emptyOrd;
}

/** The value of `key` in a FEATS or MISC column. */
export function attribute(column: string, key: string): string | undefined {
  if (!column.includes(key)) return undefined;
  return column
    .split('|')
    .find((pair) => pair.startsWith(`${key}=`))
    ?.slice(key.length + 1);
}

/** Whether a feature has this value, alone or in a list such as `PronType=Int,Rel`. */
export function hasFeature(node: Node, key: string, value: string): boolean {
  return attribute(node.feats, key)?.split(',').includes(value) ?? false;
}

export interface Dependency {
  /** A node id, or `0`. */
  parent: string;
  relation: string;
}

export function enhancedDependencies(node: Node): Dependency[] {
  if (node.deps === '_') return [];
  return node.deps.split('|').map((edge) => {
    const [parent, ...relation] = edge.split(':');
    return { parent, relation: relation.join(':') };
  });
}

export function createNode(fields: Pick<Node, 'sentence' | 'ord'> & Partial<Node>): Node {
  return {
    emptyOrd: 0,
    form: '_',
    lemma: '_',
    upos: '_',
    xpos: '_',
    feats: '_',
    parent: null,
    deprel: '_',
    deps: '_',
    misc: '_',
    ...fields,
  };
}

export const isRelative = (word: Node): boolean =>
  (word.upos === 'PRON' || word.upos === 'DET') && hasFeature(word, 'PronType', 'Rel');
