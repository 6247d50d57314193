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
const LEAST_PROBABILITY = 0.01;

const vectors = new WeakMap<Weights, Float64Array>();

/** A mention's places, the likeliest first, by a log-linear model. What they lack of 1 is the chance of none. */
export function rankPlaces(evidence: Evidence, chain: ChainProfile, weights: Weights): RankedPlace[] {
  const vector = vectors.get(weights) ?? FEATURES.vectorOf(weights);
  vectors.set(weights, vector);
  const scorer = new GroupScorer(vector);
  const { options, none } = describeChoice(evidence, chain, scorer);
  const groupScores = scorer.scores;
  const scores = new Array<number>(options.length + 1);
  for (let at = 0; at < options.length; at++) {
    let score = 0;
    for (const group of options[at].groups) score += groupScores[group];
    scores[at] = score;
  }
  scores[options.length] = groupScores[none];
  const probabilities = softmax(scores);
  const ranked: RankedPlace[] = [];
  for (let at = 0; at < options.length; at++) {
    const { first, last, isHost } = options[at];
    if (probabilities[at] >= LEAST_PROBABILITY) ranked.push({ first, last, isHost, probability: probabilities[at] });
  }
  return ranked.sort((a, b) => b.probability - a.probability);
}
