import type { Document } from '../document/model.ts';
import { readCorpus } from '../formats/corpus.ts';
import { countsOf, type ScoreCounts, type Scores, scoresOf, sumCounts } from '../score/counts.ts';
import { Doubts } from '../score/doubts.ts';
import { type MatchOptions, matchMentions } from '../score/matching.ts';
import { pairWithResponse } from '../score/pairing.ts';
import { CountTable, DEFAULT_SAMPLES, type Interval } from '../score/resampling.ts';
import { type Difference, type PerFigure, pairedTest, scoreIntervals } from '../score/significance.ts';
import { signature } from '../support/package.ts';
import { type Reporter, SILENT } from '../support/reporter.ts';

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
  reporter?: Reporter;
}

export interface ScoreResult extends Scores {
  /** 95% bootstrap intervals of the CoNLL score and of each F1. */
  intervals?: PerFigure<Interval>;
  /** The scores of the `compare` response, and how they differ from the first's. */
  comparison?: Scores & { differences: PerFigure<Difference> };
  signature: string;
}

/** Scores a response against a key with the metrics of the CorefUD scorer and Novák's anaphora score. */
export async function score(key: string, response: string, options: ScoreOptions = {}): Promise<ScoreResult> {
  const { match = 'head', singletons = false, zeroMatch = 'dependent', compare, lang, reporter = SILENT } = options;
  const samples = options.bootstrap || (compare === undefined ? undefined : DEFAULT_SAMPLES);
  const documents = await countDocuments(key, response, options);
  const others = compare === undefined ? undefined : await countDocuments(key, compare, options);
  if (samples && documents.size < 2) reporter.warn('intervals and the paired test need at least two documents');
  return {
    ...scoresOf(documents.total()),
    ...(samples && documents.size > 1 && { intervals: scoreIntervals(documents, samples) }),
    ...(samples &&
      others && { comparison: { ...scoresOf(others.total()), differences: pairedTest(documents, others, samples) } }),
    signature: signature({ match, singletons, 'zero-match': zeroMatch, lang, bootstrap: samples }),
  };
}

async function countDocuments(key: string, response: string, options: ScoreOptions): Promise<CountTable<ScoreCounts>> {
  const { lang: language, reporter = SILENT } = options;
  const read = (file: string, format?: string): AsyncIterable<Document> =>
    readCorpus(file, { format, language, reporter });
  const pairs = pairWithResponse(
    read(key, options.keyFormat),
    read(response, options.responseFormat),
    response,
    reporter,
  );
  const documents = new CountTable(sumCounts([]));
  const doubts = new Doubts(reporter);
  const progress = reporter.progress('documents');
  try {
    for await (const [keyDocument, responseDocument] of pairs) {
      const matching = matchMentions(keyDocument, responseDocument, options);
      doubts.inspect(keyDocument, responseDocument, matching);
      documents.add(countsOf(matching));
      progress.advance();
    }
  } finally {
    progress.finish();
  }
  doubts.finish(key, response, options);
  return documents;
}
