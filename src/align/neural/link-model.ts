import { logistic, type Weights } from '../../learn/linear/model.ts';
import { loadWeights } from '../../learn/linear/stored.ts';
import type { WordAlignment } from '../aligner.ts';
import type { Candidate, Evidence } from './candidates.ts';
import stored from './weights.json' with { type: 'json' };

export const EVIDENCE_NAMES: readonly (keyof Evidence)[] = [
  'bias',
  'agreement',
  'cosine',
  'statistical',
  'nearGap',
  'farGap',
  'bothTaken',
  'nextShares',
  'mixedPunctuation',
  'lengths',
  'takenLength',
  'joiningLength',
];

const WEIGHTS = loadWeights(stored, EVIDENCE_NAMES);

/** The error rate is least where links are kept from about half the F-score on. */
const LEAST_LINK = 0.45;
const LEAST_ALTERNATIVE = 0.02;

export function linkProbability(evidence: Evidence, weights: Weights = WEIGHTS): number {
  let score = 0;
  for (const name of EVIDENCE_NAMES) score += (weights.get(name) ?? 0) * evidence[name];
  return logistic(score);
}

export function chooseLinks(candidates: readonly Candidate[], weights: Weights = WEIGHTS): WordAlignment {
  const alignment: WordAlignment = { links: [], alternatives: [] };
  for (const { source, target, evidence } of candidates) {
    const probability = linkProbability(evidence, weights);
    if (probability < LEAST_ALTERNATIVE) continue;
    (probability >= LEAST_LINK ? alignment.links : alignment.alternatives).push({ source, target, probability });
  }
  return alignment;
}
