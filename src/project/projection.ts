import type { DocumentPair } from '../document/alignment.ts';
import type { Document } from '../document/model.ts';
import { withPartiesIn } from '../document/moving.ts';
import { withInferredHeads } from '../languages/heads.ts';
import type { EntityOptions } from '../resolve/resolver.ts';
import { annotate, EXISTING, type Settled, settledByGroup } from './annotation.ts';
import { type Combination, combine } from './combination.ts';
import { isOpenToDoubt, joinTexts } from './join/join.ts';
import { isPlaced, type Projected, type Projection } from './outcome.ts';
import { projectByPaper } from './paper-method.ts';
import { type Pausable, runAtOnce } from './pausable.ts';
import { prepared } from './preparation.ts';
import type { Proposal, ProposedMention } from './proposal.ts';
import type { Conventions } from './refined/conventions.ts';
import { indexPair } from './refined/evidence.ts';
import { placeMentions } from './refined/propose.ts';
import { projectByTreex } from './treex-method.ts';
import { type ProjectionWeights, WEIGHTS } from './weights.ts';
import type { Dropped } from './zeros/dropped.ts';
import { canTakeZeros, ZeroFactory } from './zeros/factory.ts';

export type Method = 'refined' | 'paper' | 'treex';

export interface ProjectionSettings extends EntityOptions {
  method?: Method;
  /** The same target, aligned with further sources. */
  also?: readonly DocumentPair[];
  combine?: Combination;
  minConfidence?: number;
  /** Add to the target's own annotation. Otherwise that is hidden before anything else is done. */
  keepExisting?: boolean;
  /** Default: `zero`. */
  dropped?: Dropped;
  /** Whether dropped pronouns may become new empty nodes. Default: true. */
  zeros?: boolean;
  conventions?: Conventions;
  /** For `refined`: the target as a learned resolver sees it. Both sides must then have trees. */
  resolvedTarget?: Document;
  weights?: ProjectionWeights;
}

const HEAD_METHODS: Record<Exclude<Method, 'refined'>, (pair: DocumentPair) => Projected> = {
  paper: projectByPaper,
  treex: projectByTreex,
};

/** Annotates the target of a pair from its source. */
export function projectPair(given: DocumentPair, settings: ProjectionSettings = {}): Projection {
  return runAtOnce(pausableProjection(given, settings));
}

export function* pausableProjection(given: DocumentPair, settings: ProjectionSettings): Pausable<Projection> {
  const { method = 'refined', also = [], minConfidence = 0, dropped = 'zero', conventions, resolvedTarget } = settings;
  const existing = settings.keepExisting ? keptProposals(given.target) : [];
  const combines = also.length > 0 || existing.length > 0;
  const joins = method === 'refined' && !combines && resolvedTarget !== undefined && isOpenToDoubt(given.source);
  const pairs = [given, ...also].map(prepared);
  const { source, target } = pairs[0];
  if (method !== 'refined' && !combines && minConfidence === 0) return { pairs, ...HEAD_METHODS[method](pairs[0]) };

  const resolution = resolvedTarget?.resolution;
  const { weights = WEIGHTS } = settings;
  const zeros = settings.zeros !== false && canTakeZeros(target) ? new ZeroFactory(target) : undefined;
  const refinements = { weights: resolution ? weights.encoder : weights.links, conventions, dropped, zeros };
  const indexed = method === 'refined' ? pairs.map((pair) => indexPair(pair, resolution)) : [];
  const sources: Proposal[][] = [];
  for (const [number, pair] of pairs.entries()) {
    if (method === 'refined') sources.push(yield* placeMentions(indexed[number], number, refinements));
    else sources.push(asProposals(HEAD_METHODS[method](pair), number));
  }
  let settled: Settled;
  let utterances = resolution?.utterances;
  if (combines) {
    const { proposals, groups } = combine(
      existing.length > 0 ? [existing, ...sources] : sources,
      settings.combine ?? 'union',
    );
    settled = settledByGroup(proposals, groups);
  } else if (joins) {
    const joined = yield* joinTexts(indexed[0], sources[0], { ...settings, resolvedTarget, weights, dropped, zeros });
    ({ settled, utterances } = joined);
    pairs[0] = { ...pairs[0], source: joined.source };
  } else
    settled = settledByGroup(
      sources[0],
      source.entities.map((entity) => [entity]),
    );
  yield;
  const projected = annotate(target, withoutDoubtful(settled, minConfidence), zeros);
  // What comes from a resolver's work is a prediction too.
  const resolver = pairs.find((pair) => pair.source.resolution)?.source.resolution?.resolver;
  if (resolver) {
    const speech = utterances && { utterances: withPartiesIn(projected.target, utterances) };
    projected.target.resolution = { resolver, candidates: new Map(), ...speech };
  }
  return { pairs, ...projected };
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

function withoutDoubtful(settled: Settled, minConfidence: number): Settled {
  if (minConfidence === 0) return settled;
  const sure = (candidates: readonly ProposedMention[]): ProposedMention[] =>
    candidates.filter(({ confidence }) => confidence >= minConfidence);
  return {
    ...settled,
    chains: settled.chains.map((chain) => ({ ...chain, candidates: sure(chain.candidates) })),
    proposals: settled.proposals.map((proposal) => {
      const candidates = sure(proposal.candidates);
      return candidates.length < proposal.candidates.length
        ? { ...proposal, candidates, loss: 'low-confidence' }
        : proposal;
    }),
  };
}
