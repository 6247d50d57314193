import { groupBy } from '../support/collections.ts';
import type { Node, Sentence } from './model.ts';
import { compareNodes, enhancedDependencies, isEmptyNode } from './node.ts';

/** The governing word; an empty node's is the first in its DEPS. None for a root, or in a placeholder tree. */
export function parentOf(sentence: Sentence, node: Node): Node | undefined {
  if (!isEmptyNode(node))
    return sentence.syntax !== 'placeholder' && node.parent ? sentence.words[node.parent - 1] : undefined;
  const edge = enhancedDependencies(node).find(({ parent }) => !parent.includes('.'));
  return edge && sentence.words[Number(edge.parent) - 1];
}

/** The relation to the governor without its subtype: `nsubj` for `nsubj:pass`. */
export function relationOf(node: Node): string {
  const relation = isEmptyNode(node) ? (enhancedDependencies(node)[0]?.relation ?? '_') : node.deprel;
  return relation.split(':')[0];
}

const childIndexes = new WeakMap<Sentence, { syntax: Sentence['syntax']; children: Map<Node | undefined, Node[]> }>();

/** Dependents in order, empty nodes included. */
export function childrenOf(sentence: Sentence, node: Node): readonly Node[] {
  let index = childIndexes.get(sentence);
  // A parser fills a placeholder tree in place.
  if (index?.syntax !== sentence.syntax) {
    index = { syntax: sentence.syntax, children: groupBy(sentence.nodes, (child) => parentOf(sentence, child)) };
    childIndexes.set(sentence, index);
  }
  return index.children.get(node) ?? [];
}

/** The node and all below it, in order. */
export function subtreeOf(sentence: Sentence, node: Node): Node[] {
  const nodes = [node];
  for (const next of nodes) nodes.push(...childrenOf(sentence, next));
  return nodes.sort(compareNodes);
}

export function depthOf(sentence: Sentence, node: Node): number {
  let depth = 0;
  for (let above = parentOf(sentence, node); above; above = parentOf(sentence, above)) depth++;
  return depth;
}
