import { readCorpus } from '../formats/corpora/corpus.ts';
import { normalizeLanguage } from '../languages/detect.ts';
import { countsOf, type ScoreCounts, type Scores, scoresOf, sumCounts } from '../score/counts.ts';
import { Doubts } from '../score/doubts.ts';
import { checkMatchOptions, type MatchOptions, matchMentions } from '../score/matching.ts';
import { pairWithResponse } from '../score/pairing.ts';
import { CountTable, checkSamples, DEFAULT_SAMPLES, type Interval } from '../score/resampling.ts';
import { type Difference, type PerFigure, pairedTest, scoreIntervals } from '../score/significance.ts';
import { signature } from '../support/package.ts';
import { type Reporter, SILENT } from '../support/reporter.ts';
import { parseShard, type Shard, type ShardMark, shardChecksum } from '../support/shard.ts';

export interface ScoreOptions extends MatchOptions {
  /** A second response, to test against the first. */
  compare?: string;
  /** Resamples of the documents, for confidence intervals. Default: none, or 1000 with `compare`. */
  bootstrap?: number;
  /** Formats, where a file's name and content do not tell. */
  keyFormat?: string;
  responseFormat?: string;
  /** Picks the side of a bilingual file. */
  lang?: string;
  /** `K/N`: score only every N-th document, starting with the K-th. `mergeScores` joins the results. */
  shard?: string;
  reporter?: Reporter;
}

export interface ScoreShard extends ShardMark {
  samples: number;
  /** For each response, the counts of each of the shard's documents. */
  counts: ScoreCounts[][];
  /** Shows `merge` whether the counts were edited. */
  checksum?: string;
}

export interface ScoreResult extends Scores {
  /** 95% bootstrap intervals of the CoNLL score and of each F1. */
  intervals?: PerFigure<Interval>;
  /** The scores of the `compare` response, and how they differ from the first's. */
  comparison?: Scores & { differences: PerFigure<Difference> };
  signature: string;
  /** With `shard`: what `mergeScores` needs. */
  shard?: ScoreShard;
}

/** Scores a response against a key with the metrics of the CorefUD scorer and Novák's anaphora score. */
export async function score(key: string, response: string, options: ScoreOptions = {}): Promise<ScoreResult> {
  const { match = 'head', singletons = false, zeroMatch = 'dependent', compare, reporter = SILENT } = options;
  const lang = options.lang && (await normalizeLanguage(options.lang));
  checkMatchOptions(options);
  checkSamples(options.bootstrap);
  const shard = options.shard === undefined ? undefined : parseShard(options.shard);
  const samples = options.bootstrap || (compare === undefined ? 0 : DEFAULT_SAMPLES);
  const settings = signature({ match, singletons, 'zero-match': zeroMatch, lang, bootstrap: samples || undefined });
  const responses = compare === undefined ? [response] : [response, compare];
  const counts: ScoreCounts[][] = [];
  for (const file of responses) counts.push(await countDocuments(key, file, shard, { ...options, lang }));
  if (shard) {
    const { runId } = await import('../corpus/shards.ts');
    const run = await runId([key, ...responses], settings);
    const counted = { ...shard, run, samples, counts };
    return { ...resultOf(counts, 0, settings), shard: { ...counted, checksum: shardChecksum(settings, counted) } };
  }
  if (samples > 0 && counts[0].length < 2) reporter.warn('intervals and the paired test need at least two documents');
  return resultOf(counts, samples, settings);
}

/** The result of the whole run, from those of all its shards in order. */
export function mergeScores(results: readonly { signature: string; shard: ScoreShard }[]): ScoreResult {
  const [{ shard: first, signature: settings }] = results;
  // The documents go back in the file's order, so that every sum has the same bits as in a single run.
  const counts = first.counts.map((documents, response) =>
    documents.flatMap((_, round) => results.flatMap(({ shard }) => shard.counts[response]?.[round] ?? [])),
  );
  return resultOf(counts, first.samples, settings);
}

function resultOf(counts: readonly ScoreCounts[][], samples: number, settings: string): ScoreResult {
  const [first, second] = counts.map((documents) => {
    const table = new CountTable(sumCounts([]));
    for (const document of documents) table.add(document);
    return table;
  });
  const intervals = samples > 0 && first.size > 1 && scoreIntervals(first, samples);
  const differences = samples > 0 && counts.length > 1 && pairedTest(first, second, samples);
  return {
    ...scoresOf(first.total()),
    ...(intervals && { intervals }),
    ...(differences && { comparison: { ...scoresOf(second.total()), differences } }),
    signature: settings,
  };
}

async function countDocuments(
  key: string,
  response: string,
  shard: Shard | undefined,
  options: ScoreOptions,
): Promise<ScoreCounts[]> {
  const { lang: language, reporter = SILENT } = options;
  const reading = { language, reporter, coreferenceOnly: true };
  const keys = readCorpus(key, { ...reading, format: options.keyFormat, clusters: 'gold' });
  const responses = readCorpus(response, { ...reading, format: options.responseFormat, clusters: 'predicted' });
  const documents: ScoreCounts[] = [];
  const doubts = new Doubts(reporter);
  const progress = reporter.progress('documents');
  let position = 0;
  try {
    for await (const [keyDocument, responseDocument] of pairWithResponse(keys, responses, response, reporter)) {
      progress.advance();
      if (shard && position++ % shard.count !== shard.index - 1) {
        doubts.passBy(keyDocument);
        continue;
      }
      const matching = matchMentions(keyDocument, responseDocument, options);
      doubts.inspect(keyDocument, responseDocument, matching);
      documents.push(countsOf(matching));
    }
  } finally {
    progress.finish();
  }
  doubts.checkKey(key);
  if (!shard || documents.length > 0) doubts.finish(key, response, options);
  return documents;
}
