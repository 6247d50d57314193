import type { PairingOptions } from '../corpus/options.ts';
import { openParallelCorpus, type ParallelCorpus, type ParallelOptions } from '../corpus/parallel.ts';
import type { DocumentPair } from '../document/alignment.ts';
import type { Document } from '../document/model.ts';
import { readCorpus } from '../formats/corpus.ts';
import type { Combination } from '../project/combination.ts';
import type { CorrectedProjection } from '../project/corrections/apply.ts';
import type { DocumentCorrections } from '../project/corrections/format.ts';
import { openCorrector } from '../project/corrections/open.ts';
import type { Projection } from '../project/outcome.ts';
import { type Method, type ProjectionSettings, projectionSteps } from '../project/projection.ts';
import { type Readers, readPairs } from '../project/reading.ts';
import { type Conventions, learnConventions } from '../project/refined/conventions.ts';
import { runInTurns } from '../project/steps.ts';
import { traceToSources } from '../project/trace.ts';
import { DROPPED, type Dropped } from '../project/zeros/dropped.ts';
import { collect } from '../support/collections.ts';
import { AntecedeError } from '../support/errors.ts';
import { counted, SILENT } from '../support/reporter.ts';

/** What `project` and `analyze` share. */
export interface ProjectionOptions extends Omit<ParallelOptions, 'alignment' | 'sentenceAlignment'> {
  /** Default: `refined`. */
  method?: Method;
  /** Further annotated sources of the same text. */
  also?: readonly string[];
  /** Their languages, in the same order. */
  alsoLang?: readonly string[];
  /** How several sources are joined. Default: `union`. */
  combine?: Combination;
  /** A Pharaoh file, or one for each source. */
  alignment?: string | readonly string[];
  /** A file of beads, or one for each source. */
  sentenceAlignment?: string | readonly string[];
  minConfidence?: number;
  /** A mention with no word of its own becomes an empty node (default), goes on the word that carries it, or is left out. */
  dropped?: Dropped;
  /** Whether dropped pronouns may become new empty nodes. Default: true. */
  zeros?: boolean;
  /** Annotated documents in the target language, whose mention boundaries are imitated. */
  conventions?: string;
  /** Files that the report's page exported. */
  corrections?: string | readonly string[];
  /** Where to write an HTML page that shows the source and the target side by side. */
  report?: string;
}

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
  checkCall(options);
  const corrector = await openCorrector(options);
  const corpora = await openSources([source, ...also], target, options, pairing);
  const close = async (): Promise<void> => void (await Promise.all(corpora.map((corpus) => corpus.close())));
  const [first, ...others] = corpora;
  const readers = await openReaders(corpora, options).catch(async (error) => {
    await close();
    throw error;
  });
  const project = async (pairs: DocumentPair[], further: ProjectionSettings = {}): Promise<Projection> => {
    const resolvedTarget = readers && (await readPairs(pairs, readers));
    const settings = { method, also: pairs.slice(1), combine, minConfidence, zeros, dropped, resolvedTarget };
    return runInTurns(projectionSteps(pairs[0], { ...settings, ...further }));
  };
  return {
    shard: first.shard,
    sentences: first.sentences,
    skipped: first.skipped,
    sourceLanguage: first.sourceLanguage,
    targetLanguage: first.targetLanguage,
    close,
    projectAlike: (pair) => project([pair]),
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
        const made = await project(pairs, { conventions, keepExisting });
        const projection = corrector?.correct(made) ?? made;
        traceToSources(projection);
        yield { given, projection };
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
      hint: 'pass --existing replace to discard it, or --existing merge to add to it',
    });
  }
}

