import { type Bead, type DocumentPair, type Link, wordsIn } from '../../document/alignment.ts';
import type { Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { BoundedCache } from '../../support/bounded-cache.ts';
import { append } from '../../support/collections.ts';

/** How many source words on either side say where a word's translation should stand. */
const NEIGHBOURS = 4;
/** How many target words on either side of a predicted place are considered. */
const REACH = 12;
const EDGE_WEIGHT = 0.6;
const DIAGONAL_WEIGHT = 0.15;
/** In words: how far from a predicted place its weight falls by a factor of e. */
const SPREAD = { diagonal: 5, neighbour: 2, perWord: 0.5 };
/** A link that the aligner chose counts at least this much, however it rates its own doubt. */
const LEAST_CHOSEN = 0.4;

interface WeightedLink {
  source: number;
  target: number;
  weight: number;
}

/** The links of one bead by word, and what they suggest for words that have none. */
export class BeadView {
  readonly source: readonly Node[];
  readonly target: readonly Node[];
  private readonly positions = new Map<Node, number>();
  private readonly linksOf = new Map<Node, WeightedLink[]>();
  private readonly chosen = new Map<Node, Node[]>();

  constructor(
    readonly pair: DocumentPair,
    readonly bead: Bead,
  ) {
    this.source = wordsIn(pair.source, bead.source);
    this.target = wordsIn(pair.target, bead.target);
    for (const words of [this.source, this.target]) {
      for (const [position, word] of words.entries()) this.positions.set(word, position);
    }
    const joinsWords = ({ source, target }: Link): boolean => !isEmptyNode(source) && !isEmptyNode(target);
    for (const link of bead.links.filter(joinsWords)) {
      this.add(link, Math.max(link.probability, LEAST_CHOSEN));
      append(this.chosen, link.source, link.target);
    }
    for (const link of bead.alternatives.filter(joinsWords)) this.add(link, link.probability);
  }

  /** The place of a word among those of its side of the bead. */
  positionOf(word: Node): number {
    return this.positions.get(word) ?? -1;
  }

  /** The target words that the aligner chose for a source word. */
  alignedTo(source: Node): readonly Node[] {
    return this.chosen.get(source) ?? [];
  }

  /** Those too that it only found possible. */
  linkedTo(source: Node): Node[] {
    return (this.linksOf.get(source) ?? []).map(({ target }) => this.target[target]);
  }

  strength(source: Node, target: Node): number {
    const position = this.positionOf(target);
    return this.linksOf.get(source)?.find((link) => link.target === position)?.weight ?? 0;
  }

  /** The strongest link of a target word to any of the source words that pass a test. */
  claimOn(target: Node, by: (source: Node) => boolean): number {
    const links = this.linksOf.get(target) ?? [];
    return links.reduce((most, { source, weight }) => (by(this.source[source]) ? Math.max(most, weight) : most), 0);
  }

  /**
   * The target words near where a source word's translation should stand, with a closeness from 0 to 1. The links of
   * its neighbours and the bead's edges each predict a place; its own links only make their words candidates.
   */
  surroundings(source: Node): Map<Node, number> {
    const predictions = this.predictions(this.positionOf(source));
    const total = predictions.reduce((all, { weight }) => all + weight, 0);
    const closeness = new Map<Node, number>();
    for (const { target } of this.linksOf.get(source) ?? []) closeness.set(this.target[target], 0);
    for (const { place, weight, spread } of predictions) {
      const end = Math.min(place + REACH, this.target.length - 1);
      for (let position = Math.max(Math.ceil(place) - REACH, 0); position <= end; position++) {
        const word = this.target[position];
        const share = (weight / total) * Math.exp(-Math.abs(position - place) / spread);
        closeness.set(word, (closeness.get(word) ?? 0) + share);
      }
    }
    return closeness;
  }

  private predictions(position: number): { place: number; weight: number; spread: number }[] {
    const [sourceLength, targetLength] = [this.source.length, this.target.length];
    const diagonal = ((position + 0.5) * targetLength) / sourceLength - 0.5;
    const anchors: WeightedLink[] = [
      { source: -1, target: -1, weight: EDGE_WEIGHT },
      { source: sourceLength, target: targetLength, weight: EDGE_WEIGHT },
      ...this.source
        .slice(Math.max(position - NEIGHBOURS, 0), position + NEIGHBOURS + 1)
        .flatMap((word) => this.linksOf.get(word) ?? []),
    ];
    const near = anchors.filter(({ source }) => source !== position && Math.abs(source - position) <= NEIGHBOURS);
    return [
      { place: diagonal, weight: DIAGONAL_WEIGHT, spread: SPREAD.diagonal },
      ...near.map(({ source, target, weight }) => {
        const distance = Math.abs(position - source);
        return {
          place: target + position - source,
          weight: weight / distance,
          spread: SPREAD.neighbour + SPREAD.perWord * distance,
        };
      }),
    ];
  }

  private add({ source, target }: Link, weight: number): void {
    const link = { source: this.positionOf(source), target: this.positionOf(target), weight };
    append(this.linksOf, source, link);
    append(this.linksOf, target, link);
  }
}

/** The bead that holds a source sentence, by binary search. */
export function beadAt(beads: readonly Bead[], sentence: number): Bead {
  let [low, high] = [0, beads.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (beads[middle].source.end > sentence) high = middle;
    else low = middle + 1;
  }
  return beads[low];
}

/** Gives the view of the bead that holds a source word, building each when it is first asked for. */
export function beadViews(pair: DocumentPair): (word: Node) => BeadView {
  const mostKept = 2000;
  const views = new BoundedCache(mostKept, (bead: Bead) => new BeadView(pair, bead));
  return ({ sentence }) => views.get(beadAt(pair.beads, sentence));
}
