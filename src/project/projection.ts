import { hasStoredDeepLinks } from '../align/stored.ts';
import type { DocumentPair } from '../document/alignment.ts';
import { withoutCoreference } from '../document/coreference.ts';
import type { Document } from '../document/model.ts';
import { withInferredHeads } from '../languages/heads.ts';
import { annotate, EXISTING } from './annotation.ts';
import { type Combination, combine } from './combination.ts';
import { isPlaced, type Projected, type Projection } from './outcome.ts';
import { projectByPaper } from './paper-method.ts';
import type { Proposal } from './proposal.ts';
import type { Conventions } from './refined/conventions.ts';
import { placeMentions } from './refined/propose.ts';
import type { Weights } from './refined/ranker.ts';
import { WEIGHTS } from './refined/weights.ts';
import { projectByTreex } from './treex-method.ts';
import { canTakeZeros, ZeroFactory } from './zeros/factory.ts';
import { withZeroLinks } from './zeros/pairing.ts';

export type Method = 'refined' | 'paper' | 'treex';

export interface ProjectionSettings {
  method?: Method;
  /** The same target, aligned with further sources. */
  also?: readonly DocumentPair[];
  combine?: Combination;
  minConfidence?: number;
  /** Add to the target's own annotation. Otherwise that is hidden before anything else is done. */
  keepExisting?: boolean;
  /** Whether dropped pronouns may become new empty nodes. Default: true. */
  zeros?: boolean;
  conventions?: Conventions;
  weights?: Weights;
}

const HEAD_METHODS: Record<Exclude<Method, 'refined'>, (pair: DocumentPair) => Projected> = {
  paper: projectByPaper,
  treex: projectByTreex,
};

/** Annotates the target of a pair from its source. */
export function projectPair(given: DocumentPair, settings: ProjectionSettings = {}): Projection {
  const { method = 'refined', also = [], minConfidence = 0, conventions, weights = WEIGHTS } = settings;
  const pairs = [given, ...also].map(prepared);
  const { target } = pairs[0];
  const existing = settings.keepExisting ? keptProposals(given.target) : [];
  const joins = also.length > 0 || existing.length > 0;
  if (method !== 'refined' && !joins && minConfidence === 0) return { pairs, ...HEAD_METHODS[method](pairs[0]) };

  const zeros = settings.zeros !== false && canTakeZeros(target) ? new ZeroFactory(target) : undefined;
  const sources = pairs.map((pair, source) =>
    method === 'refined'
      ? placeMentions(pair, source, { weights, conventions, zeros })
      : asProposals(HEAD_METHODS[method](pair), source),
  );
  const { proposals, groups } = joins
    ? combine(existing.length > 0 ? [existing, ...sources] : sources, settings.combine ?? 'union')
    : { proposals: sources[0], groups: pairs[0].source.entities.map((entity) => [entity]) };
  const confident = proposals.map((proposal) => withoutDoubtful(proposal, minConfidence));
  return { pairs, ...annotate(target, confident, groups, zeros) };
}

/** The pair as every method sees it. */
export function prepared({ source, target, beads }: DocumentPair): DocumentPair {
  const pair = { source: withInferredHeads(source), target: withoutCoreference(target), beads };
  return hasStoredDeepLinks(beads) ? pair : withZeroLinks(pair);
}

function keptProposals(target: Document): Proposal[] {
  return withInferredHeads(target).entities.flatMap((entity) =>
    entity.mentions.map((mention): Proposal => {
      const { nodes, head } = mention;
      return {
        source: EXISTING,
        entity,
        mention,
        loss: 'unaligned',
        candidates: [{ nodes, head, reason: 'aligned', confidence: 1, kept: mention }],
      };
    }),
  );
}

function asProposals({ outcomes }: Projected, source: number): Proposal[] {
  return outcomes.map((outcome) => {
    const origin = { source, entity: outcome.entity, mention: outcome.mention };
    if (!isPlaced(outcome)) return { ...origin, candidates: [], loss: outcome.reason };
    const { counterparts, reason, confidence } = outcome;
    return {
      ...origin,
      loss: 'unaligned',
      candidates: counterparts.map(({ nodes, head }) => ({ nodes, head, reason, confidence })),
    };
  });
}

function withoutDoubtful(proposal: Proposal, minConfidence: number): Proposal {
  const candidates = proposal.candidates.filter(({ confidence }) => confidence >= minConfidence);
  return candidates.length < proposal.candidates.length
    ? { ...proposal, candidates, loss: 'low-confidence' }
    : proposal;
}
