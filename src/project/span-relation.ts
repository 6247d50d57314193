import type { Node } from '../document/model.ts';
import { compareNodes, isEmptyNode } from '../document/node.ts';

export type SpanRelation = 'same' | 'inside' | 'around' | 'crossing' | 'apart';

/** Shorter spans are compared node by node. */
const LONG_SPAN = 16;

/** How the first span lies to the second. */
export function relationBetween(a: readonly Node[], b: readonly Node[]): SpanRelation {
  const firstA = a[0].ord;
  const lastA = a[a.length - 1].ord;
  const firstB = b[0].ord;
  const lastB = b[b.length - 1].ord;
  if (a[0].sentence !== b[0].sentence || lastA < firstB || lastB < firstA) return 'apart';
  if (a.length + b.length > LONG_SPAN && isUnbroken(a) && isUnbroken(b))
    return relationOf(firstB <= firstA && lastA <= lastB, firstA <= firstB && lastB <= lastA);
  const shared = sharedNodes(a, b);
  return shared === 0 ? 'apart' : relationOf(shared === a.length, shared === b.length);
}

function relationOf(isInside: boolean, isAround: boolean): SpanRelation {
  if (isInside) return isAround ? 'same' : 'inside';
  return isAround ? 'around' : 'crossing';
}

function sharedNodes(a: readonly Node[], b: readonly Node[]): number {
  let [shared, at] = [0, 0];
  for (const node of a) {
    while (at < b.length && compareNodes(b[at], node) < 0) at++;
    if (b[at] === node) shared++;
  }
  return shared;
}

const unbroken = new WeakMap<readonly Node[], boolean>();

/** It runs from word to word without a gap, so that its ends say all. */
function isUnbroken(nodes: readonly Node[]): boolean {
  let result = unbroken.get(nodes);
  if (result === undefined) {
    result = !isEmptyNode(nodes[0]) && !isEmptyNode(nodes[nodes.length - 1]) && !hasGap(nodes);
    unbroken.set(nodes, result);
  }
  return result;
}

function hasGap(nodes: readonly Node[]): boolean {
  return nodes.some((node, at) => at > 0 && node.ord > nodes[at - 1].ord + 1);
}

/** Brackets cannot tell apart the parts of two discontinuous mentions of one entity that overlap in extent. */
export function interleave(a: readonly Node[], b: readonly Node[]): boolean {
  const overlap = a[0].ord <= b[b.length - 1].ord && b[0].ord <= a[a.length - 1].ord;
  return overlap && [a, b].every((nodes) => nodes.length > 1 && !isUnbroken(nodes) && hasGap(nodes));
}
