import type { Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { groupBy } from '../../support/collections.ts';
import { boundaryFeatures, type Direction } from './boundary-features.ts';
import type { Evidence } from './evidence.ts';
import { InteriorFeatures } from './interior-features.ts';
import type { Option } from './ranker.ts';

/** Weaker links do not suggest a place for a mention. */
const LEAST_ANCHOR = 0.08;
/** Of a long mention, only so many aligned words at each end can be its boundary. */
const OUTER_ANCHORS = 4;
/** A boundary may lie this far from an aligned word, or `FREE_REACH` across words that nothing else claims. */
const REACH = 2;
const FREE_REACH = 6;

/** Every run of target words that a phrase might become. */
export function phraseOptions(evidence: Evidence): Option[] {
  const options: Option[] = [];
  for (const [sentence, anchors] of groupBy(anchorsOf(evidence), (word) => word.sentence)) {
    const { words } = evidence.context.target.document.sentences[sentence];
    const interior = new InteriorFeatures(evidence, words);
    const ends = boundaries(evidence, anchors, 1).map((word) => ({
      word,
      features: boundaryFeatures(evidence, word, 1),
    }));
    for (const first of boundaries(evidence, anchors, -1)) {
      const start = boundaryFeatures(evidence, first, -1);
      const firstAnchor = anchors.find(({ ord }) => ord >= first.ord) ?? first;
      for (const { word: last, features: end } of ends) {
        if (last.ord < firstAnchor.ord) continue;
        const span = words.slice(first.ord - 1, last.ord);
        options.push({ words: span, features: [start, end, interior.of(span)] });
      }
    }
  }
  return options;
}

/** The words that the mention is linked with or, where its head has no sure link, the gap that its neighbours leave. */
function anchorsOf(evidence: Evidence): Node[] {
  const { links, source, target } = evidence.context;
  const anchors = [...evidence.anchors].filter(([, strength]) => strength >= LEAST_ANCHOR).map(([word]) => word);
  if (links.from(evidence.mention.head).length === 0) {
    for (const [edge, outward] of [
      [evidence.words[0], -1],
      [evidence.words[evidence.words.length - 1], 1],
    ] as const) {
      const neighbour = source.neighbour(edge, outward);
      for (const counterpart of neighbour ? links.counterparts(neighbour) : []) {
        const beside = target.neighbour(counterpart, -outward);
        if (beside && links.into(beside).length === 0) anchors.push(beside);
      }
    }
  }
  return [...new Set(anchors)].filter((word) => !isEmptyNode(word)).sort((a, b) => a.ord - b.ord);
}

function boundaries(evidence: Evidence, anchors: readonly Node[], outward: Direction): Node[] {
  const { target } = evidence.context;
  const outer = outward < 0 ? anchors.slice(0, OUTER_ANCHORS) : anchors.slice(-OUTER_ANCHORS);
  // Stray links may lie at the very ends, so the start of each run of linked words is a boundary too.
  const runEnds = anchors.filter((word) => evidence.inside(target.neighbour(word, outward)) < LEAST_ANCHOR);
  const strongest = runEnds.toSorted((a, b) => evidence.inside(b) - evidence.inside(a)).slice(0, OUTER_ANCHORS);
  const found = new Set<Node>();
  for (const anchor of [...outer, ...strongest]) {
    for (let step = 0; step <= FREE_REACH; step++) {
      const word = target.neighbour(anchor, step * outward);
      if (!word || (step > REACH && evidence.outside(word) > 0.5)) break;
      found.add(word);
    }
  }
  return [...found];
}
