import type { Weights } from '../../learn/linear/model.ts';
import { softmax } from '../../learn/linear/model.ts';
import { GroupScorer } from '../../learn/linear/numbered.ts';
import type { Evidence } from './evidence.ts';
import { FEATURES, type Place } from './features.ts';
import { describeChoice } from './options.ts';
import type { ChainProfile } from './pronoun-features.ts';

export interface RankedPlace extends Place {
  probability: number;
}

/** Less likely places add nothing to any other. */
const LEAST_PROBABILITY = 0.002;

const vectors = new WeakMap<Weights, Float64Array>();

/** A mention's places, the likeliest first, by a log-linear model. What they lack of 1 is the chance of none. */
export function rankPlaces(evidence: Evidence, chain: ChainProfile, weights: Weights): RankedPlace[] {
  const vector = vectors.get(weights) ?? FEATURES.vectorOf(weights);
  vectors.set(weights, vector);
  const scorer = new GroupScorer(vector);
  const { options, none } = describeChoice(evidence, chain, scorer);
  const scores = options.map(({ groups }) => groups.reduce((score, group) => score + scorer.scores[group], 0));
  scores.push(scorer.scores[none]);
  const probabilities = softmax(scores);
  const ranked: RankedPlace[] = [];
  for (const [at, { first, last, isHost }] of options.entries()) {
    if (probabilities[at] >= LEAST_PROBABILITY) ranked.push({ first, last, isHost, probability: probabilities[at] });
  }
  return ranked.sort((a, b) => b.probability - a.probability);
}
