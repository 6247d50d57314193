import type { Document, Node } from './model.ts';

export interface Link {
  source: Node;
  target: Node;
  /** 1 where the alignment states none. */
  probability: number;
}

/** Sentence indexes from `start` up to, but not including, `end`. */
export interface SentenceRange {
  start: number;
  end: number;
}

/** Sentences that translate each other. Either side may be empty. */
export interface Bead {
  source: SentenceRange;
  target: SentenceRange;
  links: readonly Link[];
  /** Links that the aligner found possible but did not choose. */
  alternatives: readonly Link[];
}

export interface DocumentPair {
  source: Document;
  target: Document;
  /** In order; every sentence of both documents is in exactly one. */
  beads: readonly Bead[];
}

/** The words that a Pharaoh line counts on one side of a bead. */
export function wordsIn(document: Document, { start, end }: SentenceRange): Node[] {
  const { sentences } = document;
  return end - start === 1 ? [...sentences[start].words] : sentences.slice(start, end).flatMap(({ words }) => words);
}

export function reversed({ source, target, beads }: DocumentPair): DocumentPair {
  const swap = (link: Link): Link => ({ source: link.target, target: link.source, probability: link.probability });
  return {
    source: target,
    target: source,
    beads: beads.map((bead) => ({
      source: bead.target,
      target: bead.source,
      links: bead.links.map(swap),
      alternatives: bead.alternatives.map(swap),
    })),
  };
}
