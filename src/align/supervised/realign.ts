import type { Bead, DocumentPair, Link } from '../../document/alignment.ts';
import type { Node } from '../../document/model.ts';
import { compareNodes, isEmptyNode } from '../../document/node.ts';
import type { Item, Layer } from './items.ts';
import { rank, type Weights } from './ranker.ts';
import { type Question, questionsOf, type Side, sceneOf } from './scene.ts';

const LEAST_ALTERNATIVE = 0.02;

/** A ranker for each direction. A side without one had no examples, and keeps its base links. */
export interface Rankers {
  layer: Layer;
  weights: Partial<Record<Side, Weights>>;
}

interface Offer {
  question: Question;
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
  const offers = questionsOf(sceneOf(pair, bead, layer)).flatMap((question) => {
    const own = weights[question.side];
    return own && !settled.has(question.item.node) ? offersFor(question, own) : [];
  });
  if (offers.length === 0) return bead;
  const ranked = new Set(offers.map(({ question }) => question.item.node));
  const isKept = ({ source, target }: Link): boolean => !ranked.has(source) && !ranked.has(target);
  offers.sort((a, b) => b.probability - a.probability);
  const chosen = choose(offers, settled).flatMap(linkOf);
  const possible = offers.filter(({ probability }) => probability >= LEAST_ALTERNATIVE).flatMap(linkOf);
  return {
    ...bead,
    links: [...bead.links.filter(isKept), ...chosen].sort(compareLinks),
    alternatives: [...bead.alternatives.filter(isKept), ...withoutRepeats(possible, chosen)].sort(compareLinks),
  };
}

/** "No counterpart" is always open, so a candidate ranked below it is only ever an alternative. */
function offersFor(question: Question, weights: Weights): Offer[] {
  const probabilities = rank(question, weights);
  const least = Math.min(probabilities[0], LEAST_ALTERNATIVE);
  return [undefined, ...question.candidates]
    .map((counterpart, option) => ({ question, counterpart, probability: probabilities[option] }))
    .filter(({ probability }) => probability >= least);
}

/** One to one: mutual first choices, then the rest by falling probability. "No counterpart" also uses up its node. */
function choose(offers: readonly Offer[], settled: ReadonlySet<Node>): Offer[] {
  const firstChoice = new Map(offers.toReversed().map((offer) => [offer.question.item, offer]));
  const mutual = [...firstChoice.values()].filter(
    ({ question, counterpart }) => counterpart && firstChoice.get(counterpart)?.counterpart === question.item,
  );
  const used = new Set(settled);
  return [...mutual.reverse(), ...offers].filter(({ question, counterpart }) => {
    const nodes = counterpart ? [question.item.node, counterpart.node] : [question.item.node];
    if (nodes.some((node) => used.has(node))) return false;
    for (const node of nodes) used.add(node);
    return true;
  });
}

function linkOf({ question: { side, item }, counterpart, probability }: Offer): Link[] {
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