function checkCall({
  method = 'refined',
  also = [],
  conventions,
  minConfidence = 0,
  dropped,
  ...options
}: ProjectionOptions): void {
  const refuse = (cause: string, hint: string): never => {
    throw new AntecedeError('BAD_CALL', cause, { hint });
  };
  if (!['refined', 'paper', 'treex'].includes(method))
    refuse(`there is no method "${method}"`, 'use refined, paper or treex');
  if (!(minConfidence >= 0 && minConfidence <= 1))
    refuse(`a confidence of ${minConfidence} is not possible`, 'give a number from 0 to 1');
  if (conventions && method !== 'refined')
    refuse(`--method ${method} has no spans for --conventions to adjust`, 'use --method refined');
  if (dropped !== undefined && !DROPPED.includes(dropped))
    refuse(`"${dropped}" is nothing to do with a dropped pronoun`, 'use zero, host or omit');
  if (dropped !== undefined && method !== 'refined')
    refuse(`--method ${method} does not look for dropped pronouns`, 'use --method refined, or leave out --dropped');
  if (dropped === 'zero' && options.zeros === false)
    refuse('--dropped zero asks for the empty nodes that --no-zeros forbids', 'give one of them');
  for (const [flag, value] of [
    ['--alignment', options.alignment],
    ['--sentence-alignment', options.sentenceAlignment],
  ] as const) {
    const count = [value ?? []].flat().length;
    if (count > 0 && count !== also.length + 1) {
      refuse(
        `${flag} is given ${counted(count, 'time')} for ${counted(also.length + 1, 'source')}`,
        'give it once for each source, in their order',
      );
    }
  }
}

async function openSources(
  sources: readonly string[],
  target: string,
  options: ProjectionOptions,
  pairing: PairingOptions,
): Promise<ParallelCorpus[]> {
  const corpora: ParallelCorpus[] = [];
  try {
    for (const [position, source] of sources.entries()) {
      const own: ParallelOptions = {
        ...options,
        alignment: [options.alignment].flat()[position],
        sentenceAlignment: [options.sentenceAlignment].flat()[position],
      };
      const further = position > 0 ? furtherSourceOptions(options, position - 1, corpora[0]) : {};
      corpora.push(
        await openParallelCorpus(source, target, { ...own, ...further }, { ...pairing, sameTargetAs: corpora[0] }),
      );
    }
    return corpora;
  } catch (error) {
    await Promise.all(corpora.map((corpus) => corpus.close()));
    throw error;
  }
}

/** What describes the first source, or was trained for its language, does not hold for the others. */
function furtherSourceOptions(options: ProjectionOptions, position: number, first: ParallelCorpus): ParallelOptions {
  const isNeural = options.aligner === 'neural';
  return {
    sourceLang: options.alsoLang?.[position],
    targetLang: first.targetLanguage,
    sourceFormat: undefined,
    sourceDocs: undefined,
    bitextSource: undefined,
    bitextTarget: undefined,
    saveSentenceAlignment: undefined,
    aligner: options.aligner === 'supervised' ? 'statistical' : options.aligner,
    alignerModel: isNeural ? options.alignerModel : undefined,
  };
}

/** Each source's corpus reads the target for itself; the links must end in the nodes of the first's. */
function onSameTarget({ target }: DocumentPair, pair: DocumentPair | undefined, file: string): DocumentPair {
  if (pair?.target.index !== target.index || pair.target.sentences.length !== target.sentences.length) {
    throw new AntecedeError(
      'MISMATCH',
      `no document pairs with the target's document ${target.id || target.index + 1}`,
      {
        file,
        hint: 'every source must have the same documents',
      },
    );
  }
  const nodes = new Map(
    pair.target.sentences.flatMap((sentence, index) =>
      sentence.nodes.map((node, at) => [node, target.sentences[index].nodes[at]] as const),
    ),
  );
  const moved = (links: DocumentPair['beads'][number]['links']): typeof links =>
    links.map((link) => ({ ...link, target: nodes.get(link.target) ?? link.target }));
  return {
    source: pair.source,
    target,
    beads: pair.beads.map((bead) => ({ ...bead, links: moved(bead.links), alternatives: moved(bead.alternatives) })),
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
      hint: 'pass annotated documents in the target language to --conventions',
    });
  }
  return learnConventions(documents.map((document) => ({ ...document, language })));
}
