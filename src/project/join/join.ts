import type { Document, Entity } from '../../document/model.ts';
import type { MentionCandidate } from '../../document/resolution.ts';
import { probabilityOf, type Weights } from '../../learn/linear/model.ts';
import { append, groupBy, maxBy } from '../../support/collections.ts';
import type { Settled, SettledChain } from '../annotation.ts';
import type { Pausable } from '../pausable.ts';
import { PlacedMentions } from '../placed-mentions.ts';
import type { Proposal, ProposedMention } from '../proposal.ts';
import type { IndexedPair } from '../refined/evidence.ts';
import { confidenceFeatures, supportIn } from './confidence.ts';
import { type Chain, linkMembers } from './linking.ts';
import { type Member, membersOf } from './members.ts';

export interface JoinWeights {
  linking: Weights;
  confidence: Weights;
}

/** A mention with less costs more than it brings. */
const LEAST_CONFIDENCE = 0.25;

/** Whether a resolver annotated the source in this run. What a file states is given, whoever wrote it. */
export function isOpenToDoubt({ resolution }: Document): boolean {
  return (resolution?.candidates.size ?? 0) > 0;
}

/** Joins the projection of a resolved source with the target's own resolution. Neither side has the last word. */
export function* joinSides(
  pair: IndexedPair,
  proposals: readonly Proposal[],
  resolvedTarget: Document,
  weights: JoinWeights,
): Pausable<Settled> {
  const members = membersOf(pair, proposals, resolvedTarget);
  const entityOf = entitiesOfCandidates([pair.source.document, resolvedTarget]);
  const { chains, strengths } = yield* linkMembers(members, entityOf, weights.linking);
  const ofSource = groupBy(members, ({ proposal }) => proposal?.entity);
  const placed = new PlacedMentions();
  const kept = chains.flatMap((chain) => {
    const support = supportIn(chain);
    const judged = chain.map((member): Member => {
      const own = support(member);
      const features = confidenceFeatures(member, strengths.get(member) ?? 0, own);
      const side = member.proposal ? (own.target ? 'both' : 'source') : 'target';
      // A mention that is left alone has no link to doubt.
      const confidence = chain.length > 1 ? probabilityOf(features, weights.confidence) : member.candidate.confidence;
      return { ...member, candidate: { ...member.candidate, side, confidence } };
    });
    const sure = judged.filter(({ candidate, proposal }) => {
      const claim = { origin: proposal, candidate, chain };
      if (candidate.confidence < LEAST_CONFIDENCE || placed.conflict(claim)) return false;
      placed.place(claim);
      return true;
    });
    // As in any projection, an entity that the translation left one mention of stays as a singleton.
    const isRemnant = sure[0]?.proposal !== undefined && ofSource.get(sure[0].proposal.entity)?.length === 1;
    return sure.length > 1 || isRemnant ? [sure] : [];
  });
  return settled(kept, proposals);
}

export function entitiesOfCandidates(documents: readonly Document[]): Map<MentionCandidate, Entity> {
  const entities = documents.flatMap((document) => document.entities);
  const ofMention = new Map(entities.flatMap((entity) => entity.mentions.map((one) => [one, entity] as const)));
  const entityOf = new Map<MentionCandidate, Entity>();
  for (const candidate of documents.flatMap(({ resolution }) => [...(resolution?.candidates.values() ?? [])])) {
    const entity = ofMention.get(candidate.mention);
    if (entity) entityOf.set(candidate, entity);
  }
  return entityOf;
}

/** A chain comes from the source entity that gave most of it. The mentions of any other were relinked. */
function settled(chains: readonly Chain[], proposals: readonly Proposal[]): Settled {
  const places = new Map<Proposal, ProposedMention[]>();
  const settledChains = chains.map((chain): SettledChain => {
    const projected = chain.flatMap(({ proposal }) => proposal?.entity ?? []);
    const origin = maxBy(groupBy(projected, (entity) => entity).values(), ({ length }) => length)?.[0];
    const candidates = chain.map(({ candidate, proposal }) => {
      const isRelinked = proposal && proposal.entity !== origin;
      const final: ProposedMention = isRelinked ? { ...candidate, reason: 'relinked', side: 'target' } : candidate;
      if (proposal) append(places, proposal, final);
      return final;
    });
    return { origins: origin ? [origin] : [], candidates };
  });
  return {
    // The last is empty: it only keeps the ids of the source's entities from naming others.
    chains: [...settledChains, { origins: [...new Set(proposals.map(({ entity }) => entity))], candidates: [] }],
    isJoined: true,
    proposals: proposals.map((proposal) => ({
      ...proposal,
      candidates: places.get(proposal) ?? [],
      loss: proposal.candidates.length > 0 ? 'overruled' : proposal.loss,
    })),
  };
}
