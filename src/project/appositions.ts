import type { Document, Node } from '../document/model.ts';

/** The tectogrammatical apposition that a node is a member of, or else the node itself. */
export function appositionRoot(document: Document, node: Node): Node {
  const { deep } = node;
  if (!deep?.member) return node;
  const parent = document.sentences[node.sentence].nodes.find((other) => other.deep && other.deep.id === deep.parent);
  return parent?.deep?.functor === 'APPS' ? appositionRoot(document, parent) : node;
}

/** All members of the apposition that a node heads or is a member of, or else the node itself. */
export function appositionMembers(document: Document, node: Node): Node[] {
  const { nodes } = document.sentences[node.sentence];
  const expand = (root: Node): Node[] => {
    if (root.deep?.functor !== 'APPS') return [root];
    const members = nodes.filter(({ deep }) => deep?.member && deep.parent === root.deep?.id);
    return members.length > 0 ? members.flatMap(expand) : [root];
  };
  return expand(appositionRoot(document, node));
}
