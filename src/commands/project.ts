import { writeShardedCorpus } from '../corpus/shards.ts';
import { addEnhancedDependencies } from '../document/enhanced.ts';
import type { Document } from '../document/model.ts';
import { outputFormatFor } from '../formats/registry.ts';
import { type ProjectionCounts, SummaryCounter } from '../project/summary.ts';
import { canTakeZeros } from '../project/zeros/factory.ts';
import { ProjectionReport } from '../report/html/projection-report.ts';
import { type DraftPage, withReportFile } from '../report/html/report-file.ts';
import { AntecedeError } from '../support/errors.ts';
import { signature } from '../support/package.ts';
import { SILENT } from '../support/reporter.ts';
import { openProjections, type ProjectionOptions } from './projections.ts';

export interface ProjectOptions extends ProjectionOptions {
  /** Where to write the annotated target; `-` is standard output. */
  output?: string;
  /** The output's format. Default: by its extension, else CoNLL-U. */
  to?: string;
  /** What to do with a target that already has coreference. Default: `refuse`. */
  existing?: 'refuse' | 'replace' | 'merge';
}

export interface ProjectResult extends ProjectionCounts {
  signature: string;
}

/** Annotates `target`, a translation of `source`, with the source's coreference. */
export function project(source: string, target: string, options: ProjectOptions = {}): Promise<ProjectResult> {
  return withReportFile(options, [source, target], (draft) => projectFiles(source, target, options, draft));
}

async function projectFiles(
  source: string,
  target: string,
  options: ProjectOptions,
  draft?: DraftPage,
): Promise<ProjectResult> {
  const { output, to: format, existing = 'refuse', reporter = SILENT } = options;
  // A format that is unknown, or cannot hold the result, is refused before any work is done.
  if (output !== undefined) outputFormatFor('coreference', output, format);
  const run = await openProjections(source, target, options, { keepExisting: existing === 'merge' });
  const settings = signature({ ...run.settings, existing: existing === 'merge' ? existing : undefined });
  const mayAddZeros =
    (options.method ?? 'refined') === 'refined' && options.zeros !== false && (options.dropped ?? 'zero') === 'zero';
  const counter = new SummaryCounter();
  const report = draft && new ProjectionReport([source, ...(options.also ?? [])], target, draft);

  async function* annotated(): AsyncGenerator<Document> {
    const progress = reporter.progress('Projecting sentences');
    for await (const { given, projection } of run.projections()) {
      if (existing !== 'replace' && existing !== 'merge') refuseAnnotated(given.target);
      counter.add(projection);
      report?.add(projection);
      // One empty node anywhere in a file makes DEPS obligatory everywhere in it, so this cannot wait for the first.
      if (mayAddZeros && canTakeZeros(projection.target)) addEnhancedDependencies(projection.target);
      progress.advance(projection.target.sentences.length);
      yield projection.target;
    }
    progress.finish();
    // The output is not in its place yet, so a page that cannot be written leaves neither.
    await report?.write({ signature: settings, corrections: run.corrections });
  }

  try {
    if (output === undefined) for await (const _ of annotated());
    else await writeShardedCorpus(output, annotated(), { format, reporter, shard: run.shard, settings });
  } finally {
    await run.close();
  }
  const { counts } = counter;
  if (counts.mentions === 0 && !run.shard)
    reporter.warn(`${source} has no coreference to project; are SOURCE and TARGET swapped?`);
  return { ...counts, signature: settings };
}

function refuseAnnotated({ entities, sentences, file }: Document): void {
  if (entities.length === 0) return;
  throw new AntecedeError('EXISTING_ANNOTATION', 'the target already has coreference', {
    file,
    line: sentences[entities[0].mentions[0].head.sentence].line,
    hint: 'pass --existing replace to discard it, or --existing merge to add to it',
  });
}
