import type { Bead, DocumentPair, Link } from '../../document/alignment.ts';
import { isEmptyNode } from '../../document/node.ts';
import { itemsIn, type Layer } from './items.ts';
import { SIDES, type SideName } from './tasks.ts';
import { type GoldLink, linksAt } from './training.ts';

/** Of so many nodes, how many have other counterparts than in the gold alignment. */
export interface NodeErrors {
  count: number;
  baseErrors: number;
  errors: number;
}

export type RealignmentErrors = Record<SideName, { pronouns: NodeErrors; zeros: NodeErrors }>;

export function noErrors(): RealignmentErrors {
  const none = (): NodeErrors => ({ count: 0, baseErrors: 0, errors: 0 });
  return { source: { pronouns: none(), zeros: none() }, target: { pronouns: none(), zeros: none() } };
}

export interface Comparison {
  pair: DocumentPair;
  base: Bead;
  realigned: Bead;
  gold: readonly GoldLink[];
}

/** A node is right if it has all its sure gold links, and no link that is not at least possible. */
export function addErrors(totals: RealignmentErrors, { pair, base, realigned, gold }: Comparison, layer: Layer): void {
  for (const side of SIDES) {
    const goldAt = linksAt(gold, side);
    const [baseAt, realignedAt] = [linksAt(base.links, side), linksAt(realigned.links, side)];
    for (const { node, ranked } of itemsIn(pair[side], base[side], layer)) {
      if (!ranked) continue;
      const counts = totals[side][isEmptyNode(node) ? 'zeros' : 'pronouns'];
      counts.count++;
      if (!isRight(baseAt.get(node), goldAt.get(node))) counts.baseErrors++;
      if (!isRight(realignedAt.get(node), goldAt.get(node))) counts.errors++;
    }
  }
}

function isRight(found: readonly Link[] = [], gold: readonly GoldLink[] = []): boolean {
  const same = (a: Link, b: GoldLink): boolean => a.source === b.source && a.target === b.target;
  return (
    found.every((link) => gold.some((wanted) => same(link, wanted))) &&
    gold.every((wanted) => !wanted.sure || found.some((link) => same(link, wanted)))
  );
}
