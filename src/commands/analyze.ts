import { type DocumentPair, reversed } from '../document/alignment.ts';
import type { Document } from '../document/model.ts';
import { type Analysis, analyzeProjection } from '../project/analysis/analysis.ts';
import { zeroCounts } from '../project/analysis/counts.ts';
import { type AnalysisFigures, analysisFigures } from '../project/analysis/figures.ts';
import { type ListedError, listErrors } from '../project/analysis/listing.ts';
import type { Projection } from '../project/outcome.ts';
import { ProjectionReport } from '../report/html/projection-report.ts';
import { type DraftPage, withReportFile } from '../report/html/report-file.ts';
import { checkMatchOptions, type MatchMode } from '../score/matching.ts';
import { CountTable, checkSamples, DEFAULT_SAMPLES } from '../score/resampling.ts';
import { AntecedeError } from '../support/errors.ts';
import { signature } from '../support/package.ts';
import { counted, SILENT } from '../support/reporter.ts';
import { checkOutputs } from './clashes.ts';
import type { ProjectionOptions } from './projection/options.ts';
import { openProjections } from './projection/run.ts';

export interface AnalyzeOptions extends Omit<ProjectionOptions, 'shard'> {
  /** Also project the gold onto the source, along the same alignment. */
  bothDirections?: boolean;
  /** Add rows for mentions of each length. */
  by?: 'type' | 'length';
  /** List every wrong or missing link with its sentence pair. */
  listErrors?: boolean;
  /** What a projected mention must share with a gold one. Default: `head`. */
  match?: MatchMode;
  /** Resamples of the documents for confidence intervals; 0 for none. Default: 1000. */
  bootstrap?: number;
}

export interface DirectionAnalysis extends Omit<AnalysisFigures, 'lengths'> {
  /** Such as `en→cs`. */
  direction: string;
  /** How many documents had gold annotation. */
  documents: number;
  /** With `inferred-head`, the gold has no heads, and both sides got theirs from one rule. */
  matchedBy: MatchMode | 'inferred-head';
  lengths?: AnalysisFigures['lengths'];
  errors?: ListedError[];
}

export interface AnalyzeResult extends DirectionAnalysis {
  /** With `bothDirections`, the projection from the gold onto the source. */
  reverse?: DirectionAnalysis;
  signature: string;
}

const MATCHED_BY: Record<DirectionAnalysis['matchedBy'], string> = {
  head: 'mentions are matched by their heads',
  'inferred-head': 'the gold has no heads, so mentions are matched by heads inferred on both sides',
  partial: 'a projected mention matches a gold one that contains it, if it has the gold head',
  exact: 'mentions are matched by their exact spans',
};

/** Projects onto a translation with its own annotation hidden, and gives Tables 2 and 3 of Novák (2018). */
export async function analyze(source: string, gold: string, options: AnalyzeOptions = {}): Promise<AnalyzeResult> {
  await checkOutputs('analyze', { source, gold }, options);
  return withReportFile(options, (draft) => analyzeFiles(source, gold, options, draft));
}

async function analyzeFiles(
  source: string,
  gold: string,
  options: AnalyzeOptions,
  draft?: DraftPage,
): Promise<AnalyzeResult> {
  const { bothDirections, bootstrap = DEFAULT_SAMPLES, reporter = SILENT } = options;
  checkCall(options);
  const [forward, backward] = [new Direction(options), new Direction(options)];
  const report = draft && new ProjectionReport([source, ...(options.also ?? [])], gold, draft);
  let unannotated = 0;
  const run = await openProjections(source, gold, options, {
    partialTarget: true,
    existing: 'replace',
  });
  const progress = reporter.progress('Projecting sentences', run.sentences);
  try {
    for await (const { given, projection } of run.projections()) {
      progress.advance(given.target.sentences.length);
      if (!isAnnotated(given.target)) {
        unannotated++;
        report?.add(projection);
        continue;
      }
      const { errors, unmatched } = forward.add(given, projection);
      report?.add(projection, { document: given.target, errors, unmatched });
      if (!bothDirections || !isAnnotated(given.source)) continue;
      const pair = reversed(given);
      backward.add(pair, await run.projectAlike(pair));
    }
  } finally {
    progress.finish();
    await run.close();
  }
  const { sourceLanguage: from = 'source', targetLanguage: to = 'target' } = run;
  const result = forward.result(`${from}→${to}`, gold);
  const reverse = bothDirections ? backward.result(`${to}→${from}`, source) : undefined;
  if (unannotated > 0) reporter.warn(`left out ${counted(unannotated, 'document')} without gold annotation`);
  for (const { direction, documents, matchedBy } of reverse ? [result, reverse] : [result]) {
    reporter.info(`${direction}, ${counted(documents, 'document')}: ${MATCHED_BY[matchedBy]}`);
  }
  const settings = { ...run.settings, direction: result.direction, match: result.matchedBy, bootstrap };
  await report?.write({
    signature: signature(settings),
    corrections: run.corrections,
    figures: { total: result.total, types: result.types },
  });
  return { ...result, ...(reverse && { reverse }), signature: signature(settings) };
}

function checkCall({ bothDirections, also = [], conventions, match, bootstrap }: AnalyzeOptions): void {
  checkMatchOptions({ match });
  checkSamples(bootstrap);
  if (!bothDirections || (also.length === 0 && conventions === undefined)) return;
  throw new AntecedeError('BAD_CALL', '{ also } and { conventions } hold for one direction only', {
    hint: 'leave out { bothDirections }, and analyze each direction by itself',
  });
}

/** A tectogrammatical layer is annotated throughout, so a document of it without links has none to find. */
function isAnnotated({ entities, treex }: Document): boolean {
  return entities.length > 0 || treex !== undefined;
}

/** Sums the documents of one direction. */
class Direction {
  private readonly documents = new CountTable(zeroCounts());
  private readonly errors: ListedError[][] = [];
  private inferredHeads = false;

  constructor(private readonly options: AnalyzeOptions) {}

  add(pair: DocumentPair, projection: Projection): Analysis {
    const { match, method = 'refined' } = this.options;
    const analysis = analyzeProjection(projection, pair.target, { match, headsOnly: method !== 'refined' });
    this.documents.add(analysis.counts);
    this.inferredHeads ||= analysis.inferredHeads;
    if (this.options.listErrors) this.errors.push(listErrors(pair, analysis.errors));
    return analysis;
  }

  result(direction: string, gold: string): DirectionAnalysis {
    const { match = 'head', bootstrap = DEFAULT_SAMPLES, by } = this.options;
    const { total, types, lengths } = analysisFigures(this.documents, bootstrap);
    if (total.mentions === 0) {
      throw new AntecedeError('MISMATCH', 'there are no coreference links to compare the projection with', {
        file: gold,
        hint: 'give a translation with gold annotation; `antecede project` annotates one without',
      });
    }
    return {
      direction,
      documents: this.documents.size,
      matchedBy: match === 'head' && this.inferredHeads ? 'inferred-head' : match,
      total,
      types,
      ...(by === 'length' && { lengths }),
      ...(this.options.listErrors && { errors: this.errors.flat() }),
    };
  }
}
