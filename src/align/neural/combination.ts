import { rowPosteriors, transposed } from './hmm.ts';
import type { Grid } from './word-vectors.ts';

/** The probability of each link, from the cosines of word vectors and the statistical model's probabilities. */
export function linkProbabilities(similarities: Grid, statistical: Grid): Grid {
  const boosted = {
    ...similarities,
    values: similarities.values.map((cosine, cell) => cosine + 0.08 * statistical.values[cell]),
  };
  const forward = rowPosteriors(boosted).values;
  const backward = transposed(rowPosteriors(transposed(boosted))).values;
  return { ...similarities, values: forward.map((value, cell) => (value * backward[cell]) ** 0.25) };
}
