/** A feature that is absent weighs nothing. */
export type Weights = ReadonlyMap<string, number>;

export type Features = readonly (readonly [name: string, value: number])[];

/** One thing to choose, as groups of features. A group that several options share is scored and stored once. */
export type Option = readonly Features[];

/** A value that is absent or false is 0. */
export function featuresOf(values: Record<string, number | boolean | undefined>, prefix = ''): Features {
  return Object.entries(values).map(([name, value]) => [prefix + name, Number(value ?? 0)]);
}

export function scoreOf(features: Features, weights: Weights): number {
  let score = 0;
  for (const [name, value] of features) if (value !== 0) score += (weights.get(name) ?? 0) * value;
  return score;
}

/** The probability of each option under a log-linear model. */
export function rank(options: readonly Option[], weights: Weights): number[] {
  const groupScores = new Map<Features, number>();
  const scores = options.map((groups) => {
    let score = 0;
    for (const group of groups) {
      let groupScore = groupScores.get(group);
      if (groupScore === undefined) {
        groupScore = scoreOf(group, weights);
        groupScores.set(group, groupScore);
      }
      score += groupScore;
    }
    return score;
  });
  return softmax(scores);
}

/** The probability of "yes", which is an option with these features against an option with none. */
export function probabilityOf(features: Features, weights: Weights): number {
  return logistic(scoreOf(features, weights));
}

/** For hot loops over a fixed list of features: scores their values, given in the order of `names`. */
export function denseScorer(names: readonly string[], weights: Weights): (values: ArrayLike<number>) => number {
  const vector = Float64Array.from(names, (name) => weights.get(name) ?? 0);
  return (values) => {
    let score = 0;
    for (let at = 0; at < vector.length; at++) score += vector[at] * values[at];
    return score;
  };
}

export function softmax(scores: readonly number[]): number[] {
  const highest = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  const masses = scores.map((score) => Math.exp(score - highest));
  const total = masses.reduce((a, b) => a + b, 0);
  return masses.map((mass) => mass / total);
}

export function logistic(score: number): number {
  return 1 / (1 + Math.exp(-score));
}
