import type { Node } from '../../document/model.ts';

export type Features = [name: string, value: number][];
export type Weights = ReadonlyMap<string, number>;

/** A run of target words that a mention might become or, with no words, the choice of none. */
export interface Option {
  words: readonly Node[];
  /** In groups, since options that start or end on the same word share that word's. */
  features: readonly Features[];
}

export interface Ranked {
  words: readonly Node[];
  probability: number;
}

export function softmax(scores: readonly number[]): number[] {
  const highest = scores.reduce((a, b) => Math.max(a, b));
  const masses = scores.map((score) => Math.exp(score - highest));
  const total = masses.reduce((a, b) => a + b);
  return masses.map((mass) => mass / total);
}

/** The options that have words, the likeliest first, by a log-linear model. */
export function rank(options: readonly Option[], weights: Weights): Ranked[] {
  const groupScores = new Map<Features, number>();
  const scores = options.map(({ features }) => {
    let score = 0;
    for (const group of features) {
      let groupScore = groupScores.get(group);
      if (groupScore === undefined) {
        groupScore = 0;
        for (const [name, value] of group) if (value !== 0) groupScore += (weights.get(name) ?? 0) * value;
        groupScores.set(group, groupScore);
      }
      score += groupScore;
    }
    return score;
  });
  return softmax(scores)
    .map((probability, position) => ({ words: options[position].words, probability }))
    .filter(({ words }) => words.length > 0)
    .sort((a, b) => b.probability - a.probability);
}
