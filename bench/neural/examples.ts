import { AerCounts } from '../../src/align/aer.ts';
import { alone, encodePairs } from '../../src/align/neural/aligner.ts';
import { type Candidate, candidatesOf, type EncodedPair } from '../../src/align/neural/candidates.ts';
import { chooseLinks, EVIDENCE_NAMES } from '../../src/align/neural/link-model.ts';
import { trainStatisticalAligner } from '../../src/align/statistical/aligner.ts';
import type { Encoder } from '../../src/encoder/encoder.ts';
import type { Weights } from '../../src/learn/linear/model.ts';
import { TrainingSet } from '../../src/learn/linear/training-set.ts';
import { collect } from '../../src/support/collections.ts';
import type { GoldSet } from './sets.ts';

export interface EncodedSet extends GoldSet {
  encoded: EncodedPair[];
  candidates: Candidate[][];
}

export async function encodeSet(set: GoldSet, encoder: Encoder): Promise<EncodedSet> {
  const languages = { sourceLanguage: set.sourceLang, targetLanguage: set.targetLang };
  const statistical = await trainStatisticalAligner(set.pairs, { ...languages, threads: 1 });
  const encoded = await collect(encodePairs(set.pairs.map(alone), encoder, statistical));
  await statistical.close();
  return { ...set, encoded, candidates: encoded.map(candidatesOf) };
}

export function examplesOf({ candidates, gold }: EncodedSet): (Candidate & { isLink: boolean })[] {
  return candidates.flatMap((own, at) =>
    own.map((candidate) => ({
      ...candidate,
      isLink: gold[at].some(
        ({ sure, source, target }) => sure && source === candidate.source && target === candidate.target,
      ),
    })),
  );
}

export function fitLinkWeights(sets: readonly EncodedSet[]): Weights {
  const examples = new TrainingSet();
  for (const { evidence, isLink } of sets.flatMap(examplesOf))
    examples.addBinary(
      EVIDENCE_NAMES.map((name) => [name, evidence[name]]),
      isLink,
    );
  return examples.fit({ epochs: 20, learningRate: 1, batchSize: 64 });
}

export function errorRate({ gold, candidates }: EncodedSet, weights?: Weights): number {
  const counts = new AerCounts();
  for (const [at, own] of candidates.entries()) counts.add(chooseLinks(own, weights).links, gold[at]);
  return counts.score().aer;
}
