import type { Node } from '../../../document/model.ts';
import { compareNodes, isEmptyNode } from '../../../document/node.ts';
import type { DeepNode } from './deep-tree.ts';

const LEFT_OUT_AT_EDGES = ['ADP', 'SCONJ', 'PUNCT'];

/**
 * The span of the mention that a t-node heads: its subtree with the function words, and the punctuation inside it,
 * less the prepositions, subordinators and punctuation at its edges. `words` are those of the sentence.
 */
export function spanOf(head: DeepNode, nodes: ReadonlyMap<DeepNode, Node>, words: readonly Node[]): Node[] {
  const subtree = [head];
  for (const deep of subtree) for (const child of deep.children) subtree.push(child);
  const span = subtree.flatMap((deep) => [nodes.get(deep) ?? [], deep.auxiliaries].flat()).sort(compareNodes);
  const isKept = (node: Node): boolean => node.deep !== undefined || !LEFT_OUT_AT_EDGES.includes(node.upos);
  const trimmed = span.slice(span.findIndex(isKept), span.findLastIndex(isKept) + 1);
  return trimmed.flatMap((node, position) => [...fillerBetween(trimmed[position - 1], node, words), node]);
}

/** The words in a gap, unless one of them is a t-node of another phrase. */
function fillerBetween(before: Node | undefined, after: Node, words: readonly Node[]): Node[] {
  const gap = before ? words.slice(before.ord, isEmptyNode(after) ? after.ord : after.ord - 1) : [];
  return gap.some((word) => word.deep) ? [] : gap;
}
