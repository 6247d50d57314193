import { type DocumentPair, reversed } from '../../src/document/alignment.ts';
import type { Weights } from '../../src/project/refined/ranker.ts';
import { foldOf } from './corpora.ts';
import { examplesOf } from './examples.ts';
import { FeatureNames, fitWeights, type Packed } from './fitting.ts';

/** The pair as a Pharaoh file would give it: no probabilities, no alternatives. */
function asPharaoh(pair: DocumentPair): DocumentPair {
  const certain = (links: DocumentPair['beads'][number]['links']) => links.map((link) => ({ ...link, probability: 1 }));
  return { ...pair, beads: pair.beads.map((bead) => ({ ...bead, links: certain(bead.links), alternatives: [] })) };
}

/** The pair with a target language that has no word lists. */
export function withoutLists(pair: DocumentPair): DocumentPair {
  return { ...pair, target: { ...pair.target, language: undefined } };
}

/** Examples from annotated pairs, in both directions and in each of the conditions that users bring. */
export class TrainingData {
  private readonly names = new FeatureNames();
  private readonly examples: { fold: number; language: string | undefined; example: Packed }[] = [];

  constructor(pairs: readonly DocumentPair[]) {
    for (const [position, pair] of pairs.entries()) {
      const harder = position % 2 === 0 ? asPharaoh(pair) : withoutLists(pair);
      for (const example of [pair, reversed(pair), harder].flatMap(examplesOf)) {
        this.examples.push({ fold: foldOf(pair), language: pair.target.language, example: this.names.pack(example) });
      }
    }
  }

  /** Weights from all examples but those of one fold or one language. */
  weights(heldOut: { fold?: number; language?: string } = {}): Weights {
    const kept = this.examples.filter(({ fold, language }) => fold !== heldOut.fold && language !== heldOut.language);
    return fitWeights(
      kept.map(({ example }) => example),
      this.names,
    );
  }
}
