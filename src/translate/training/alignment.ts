import type { SentencePair } from '../../align/aligner.ts';
import { type StatisticalAlignerOptions, trainStatisticalAligner } from '../../align/statistical/aligner.ts';
import { PharaohReader } from '../../formats/links/pharaoh.ts';
import { type Rows, RowsBuilder, rowCount, rowOf } from '../../support/arrays/rows.ts';
import { packLink } from '../links.ts';
import { type Bitext, wordsOf } from './corpus.ts';

const BATCH_PAIRS = 2000;

function* pairsOf({ source, target }: Bitext, chosen: readonly number[]): Generator<SentencePair> {
  for (const pair of chosen) yield { source: wordsOf(source, pair), target: wordsOf(target, pair) };
}

function packed(links: readonly { source: number; target: number }[]): number[] {
  return links.map(({ source, target }) => packLink(source, target));
}

/** A row of packed links for each kept pair. */
export async function alignBitext(bitext: Bitext, options: StatisticalAlignerOptions): Promise<Rows> {
  const aligner = await trainStatisticalAligner(pairsOf(bitext, bitext.kept), {
    ...options,
    remedy: 'train on more text, or give { alignment }',
  });
  const progress = options.reporter?.progress('aligning words', bitext.kept.length);
  const rows = new RowsBuilder();
  try {
    for (let first = 0; first < bitext.kept.length; first += BATCH_PAIRS) {
      const batch = [...pairsOf(bitext, bitext.kept.slice(first, first + BATCH_PAIRS))];
      for (const { links } of await aligner.align(batch)) rows.add(packed(links));
      progress?.advance(batch.length);
    }
  } finally {
    progress?.finish();
    await aligner.close();
  }
  return rows.finish();
}

/** The same from a Pharaoh file, which has a line for each skipped pair too. */
export async function readAlignment({ source, target, kept }: Bitext, file: string): Promise<Rows> {
  const reader = new PharaohReader(file);
  const wanted = new Set(kept);
  const rows = new RowsBuilder();
  try {
    for (let pair = 0; pair < rowCount(source.sentences); pair++) {
      const size = { source: rowOf(source.sentences, pair).length, target: rowOf(target.sentences, pair).length };
      if (wanted.has(pair)) rows.add(packed(await reader.next(size)));
      else await reader.skip();
    }
    await reader.finish();
  } finally {
    await reader.close();
  }
  return rows.finish();
}
