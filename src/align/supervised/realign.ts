import type { Bead, DocumentPair, Link } from '../../document/alignment.ts';
import type { Node } from '../../document/model.ts';
import { compareNodes, isEmptyNode } from '../../document/node.ts';
import { rank, type Weights } from '../../learn/linear/model.ts';
import type { Item, Layer } from './items.ts';
import { optionsOf } from './ranker.ts';
import { beadItems, type RankingTask, type SideName, tasksOf } from './tasks.ts';

const LEAST_ALTERNATIVE = 0.02;

/** A ranker for each direction. A side without one had no examples, and keeps its base links. */
export interface Rankers {
  layer: Layer;
  weights: Partial<Record<SideName, Weights>>;
}

interface RankedOption {
  task: RankingTask;
  /** Absent for "no counterpart". */
  counterpart: Item | undefined;
  probability: number;
}

/** The bead with the rankers' choices in place of the links of its pronouns and zeros. */
export function realignBead(pair: DocumentPair, bead: Bead, { layer, weights }: Rankers): Bead {
  // A ranker that has never seen a zero must not take a pronoun from one.
  const withZero =
    layer === 'words' ? bead.links.filter(({ source, target }) => isEmptyNode(source) || isEmptyNode(target)) : [];
  const settled = new Set(withZero.flatMap(({ source, target }) => [source, target]));
  const options = tasksOf(beadItems(pair, bead, layer)).flatMap((task) => {
    const own = weights[task.side];
    return own && !settled.has(task.item.node) ? rankedOptions(task, own) : [];
  });
  if (options.length === 0) return bead;
  const ranked = new Set(options.map(({ task }) => task.item.node));
  const isKept = ({ source, target }: Link): boolean => !ranked.has(source) && !ranked.has(target);
  options.sort((a, b) => b.probability - a.probability);
  const chosen = choose(options, settled).flatMap(linkOf);
  const possible = options.filter(({ probability }) => probability >= LEAST_ALTERNATIVE).flatMap(linkOf);
  return {
    ...bead,
    links: [...bead.links.filter(isKept), ...chosen].sort(compareLinks),
    alternatives: [...bead.alternatives.filter(isKept), ...withoutRepeats(possible, chosen)].sort(compareLinks),
  };
}

/** "No counterpart" is always open, so a candidate ranked below it is only ever an alternative. */
function rankedOptions(task: RankingTask, weights: Weights): RankedOption[] {
  const probabilities = rank(optionsOf(task), weights);
  const least = Math.min(probabilities[0], LEAST_ALTERNATIVE);
  return [undefined, ...task.candidates]
    .map((counterpart, option) => ({ task, counterpart, probability: probabilities[option] }))
    .filter(({ probability }) => probability >= least);
}

/** One to one: mutual first choices, then the rest by falling probability. "No counterpart" also uses up its node. */
function choose(options: readonly RankedOption[], settled: ReadonlySet<Node>): RankedOption[] {
  const firstChoice = new Map(options.toReversed().map((option) => [option.task.item, option]));
  const mutual = [...firstChoice.values()].filter(
    ({ task, counterpart }) => counterpart && firstChoice.get(counterpart)?.counterpart === task.item,
  );
  const used = new Set(settled);
  return [...mutual.reverse(), ...options].filter(({ task, counterpart }) => {
    const nodes = counterpart ? [task.item.node, counterpart.node] : [task.item.node];
    if (nodes.some((node) => used.has(node))) return false;
    for (const node of nodes) used.add(node);
    return true;
  });
}

function linkOf({ task: { side, item }, counterpart, probability }: RankedOption): Link[] {
  if (!counterpart) return [];
  const [source, target] = side === 'source' ? [item, counterpart] : [counterpart, item];
  return [{ source: source.node, target: target.node, probability }];
}

function compareLinks(a: Link, b: Link): number {
  return compareNodes(a.source, b.source) || compareNodes(a.target, b.target);
}

function withoutRepeats(links: readonly Link[], known: readonly Link[]): Link[] {
  const seen = new Map<Node, Set<Node>>();
  const isNew = ({ source, target }: Link): boolean => {
    const targets = seen.get(source) ?? new Set();
    if (targets.has(target)) return false;
    seen.set(source, targets.add(target));
    return true;
  };
  known.forEach(isNew);
  return links.filter(isNew);
}
