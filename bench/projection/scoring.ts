import type { DocumentPair } from '../../src/document/alignment.ts';
import type { Document } from '../../src/document/model.ts';
import { countsOf, type Scores, scoresOf, sumCounts } from '../../src/score/counts.ts';
import { matchMentions } from '../../src/score/matching.ts';

/** Scores what `project` makes of each pair against the pair's annotated target. */
export function scoreAgainstTargets(
  pairs: readonly DocumentPair[],
  project: (pair: DocumentPair) => Document,
  match: 'exact' | 'head' = 'exact',
): Scores {
  const options = { match, singletons: false, zeroMatch: 'dependent' } as const;
  return scoresOf(sumCounts(pairs.map((pair) => countsOf(matchMentions(pair.target, project(pair), options)))));
}
