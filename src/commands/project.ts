import type { SkippedDocument } from '../corpus/pair/documents.ts';
import { writeShardedCorpus } from '../corpus/shards.ts';
import { addEnhancedDependencies } from '../document/enhanced.ts';
import type { Document } from '../document/model.ts';
import { corpusFormat } from '../formats/corpora/corpus.ts';
import { checkExtensionFor, outputFormatFor } from '../formats/corpora/registry.ts';
import { isSegmentFormat } from '../formats/segments/formats.ts';
import { ProjectedTexts } from '../pipeline/results/projected-texts.ts';
import { addCounts, countsOf, noCounts, type ProjectionCounts } from '../project/summary.ts';
import { canTakeZeros } from '../project/zeros/factory.ts';
import { ProjectionReport } from '../report/html/projection-report.ts';
import { type DraftPage, withReportFile } from '../report/html/report-file.ts';
import { AntecedeError } from '../support/errors.ts';
import { signature } from '../support/package.ts';
import { SILENT } from '../support/reporter.ts';
import { checkOutputs } from './clashes.ts';
import type { ProjectionOptions } from './projection/options.ts';
import { openProjections } from './projection/run.ts';
import { targetsWritingSources } from './projection/source-output.ts';
import { isResultFormat, openTextResult, writeResult } from './result-formats.ts';

export interface ProjectOptions extends ProjectionOptions {
  /** Where to write the annotated target; `-` is standard output. */
  output?: string;
  /** A corpus format, `json` for the result of `load()`, or `resolved` for the target's `resolvedText`. Default: by its extension, else CoNLL-U. */
  to?: string;
  /** Where to write the source, with the entities that the target's name. Its extension gives its format. */
  sourceOutput?: string;
  /** What to do with a target that already has coreference. Default: `refuse`. */
  existing?: 'refuse' | 'replace' | 'merge';
}

export interface ProjectResult extends ProjectionCounts {
  /** With `skipDocuments`, those that were left out. */
  skipped?: readonly SkippedDocument[];
  signature: string;
}

/** Annotates `target`, a translation of `source`, with the source's coreference. A source without any is resolved. */
export async function project(source: string, target: string, options: ProjectOptions = {}): Promise<ProjectResult> {
  await checkOutputs('project', { source, target }, options);
  // A format that is unknown, or cannot hold the result, is refused before any work is done.
  if (options.output !== undefined && !isResultFormat(options.to))
    outputFormatFor('coreference', options.output, options.to);
  if (options.sourceOutput !== undefined) checkExtensionFor('coreference', options.sourceOutput, '{ sourceOutput }');
  if (options.shard !== undefined && isResultFormat(options.to))
    throw new AntecedeError('BAD_CALL', `shards in ${options.to} cannot be merged`, { hint: "give { to: 'conllu' }" });
  return withReportFile(options, (draft) => projectFiles(source, target, options, draft));
}

/** Gives the file back if it holds a text and its translation, so that it can be named once. */
export async function requireBilingual(file: string, { sourceFormat }: ProjectOptions): Promise<string> {
  const format = await corpusFormat(file, { format: sourceFormat });
  if (format === 'treex' || isSegmentFormat(format)) return file;
  throw new AntecedeError('BAD_CALL', 'the file holds no translation', {
    file,
    hint: 'name the target after the source',
  });
}

async function projectFiles(
  source: string,
  target: string,
  options: ProjectOptions,
  draft?: DraftPage,
): Promise<ProjectResult> {
  const { output, sourceOutput, to: format, existing = 'refuse', reporter = SILENT } = options;
  const run = await openProjections(source, target, options, { existing });
  const settings = signature({ ...run.settings, existing: existing === 'merge' ? existing : undefined });
  const mayAddZeros =
    (options.method ?? 'refined') === 'refined' && options.zeros !== false && (options.dropped ?? 'zero') === 'zero';
  const counts = noCounts();
  const report = draft && new ProjectionReport([source, ...(options.also ?? [])], target, draft);

  let sides: ProjectedTexts | undefined;

  async function* projected(): AsyncGenerator<{ source: Document; target: Document }> {
    const progress = reporter.progress('Projecting sentences', run.sentences);
    for await (const pair of run.projections()) {
      const { projection, source } = pair;
      addCounts(counts, countsOf(projection));
      report?.add(projection);
      sides?.add(pair);
      // One empty node anywhere in a file makes DEPS obligatory everywhere in it, so this cannot wait for the first.
      if (mayAddZeros && canTakeZeros(projection.target)) addEnhancedDependencies(projection.target);
      progress.advance(projection.target.sentences.length);
      yield { source, target: projection.target };
    }
    progress.finish();
    // The output is not in its place yet, so a page that cannot be written leaves neither.
    await report?.write({ signature: settings, corrections: run.corrections });
  }

  async function* annotated(): AsyncGenerator<Document> {
    if (sourceOutput === undefined) for await (const { target } of projected()) yield target;
    else
      yield* targetsWritingSources(projected(), (sources) =>
        writeShardedCorpus(sourceOutput, sources, { reporter, shard: run.shard, settings }),
      );
  }

  try {
    if (output === undefined) for await (const _ of annotated());
    else if (isResultFormat(format)) {
      sides = new ProjectedTexts(
        await openTextResult(source, options.sourceFormat),
        await openTextResult(target, options.targetFormat),
      );
      for await (const _ of annotated());
      const texts = sides.result();
      await writeResult(output, format, { ...texts, signature: settings }, texts.target.resolvedText);
    } else await writeShardedCorpus(output, annotated(), { format, reporter, shard: run.shard, settings });
  } finally {
    await run.close();
  }
  if (counts.mentions === 0 && !run.shard)
    reporter.warn(
      run.settings.resolver
        ? `the resolver found no coreference in ${source}, so nothing was projected`
        : `${source} has no coreference to project; are SOURCE and TARGET swapped?`,
    );
  else if (counts.projected === 0 && !counts.lost.rejected && !run.shard)
    reporter.warn('no mention could be placed; check that the target is a translation of the source');
  return { ...counts, ...(options.skipDocuments && { skipped: run.skipped }), signature: settings };
}
