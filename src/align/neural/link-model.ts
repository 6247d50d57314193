import type { WordAlignment } from '../aligner.ts';
import type { Candidate, Evidence } from './candidates.ts';

export type Weights = Readonly<Record<keyof Evidence, number>>;

/** A logistic regression on gold links. `npm run bench neural` fits it, and tests it on languages left out. */
export const WEIGHTS: Weights = {
  bias: -3.01,
  agreement: 1.36,
  cosine: 3.71,
  statistical: 1.84,
  nearGap: -4.51,
  farGap: -2.97,
  bothTaken: -1.11,
  nextShares: 1.25,
  mixedPunctuation: -2.27,
  lengths: 0.51,
  takenLength: 0.38,
  joiningLength: -0.95,
};

export const EVIDENCE_NAMES = Object.keys(WEIGHTS) as (keyof Evidence)[];

/** The error rate is least where links are kept from about half the F-score on. */
const LEAST_LINK = 0.45;
const LEAST_ALTERNATIVE = 0.02;

export function linkProbability(evidence: Evidence, weights: Weights): number {
  let score = 0;
  for (const name of EVIDENCE_NAMES) score += weights[name] * evidence[name];
  return 1 / (1 + Math.exp(-score));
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
