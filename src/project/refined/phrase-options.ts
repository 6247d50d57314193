import type { Node } from '../../document/model.ts';
import { compareNodes, isEmptyNode } from '../../document/node.ts';
import { subtreeOf } from '../../document/tree.ts';
import type { FeatureSink } from '../../learn/linear/numbered.ts';
import { maxBy } from '../../support/collections.ts';
import { addBoundaryFeatures } from './boundary-features.ts';
import type { Evidence } from './evidence.ts';
import { type Direction, FEATURES, type Option } from './features.ts';
import { InteriorFeatures } from './interior-features.ts';
import { logScale } from './resolver-features.ts';
import { TreeFeatures } from './tree-features.ts';
import { PUNCTUATION } from './word-profile.ts';

/** Weaker links do not suggest a place for a mention. */
const LEAST_ANCHOR = 0.08;
/** Of a long mention, only so many aligned words at each end can be its boundary. */
const OUTER_ANCHORS = 4;
/** A boundary may lie this far from an aligned word, or `FREE_REACH` across words that nothing else claims. */
const REACH = 2;
const FREE_REACH = 6;
const SURE_LINK = 0.9;
/** No mention bridges a wider gap between its aligned words. This keeps a stray link in a long sentence cheap. */
const WIDEST_GAP = 30;
/** The target's resolver adds the boundaries that it finds so likely. */
const LEAST_RESOLVED_BOUNDARY = 0.05;

const RESOLVED = FEATURES.grid(['first', 'last'], ['', ', log'], (end, scale) => `resolved ${end} word${scale}`);

/** Every run of target words that a phrase might become. */
export function phraseOptions(evidence: Evidence, sink: FeatureSink): Option[] {
  const options: Option[] = [];
  const tree = evidence.pair.resolved && new TreeFeatures(evidence);
  for (const anchors of clustersOf(anchorsOf(evidence))) {
    const [starts, ends] = [boundaries(evidence, anchors, -1, sink), boundaries(evidence, anchors, 1, sink)];
    const interior = new InteriorFeatures(evidence, starts[0].word, ends[ends.length - 1].word);
    for (const { word: first, group: start } of starts) {
      const firstAnchor = anchors.find(({ ord }) => ord >= first.ord) ?? first;
      for (const { word: last, group: end } of ends) {
        if (last.ord < firstAnchor.ord || !interior.canBeMention(first, last)) continue;
        interior.add(first, last, sink);
        tree?.add({ first, last }, sink);
        options.push({ first, last, groups: [start, end, sink.endGroup()] });
      }
    }
  }
  return options;
}

/** The words that the mention is linked with or, where its head has no sure link, the gap that its neighbours leave. */
function anchorsOf(evidence: Evidence): Node[] {
  const { links, source, target } = evidence.pair;
  const anchors: Node[] = [];
  for (const [word, strength] of evidence.anchors) if (strength >= LEAST_ANCHOR) anchors.push(word);
  if (links.from(evidence.mention.head).length === 0) {
    for (const outward of [-1, 1]) {
      const neighbour = source.neighbour(evidence.words[outward < 0 ? 0 : evidence.words.length - 1], outward);
      for (const counterpart of neighbour ? links.counterparts(neighbour) : []) {
        const beside = target.neighbour(counterpart, -outward);
        if (beside && links.into(beside).length === 0 && !anchors.includes(beside)) anchors.push(beside);
      }
    }
  }
  return anchors.filter((word) => !isEmptyNode(word)).sort(compareNodes);
}

function clustersOf(anchors: readonly Node[]): Node[][] {
  const clusters: Node[][] = [];
  let previous: Node | undefined;
  for (const word of anchors) {
    if (word.sentence === previous?.sentence && word.ord - previous.ord <= WIDEST_GAP) clusters.at(-1)?.push(word);
    else clusters.push([word]);
    previous = word;
  }
  return clusters;
}

/** The words on which the mention might start or end, in order, each with its group of features. */
function boundaries(
  evidence: Evidence,
  anchors: readonly Node[],
  outward: Direction,
  sink: FeatureSink,
): { word: Node; group: number }[] {
  const { target, resolved } = evidence.pair;
  const found = alignedBoundaries(evidence, anchors, outward);
  const end = outward < 0 ? 'first' : 'last';
  const asHead = (word: Node): number => evidence.link(evidence.mention.head, word) + 0.1 * evidence.inside(word);
  const likely = resolved?.boundariesAround(
    anchors.map((word) => [word, asHead(word)]),
    end,
  );
  for (const [ord, probability] of likely ?? []) {
    const word = target.sentenceOf(anchors[0]).words[ord - 1];
    if (probability >= LEAST_RESOLVED_BOUNDARY && !found.includes(word)) found.push(word);
  }
  const edge = resolved && edgeOfPhrase(evidence, anchors, outward);
  if (edge && !found.includes(edge)) found.push(edge);
  return found.sort(compareNodes).map((word) => {
    addBoundaryFeatures(evidence, word, outward, sink);
    const probability = Math.min(1, likely?.get(word.ord) ?? 0);
    if (probability > 0) {
      sink.add(RESOLVED[end][''], probability);
      sink.add(RESOLVED[end][', log'], logScale(probability));
    }
    return { word, group: sink.endGroup() };
  });
}

/** The outermost word, punctuation aside, below the word that the mention's head is best linked with. */
function edgeOfPhrase(evidence: Evidence, anchors: readonly Node[], outward: Direction): Node | undefined {
  const { target } = evidence.pair;
  const head = maxBy(anchors, (word) => evidence.link(evidence.mention.head, word)) ?? anchors[0];
  const isNear = (word: Node): boolean => !isEmptyNode(word) && Math.abs(word.ord - head.ord) <= WIDEST_GAP;
  const words = subtreeOf(target.sentenceOf(head), head).filter(
    (word) => isNear(word) && !target.is(word, PUNCTUATION),
  );
  return words.at(outward < 0 ? 0 : -1);
}

/** The nearer an aligned word, the more surely a word must translate something else to keep the mention from it. */
function endsReach(evidence: Evidence, word: Node, step: number): boolean {
  const outside = evidence.outside(word);
  if (step > REACH) return outside > 0.5;
  const { target, resolved } = evidence.pair;
  return !resolved && outside > SURE_LINK && evidence.inside(word) === 0 && (step === REACH || target.isContent(word));
}

function alignedBoundaries(evidence: Evidence, anchors: readonly Node[], outward: Direction): Node[] {
  const { target } = evidence.pair;
  const outer = outward < 0 ? anchors.slice(0, OUTER_ANCHORS) : anchors.slice(-OUTER_ANCHORS);
  if (anchors.length > OUTER_ANCHORS) {
    // Stray links may lie at the very ends, so the start of each run of linked words is a boundary too.
    const runEnds = anchors.filter((word) => evidence.inside(target.neighbour(word, outward)) < LEAST_ANCHOR);
    outer.push(...runEnds.sort((a, b) => evidence.inside(b) - evidence.inside(a)).slice(0, OUTER_ANCHORS));
  }
  const found: Node[] = [];
  for (const anchor of outer) {
    for (let step = 0; step <= FREE_REACH; step++) {
      const word = target.neighbour(anchor, step * outward);
      if (!word || (step > 0 && endsReach(evidence, word, step))) break;
      if (!found.includes(word)) found.push(word);
    }
  }
  return found;
}
