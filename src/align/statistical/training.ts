import { joinRows, type Rows } from '../../support/arrays/rows.ts';
import { sum } from '../../support/collections.ts';
import type { Reporter } from '../../support/reporter.ts';
import type { Bitext, Counts } from './counts.ts';
import type { Model } from './scoring.ts';
import type { Vocabulary } from './vocabulary.ts';
import type { Workers } from './workers.ts';

interface Round {
  order: Model['order'];
  /** A round sees the pairs that start within this many source words: much text needs fewer rounds than little. */
  words: number;
  /** Lighter links are dropped, which keeps the tables small. */
  leastWeight: number;
}

const ROUNDS: readonly Round[] = [
  { order: 'diagonal', words: 50_000, leastWeight: 0.0005 },
  { order: 'diagonal', words: 50_000, leastWeight: 0.0005 },
  { order: 'hmm', words: 80_000, leastWeight: 0.01 },
  { order: 'hmm', words: 150_000, leastWeight: 0.02 },
  { order: 'hmm', words: 400_000, leastWeight: 0.03 },
  { order: 'hmm', words: Infinity, leastWeight: 0.03 },
];
const BLOCK_PAIRS = 250;

export interface Vocabularies {
  source: Vocabulary;
  target: Vocabulary;
}

/** The counts that the links of a bitext amount to. */
export function countLevels(bitext: Bitext, vocabularies: Vocabularies, workers: Workers): Promise<Counts[]> {
  const targetUnits = vocabularies.target.unitCounts;
  const levels = vocabularies.source.unitCounts.map((source, level) =>
    workers.run('count', { bitext, level, units: { source, target: targetUnits[level] } }),
  );
  return Promise.all(levels);
}

/** Expectation maximization. Gives the links of the last round. */
export async function train(
  text: Bitext,
  vocabularies: Vocabularies,
  workers: Workers,
  reporter: Reporter,
): Promise<Rows> {
  const starts = text.source.sentences.starts.subarray(0, -1);
  const pairsOf = ({ words }: Round): number => starts.findLastIndex((start) => start < words) + 1;
  const progress = reporter.progress('training the aligner', sum(ROUNDS, pairsOf));
  let bitext = text;
  for (const round of ROUNDS) {
    const model = { levels: await countLevels(bitext, vocabularies, workers), order: round.order };
    const pairs = pairsOf(round);
    const blocks = Array.from({ length: Math.ceil(pairs / BLOCK_PAIRS) }, async (_, block) => {
      const from = block * BLOCK_PAIRS;
      const to = Math.min(pairs, from + BLOCK_PAIRS);
      const links = await workers.run('expect', { model, bitext, from, to, leastWeight: round.leastWeight });
      progress.advance(to - from);
      return links;
    });
    bitext = { ...bitext, links: joinRows(await Promise.all(blocks)) };
  }
  progress.finish();
  return bitext.links;
}
