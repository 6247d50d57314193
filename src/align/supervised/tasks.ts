import type { Bead, DocumentPair } from '../../document/alignment.ts';
import { type Item, itemsIn, type Layer } from './items.ts';

export const SIDES = ['source', 'target'] as const;
export type SideName = (typeof SIDES)[number];

/** The items of a bead's two sides, joined by the base alignment. */
export type BeadItems = Record<SideName, Item[]>;

/** In a longer sentence, only the items nearest to the expected place compete. */
const MOST_CANDIDATES = 100;
/** How far to look for a linked neighbour. */
const REACH = 4;

export function beadItems(pair: DocumentPair, bead: Bead, layer: Layer): BeadItems {
  const items = { source: itemsIn(pair.source, bead.source, layer), target: itemsIn(pair.target, bead.target, layer) };
  const [sources, targets] = SIDES.map((side) => new Map(items[side].map((item) => [item.node, item])));
  for (const links of [bead.alternatives, bead.links]) {
    for (const link of links) {
      const [source, target] = [sources.get(link.source), targets.get(link.target)];
      if (!source || !target) continue;
      source.probabilities.set(target, link.probability);
      target.probabilities.set(source, link.probability);
      if (links !== bead.links) continue;
      source.linked.push(target);
      target.linked.push(source);
    }
  }
  return items;
}

/** A pronoun or a zero whose counterpart is sought. */
export interface RankingTask {
  side: SideName;
  item: Item;
  own: readonly Item[];
  opposite: readonly Item[];
  /** The nearest linked items before and after it. */
  before: Item | undefined;
  after: Item | undefined;
  /** Where its neighbours' links suggest that the counterpart stands. */
  expected: number;
  candidates: Item[];
}

export function tasksOf(items: BeadItems): RankingTask[] {
  return SIDES.flatMap((side) => {
    const [own, opposite] = side === 'source' ? [items.source, items.target] : [items.target, items.source];
    return opposite.length === 0
      ? []
      : own.filter(({ ranked }) => ranked).map((item) => taskFor(side, item, own, opposite));
  });
}

function taskFor(side: SideName, item: Item, own: readonly Item[], opposite: readonly Item[]): RankingTask {
  const { position } = item;
  const isLinked = ({ linked }: Item): boolean => linked.length > 0;
  const before = own.slice(Math.max(0, position - REACH), position).findLast(isLinked);
  const after = own.slice(position + 1, position + 1 + REACH).find(isLinked);
  const guide = after ?? before;
  const expected = guide
    ? guide.linked[0].position + Math.sign(position - guide.position)
    : Math.round((position * opposite.length) / own.length);
  const first = Math.max(0, Math.min(expected - MOST_CANDIDATES / 2, opposite.length - MOST_CANDIDATES));
  const candidates = [...new Set([...opposite.slice(first, first + MOST_CANDIDATES), ...item.probabilities.keys()])];
  return { side, item, own, opposite, before, after, expected, candidates };
}
