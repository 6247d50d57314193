import type { PairingOptions } from '../../corpus/options.ts';
import { jointMark } from '../../corpus/shards.ts';
import { openParallelText } from '../../corpus/text.ts';
import type { DocumentPair } from '../../document/alignment.ts';
import { readCorpus } from '../../formats/corpora/corpus.ts';
import { type ProjectedPair, projectDocument, projectionSettings } from '../../pipeline/projecting.ts';
import type { CorrectedProjection } from '../../project/corrections/apply.ts';
import type { DocumentCorrections } from '../../project/corrections/format.ts';
import { openCorrector } from '../../project/corrections/open.ts';
import type { Projection } from '../../project/outcome.ts';
import { type Conventions, learnConventions } from '../../project/refined/conventions.ts';
import { traceToSources } from '../../project/trace.ts';
import { collect } from '../../support/collections.ts';
import { AntecedeError } from '../../support/errors.ts';
import { SILENT } from '../../support/reporter.ts';
import { correctedReading } from '../corrected-reading.ts';
import type { ParallelCorpus } from '../parallel.ts';
import { checkProjectionCall, type ProjectionOptions } from './options.ts';
import { onSameTarget, openSources } from './sources.ts';

interface RunOptions extends PairingOptions {
  /** What to do with a target that has coreference. */
  existing: 'refuse' | 'replace' | 'merge';
}

export interface ProjectionRun
  extends Pick<ParallelCorpus, 'shard' | 'sentences' | 'skipped' | 'sourceLanguage' | 'targetLanguage' | 'close'> {
  /** `given` is the first source's pair as it was read, with any annotation that its target has. */
  projections(): AsyncIterable<ProjectedPair & { projection: CorrectedProjection }>;
  /** Projects another pair with the same method and models. */
  projectAlike(pair: DocumentPair): Promise<Projection>;
  /** Every setting that changes the result, for `signature`. */
  settings: Record<string, string | number | boolean | undefined>;
  /** All that were given, for other shards too. */
  corrections?: readonly DocumentCorrections[];
}

export async function openProjections(
  source: string,
  target: string,
  options: ProjectionOptions,
  { existing, ...pairing }: RunOptions,
): Promise<ProjectionRun> {
  const {
    method = 'refined',
    also = [],
    combine = 'union',
    minConfidence,
    zeros,
    dropped,
    reporter = SILENT,
  } = options;
  const keepExisting = existing === 'merge';
  checkProjectionCall(options);
  const corrector = await openCorrector(options);
  const files = [
    { path: target, format: options.targetFormat },
    { path: source, format: options.sourceFormat },
  ];
  const reading = await correctedReading(files, corrector, options, async function* (tried) {
    const [sentenceAlignment] = [options.sentenceAlignment].flat();
    const whole = { ...options, ...tried, sentenceAlignment, saveSentenceAlignment: undefined, shard: undefined };
    yield* (await openParallelText(source, target, { ...whole, reporter: SILENT }, pairing)).target.documents();
  });
  const corpora = await openSources(
    [source, ...also],
    target,
    { ...options, ...reading },
    {
      ...pairing,
      refusesAnnotated: existing === 'refuse',
      job: method === 'refined' ? 'project' : 'transfer',
    },
  );
  const close = async (): Promise<void> => void (await Promise.all(corpora.map((corpus) => corpus.close())));
  const [first, ...others] = corpora;
  // One source that needs the target read is enough.
  const { stages } = corpora.find((corpus) => corpus.stages.targetResolver) ?? first;
  const settings = { method, combine, minConfidence, zeros, dropped };
  return {
    shard: await jointMark(corpora, options.conventions),
    sentences: first.sentences,
    skipped: first.skipped,
    sourceLanguage: first.sourceLanguage,
    targetLanguage: first.targetLanguage,
    close,
    projectAlike: async (pair) => (await projectDocument([pair], stages, settings)).projection,
    corrections: corrector?.documents,
    settings: {
      ...projectionSettings(corpora, settings),
      conventions: options.conventions && 'learned',
      corrections: corrector?.digest,
    },
    async *projections() {
      for (const [at, corpus] of corpora.entries())
        if (corpus.stages.resolver)
          reporter.info(`${[source, ...also][at]} has no coreference, so it is resolved first`);
      const conventions = await readConventions(options, first.targetLanguage);
      const further = others.map((corpus) => corpus.pairs()[Symbol.asyncIterator]());
      for await (const given of first.pairs()) {
        const pairs = [given];
        for (const [position, iterator] of further.entries())
          pairs.push(onSameTarget(given, (await iterator.next()).value, also[position]));
        const { projection: made, ...read } = await projectDocument(pairs, stages, {
          ...settings,
          conventions,
          keepExisting,
        });
        const projection = corrector?.correct(made) ?? made;
        traceToSources(projection);
        yield { ...read, projection };
      }
      // Ending them runs their checks for lines left over.
      for (const iterator of further) await iterator.next();
      if (!first.shard) corrector?.checkAllUsed();
    },
  };
}

async function readConventions(
  { conventions: file, reporter }: ProjectionOptions,
  language: string | undefined,
): Promise<Conventions | undefined> {
  if (file === undefined) return undefined;
  const documents = await collect(readCorpus(file, { language, reporter }));
  if (documents.every(({ entities }) => entities.length === 0)) {
    throw new AntecedeError('MISMATCH', 'the file has no coreference to learn conventions from', {
      file,
      hint: 'pass annotated documents in the target language to { conventions }',
    });
  }
  return learnConventions(documents.map((document) => ({ ...document, language })));
}
