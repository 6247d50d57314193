import { groupBy } from '../support/collections.ts';

/** The logits of some pieces in the place after `prefix`. */
export type PiecePredictor = (prefix: readonly number[], pieces: readonly number[]) => Promise<number[]>;

/**
 * The log probability of each candidate among them all, piece by piece. The model is only asked where candidates part
 * ways. Each candidate ends with the piece that follows the gap, so that a word differs from a longer one.
 */
export async function candidateScores(
  candidates: readonly (readonly number[])[],
  predict: PiecePredictor,
): Promise<number[]> {
  const scores = candidates.map(() => 0);

  async function descend(members: readonly number[], prefix: readonly number[]): Promise<void> {
    const unfinished = members.filter((member) => candidates[member].length > prefix.length);
    if (unfinished.length < 2) return;
    const branches = [...groupBy(unfinished, (member) => candidates[member][prefix.length])];
    const pieces = branches.map(([piece]) => piece);
    const logits = branches.length > 1 ? await predict(prefix, pieces) : [0];
    const largest = Math.max(...logits);
    const logTotal = largest + Math.log(logits.reduce((total, logit) => total + Math.exp(logit - largest), 0));
    for (const [at, [piece, own]] of branches.entries()) {
      for (const member of own) scores[member] += logits[at] - logTotal;
      await descend(own, [...prefix, piece]);
    }
  }

  await descend([...candidates.keys()], []);
  return scores;
}
