import { type DocumentPair, reversed } from '../../src/document/alignment.ts';
import type { Weights } from '../../src/learn/linear/model.ts';
import { TrainingSet } from '../../src/learn/linear/training-set.ts';
import { type EncodedPair, foldOf } from './corpora.ts';
import { type Example, examplesOf } from './examples.ts';

const FIT = { epochs: 6, learningRate: 0.4, l2: 3 };

/** What a fit leaves out: some folds of the English documents, a language, or both. */
export interface HeldOut {
  folds?: readonly number[];
  language?: string;
}

export interface Tag {
  fold: number;
  language: string | undefined;
}

export const tagOf = (pair: DocumentPair): Tag => ({ fold: foldOf(pair), language: pair.target.language });

export function isKept({ fold, language }: Tag, heldOut: HeldOut): boolean {
  return !heldOut.folds?.includes(fold) && language !== heldOut.language;
}

/** The pair as a Pharaoh file would give it: no probabilities, no alternatives. */
function asPharaoh(pair: DocumentPair): DocumentPair {
  const certain = (links: DocumentPair['beads'][number]['links']) => links.map((link) => ({ ...link, probability: 1 }));
  return { ...pair, beads: pair.beads.map((bead) => ({ ...bead, links: certain(bead.links), alternatives: [] })) };
}

/** The pair with a target language that has no word lists. */
export function withoutLists(pair: DocumentPair): DocumentPair {
  return { ...pair, target: { ...pair.target, language: undefined } };
}

/** Examples of placing mentions, from annotated pairs. */
export class PlacementExamples {
  private readonly set = new TrainingSet<Tag>();

  /** In both directions, and in each of the conditions that users bring. */
  static ofLinks(pairs: readonly DocumentPair[]): PlacementExamples {
    const examples = new PlacementExamples();
    for (const [position, pair] of pairs.entries()) {
      const harder = position % 2 === 0 ? asPharaoh(pair) : withoutLists(pair);
      // A host is no mention that could be projected back.
      const variants = pair.target.language === 'fa' ? [pair] : [pair, reversed(pair), harder];
      for (const variant of variants) examples.add(pair, examplesOf(variant));
    }
    return examples;
  }

  /** With trees and the target's resolution, in both directions. */
  static ofEncoder(pairs: readonly EncodedPair[]): PlacementExamples {
    const examples = new PlacementExamples();
    for (const { pair, resolvedSource, resolvedTarget } of pairs) {
      examples.add(pair, examplesOf(pair, resolvedTarget.resolution));
      if (pair.target.language !== 'fa') examples.add(pair, examplesOf(reversed(pair), resolvedSource.resolution));
    }
    return examples;
  }

  private add(pair: DocumentPair, examples: Iterable<Example>): void {
    const tag = tagOf(pair);
    for (const { options, right } of examples) this.set.add(options, right, tag);
  }

  weights(heldOut: HeldOut = {}): Weights {
    return this.set.fit({ ...FIT, only: (tag) => isKept(tag, heldOut) });
  }
}
