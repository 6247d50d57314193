import type { PairingOptions } from '../../corpus/options.ts';
import type { ParallelCorpus } from '../../corpus/parallel.ts';
import type { DocumentPair } from '../../document/alignment.ts';
import type { Document } from '../../document/model.ts';
import { readCorpus } from '../../formats/corpora/corpus.ts';
import { type Readers, readPairs } from '../../pipeline/reading.ts';
import type { CorrectedProjection } from '../../project/corrections/apply.ts';
import type { DocumentCorrections } from '../../project/corrections/format.ts';
import { openCorrector } from '../../project/corrections/open.ts';
import type { Projection } from '../../project/outcome.ts';
import { type ProjectionSettings, projectionSteps } from '../../project/projection.ts';
import { type Conventions, learnConventions } from '../../project/refined/conventions.ts';
import { runInTurns } from '../../project/steps.ts';
import { traceToSources } from '../../project/trace.ts';
import { collect } from '../../support/collections.ts';
import { AntecedeError } from '../../support/errors.ts';
import { SILENT } from '../../support/reporter.ts';

import { checkProjectionCall, type ProjectionOptions } from './options.ts';
import { onSameTarget, openSources } from './sources.ts';

interface RunOptions extends PairingOptions {
  resolveSource?: boolean;
  /** What to do with a target that has coreference. */
  existing: 'refuse' | 'replace' | 'merge';
}

export interface ProjectionRun
  extends Pick<ParallelCorpus, 'shard' | 'sentences' | 'skipped' | 'sourceLanguage' | 'targetLanguage' | 'close'> {
  /** `given` is the first source's pair as it was read, with any annotation that its target has. */
  projections(): AsyncIterable<{ given: DocumentPair; projection: CorrectedProjection }>;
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
  const corpora = await openSources([source, ...also], target, options, pairing);
  const close = async (): Promise<void> => void (await Promise.all(corpora.map((corpus) => corpus.close())));
  const [first, ...others] = corpora;
  const readers = await openReaders(corpora, options).catch(async (error) => {
    await close();
    throw error;
  });
  const project = async (
    given: DocumentPair[],
    further: ProjectionSettings = {},
  ): Promise<{ given: DocumentPair; projection: Projection }> => {
    const { pairs, resolvedTarget } = readers ? await readPairs(given, readers) : { pairs: given };
    const settings = { method, also: pairs.slice(1), combine, minConfidence, zeros, dropped, resolvedTarget };
    return { given: pairs[0], projection: await runInTurns(projectionSteps(pairs[0], { ...settings, ...further })) };
  };
  return {
    shard: first.shard,
    sentences: first.sentences,
    skipped: first.skipped,
    sourceLanguage: first.sourceLanguage,
    targetLanguage: first.targetLanguage,
    close,
    projectAlike: async (pair) => (await project([pair])).projection,
    corrections: corrector?.documents,
    settings: {
      method,
      aligner: corpora.map(({ description }) => description).join('+'),
      resolver: corpora.find(({ resolver }) => resolver)?.resolver,
      parser: readers?.parser.description,
      'target-resolver': readers?.resolver.description,
      combine: also.length > 0 ? combine : undefined,
      'min-confidence': minConfidence,
      zeros: zeros === false ? 'no' : undefined,
      dropped: dropped === 'zero' ? undefined : dropped,
      conventions: options.conventions && 'learned',
      corrections: corrector?.digest,
    },
    async *projections() {
      if (existing === 'refuse' && first.target.hasCoreference) await refuseAnnotated(first.target.documents());
      for (const [at, { resolver }] of corpora.entries())
        if (resolver) reporter.info(`${[source, ...also][at]} has no coreference, so it is resolved first`);
      const conventions = await readConventions(options, first.targetLanguage);
      const further = others.map((corpus) => corpus.pairs()[Symbol.asyncIterator]());
      for await (const given of first.pairs()) {
        const pairs = [given];
        for (const [position, iterator] of further.entries())
          pairs.push(onSameTarget(given, (await iterator.next()).value, also[position]));
        const { given: read, projection: made } = await project(pairs, { conventions, keepExisting });
        const projection = corrector?.correct(made) ?? made;
        traceToSources(projection);
        yield { given: read, projection };
      }
      // Ending them runs their checks for lines left over.
      for (const iterator of further) await iterator.next();
      if (!first.shard) corrector?.checkAllUsed();
    },
  };
}

/** The target is parsed and resolved where the run has the encoder open anyway, or a flag asks for its heads. */
async function openReaders(
  corpora: readonly ParallelCorpus[],
  options: ProjectionOptions,
): Promise<Readers | undefined> {
  const { method = 'refined', resolver, resolverModel, parserModel, encoder } = options;
  const isAskedFor = (resolver ?? resolverModel ?? parserModel ?? encoder) !== undefined;
  if (method !== 'refined' || resolver === 'rules') return undefined;
  if (!isAskedFor && !corpora.some(({ usesEncoder }) => usesEncoder)) return undefined;
  const { models } = corpora[0];
  const parser = await models.parser();
  return parser && { parser, resolver: await models.resolver() };
}

async function refuseAnnotated(documents: AsyncIterable<Document>): Promise<void> {
  for await (const { entities, sentences, file } of documents) {
    if (entities.length === 0) continue;
    throw new AntecedeError('EXISTING_ANNOTATION', 'the target already has coreference', {
      file,
      line: sentences[entities[0].mentions[0].head.sentence].line,
      hint: "pass { existing: 'replace' } to discard it, or { existing: 'merge' } to add to it",
    });
  }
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
