import type { AlignerOptions } from '../corpus/aligners.ts';
import { AntecedeError } from '../support/errors.ts';
import type { ModelOptions } from './options.ts';

/** What each job needs: the source's coreference, trees, word links, and the target as its own resolver sees it. */
const NEEDS = {
  parse: ['trees'],
  resolve: ['coreference'],
  mt: ['coreference'],
  align: ['links'],
  /** Guillou's annotation, and projection as in Novák's paper. */
  transfer: ['coreference', 'links'],
  project: ['coreference', 'links', 'target'],
  check: ['coreference', 'links', 'target'],
} as const;

export type Job = keyof typeof NEEDS;

/** What the inputs bring along. */
export interface Inputs {
  coreference?: boolean;
  /** An alignment file, or a Treex file's own links. */
  links?: 'given' | 'stored';
  /** The named encoder is one that no parser or resolver was trained on. */
  lacksHeads?: boolean;
}

export type PlanOptions = ModelOptions & AlignerOptions;

/** The stages of a run. An absent one does not run. */
export interface Plan {
  /** What finds the source's coreference. */
  resolver?: 'learned' | 'rules';
  /** Sentences without a tree get one. */
  parses: boolean;
  resolvesTarget: boolean;
  links?: 'given' | 'stored' | 'statistical' | 'neural';
  /** The encoder whose vectors the stages share reads the source, or both texts. */
  encodes?: 'source' | 'both';
}

/** The one place that decides which models run. The best method runs unless an option names another. */
export function planRun(job: Job, inputs: Inputs, options: PlanOptions): Plan {
  checkOptions(inputs, options);
  const needs: readonly string[] = NEEDS[job];
  const resolver = needs.includes('coreference') && !inputs.coreference ? resolverFor(job, options) : undefined;
  const links = needs.includes('links') ? linksFor(job, inputs, options) : undefined;
  // An aligner on a model of its own leaves the shared encoder closed.
  const alignsByEncoder = links === 'neural' && options.alignerModel === undefined;
  const namesHeads =
    (options.resolver ?? options.resolverModel ?? options.scheme ?? options.parserModel ?? options.encoder) !==
    undefined;
  const mayRead = options.resolver !== 'rules' && !inputs.lacksHeads;
  const resolvesTarget =
    needs.includes('target') && mayRead && (resolver === 'learned' || alignsByEncoder || namesHeads);
  const parses = needs.includes('trees') || resolvesTarget;
  const encodesSource = parses || resolver === 'learned';
  const encodes = alignsByEncoder || resolvesTarget ? 'both' : encodesSource ? 'source' : undefined;
  return { resolver, parses, resolvesTarget, links, encodes };
}

/** `mt` trains on long texts, so there the rules run unless an option asks for a model. */
function resolverFor(job: Job, { resolver, resolverModel, scheme }: PlanOptions): Plan['resolver'] {
  return resolver ?? (job === 'mt' && (resolverModel ?? scheme) === undefined ? 'rules' : 'learned');
}

function linksFor(job: Job, inputs: Inputs, options: PlanOptions): Plan['links'] {
  const { aligner, alignerModel, saveAligner, symmetrize, resolver } = options;
  if (inputs.links === 'given') return 'given';
  if (aligner === 'neural' || aligner === 'statistical') return aligner;
  if (inputs.links === 'stored' && alignerModel === undefined) return 'stored';
  const namesStatistical = (alignerModel ?? saveAligner ?? symmetrize) !== undefined;
  return job === 'align' || resolver === 'rules' || namesStatistical ? 'statistical' : 'neural';
}

function checkOptions(
  { links }: Inputs,
  { resolver, resolverModel, scheme, aligner, alignerModel }: PlanOptions,
): void {
  if (resolver === 'rules' && (resolverModel ?? scheme) !== undefined) {
    const option = resolverModel === undefined ? '{ scheme }' : '{ resolverModel }';
    const hint = `leave out { resolver: 'rules' } or ${option}`;
    throw new AntecedeError('BAD_CALL', `the rules do not use ${option}`, { hint });
  }
  if (links === 'given' && (aligner ?? alignerModel) !== undefined) {
    throw new AntecedeError('BAD_CALL', '{ alignment } leaves nothing for an aligner to do', {
      hint: 'give either { alignment }, or { aligner } and { alignerModel }',
    });
  }
}
