import { sum } from '../../support/collections.ts';
import type { Reporter } from '../../support/reporter.ts';
import { joinRows, type Rows, rowCount } from './arrays.ts';
import type { Bitext, Counts } from './counts.ts';
import type { Model } from './scoring.ts';
import type { Vocabulary } from './vocabulary.ts';
import type { Workers } from './workers.ts';

interface Round {
  order: Model['order'];
  /** Early rounds are unsure and keep many links for each word, so they see only the start of a long text. */
  early: boolean;
  /** Lighter links are dropped, which keeps the tables small. */
  leastWeight: number;
}

const ROUNDS: readonly Round[] = [
  { order: 'diagonal', early: true, leastWeight: 0.0005 },
  { order: 'diagonal', early: true, leastWeight: 0.0005 },
  { order: 'hmm', early: true, leastWeight: 0.01 },
  { order: 'hmm', early: false, leastWeight: 0.02 },
  { order: 'hmm', early: false, leastWeight: 0.03 },
  { order: 'hmm', early: false, leastWeight: 0.03 },
];
const EARLY_SOURCE_WORDS = 80_000;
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
  const earlyPairs = starts.findLastIndex((start) => start < EARLY_SOURCE_WORDS) + 1;
  const pairsOf = ({ early }: Round): number => (early ? earlyPairs : rowCount(text.source.sentences));
  const progress = reporter.progress('training the aligner', sum(ROUNDS, pairsOf));
  let bitext = text;
  for (const round of ROUNDS) {
    const model = { levels: await countLevels(bitext, vocabularies, workers), order: round.order };
    const blocks = Array.from({ length: Math.ceil(pairsOf(round) / BLOCK_PAIRS) }, async (_, block) => {
      const from = block * BLOCK_PAIRS;
      const to = Math.min(pairsOf(round), from + BLOCK_PAIRS);
      const links = await workers.run('expect', { model, bitext, from, to, leastWeight: round.leastWeight });
      progress.advance(to - from);
      return links;
    });
    bitext = { ...bitext, links: joinRows(await Promise.all(blocks)) };
  }
  progress.finish();
  return bitext.links;
}
