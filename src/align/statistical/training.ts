import type { Reporter } from '../../support/reporter.ts';
import { joinRows, type Rows, rowCount } from './arrays.ts';
import type { Bitext } from './counts.ts';
import type { Model } from './posteriors.ts';
import { SETTINGS } from './settings.ts';
import type { Vocabulary } from './vocabulary.ts';
import type { Workers } from './workers.ts';

const BLOCK_PAIRS = 250;
/** The first rounds keep many links for each word, so they see only this many source words. */
const EARLY_WORDS = 100_000;

export interface Vocabularies {
  source: Vocabulary;
  target: Vocabulary;
}

/** The model that the links of a bitext amount to. */
export async function estimate(bitext: Bitext, vocabularies: Vocabularies, workers: Workers): Promise<Model> {
  const targetUnits = vocabularies.target.unitCounts;
  const levels = vocabularies.source.unitCounts.map((source, level) =>
    workers.run('count', { bitext, level, units: { source, target: targetUnits[level] } }),
  );
  return { levels: await Promise.all(levels), hmm: true };
}

/** Expectation maximization. Gives the links of the last round. */
export async function train(
  text: Bitext,
  vocabularies: Vocabularies,
  workers: Workers,
  reporter: Reporter,
): Promise<Rows> {
  const allPairs = rowCount(text.source.sentences);
  const earlyPairs = text.source.sentences.starts.subarray(0, allPairs).findLastIndex((at) => at < EARLY_WORDS) + 1;
  const { diagonalRounds, hmmRounds } = SETTINGS;
  const progress = reporter.progress('training the aligner', diagonalRounds * earlyPairs + hmmRounds * allPairs);
  let bitext = text;
  for (let round = 0; round < diagonalRounds + hmmRounds; round++) {
    const hmm = round >= diagonalRounds;
    const model = { ...(await estimate(bitext, vocabularies, workers)), hmm };
    const pairs = hmm ? allPairs : earlyPairs;
    const leastWeight = hmm ? SETTINGS.lateWeight : SETTINGS.earlyWeight;
    const blocks = Array.from({ length: Math.ceil(pairs / BLOCK_PAIRS) }, async (_, block) => {
      const from = block * BLOCK_PAIRS;
      const to = Math.min(pairs, from + BLOCK_PAIRS);
      const links = await workers.run('expect', { model, bitext, from, to, leastWeight });
      progress.advance(to - from);
      return links;
    });
    bitext = { ...bitext, links: joinRows(await Promise.all(blocks)) };
  }
  progress.finish();
  return bitext.links;
}
