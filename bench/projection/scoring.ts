import type { DocumentPair } from '../../src/document/alignment.ts';
import type { Document } from '../../src/document/model.ts';
import { formatTable } from '../../src/report/table.ts';
import { countsOf, type Scores, scoresOf, sumCounts } from '../../src/score/counts.ts';
import { matchMentions } from '../../src/score/matching.ts';
import { sum } from '../../src/support/collections.ts';
import { MAIN_SETS } from './corpora.ts';

/** Scores what `project` makes of each pair against the pair's annotated target. */
export function scoreAgainstTargets(
  pairs: readonly DocumentPair[],
  project: (pair: DocumentPair) => Document,
  match: 'exact' | 'head' = 'exact',
): Scores {
  const options = { match, singletons: false, zeroMatch: 'dependent' } as const;
  return scoresOf(sumCounts(pairs.map((pair) => countsOf(matchMentions(pair.target, project(pair), options)))));
}

/** A row for each figure and a column for each set, with the mean of the main sets, which come first. */
export function printScores<Pair>(
  title: string,
  sets: ReadonlyMap<string, Pair[]>,
  figures: Record<string, (pairs: Pair[]) => number>,
): void {
  const rows = Object.entries(figures).map(([label, figure]) => {
    const scores = [...sets.values()].map(figure);
    const mean = sum(scores.slice(0, MAIN_SETS.length), Number) / MAIN_SETS.length;
    return [label, ...scores.toSpliced(MAIN_SETS.length, 0, mean)];
  });
  const header = ['', ...[...sets.keys()].toSpliced(MAIN_SETS.length, 0, 'Mean')];
  console.log(formatTable({ title: `${title}: CoNLL F1, exact spans`, header, rows }, 'markdown'));
}
