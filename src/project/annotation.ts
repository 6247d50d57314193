import { confidenceField } from '../document/confidence.ts';
import type { Document, Entity, Mention, Node } from '../document/model.ts';
import { compareNodes } from '../document/node.ts';
import { groupBy } from '../support/collections.ts';
import { targetEntities } from './assembly.ts';
import { chainOrder } from './chain-order.ts';
import { isPlaced, type Outcome, type Placement, type Projected } from './outcome.ts';
import type { Proposal, ProposedMention } from './proposal.ts';
import type { ZeroFactory } from './zeros/factory.ts';

/** The number of the target's own annotation among the sources. */
export const EXISTING = -1;

/** What will be one target entity. */
export interface SettledChain {
  /** The source entities that it comes from, the earliest source's first. */
  origins: readonly Entity[];
  candidates: readonly ProposedMention[];
  /** The id of an entity that the target already had. */
  id?: string;
}

export interface Settled {
  proposals: readonly Proposal[];
  chains: readonly SettledChain[];
}

/** A chain for each group of source entities, with the places that their mentions got. */
export function settledByGroup(proposals: readonly Proposal[], groups: readonly (readonly Entity[])[]): Settled {
  const byEntity = groupBy(proposals, ({ entity }) => entity);
  const chains = groups.map((origins) => {
    const members = origins.flatMap((origin) => byEntity.get(origin) ?? []);
    const id = members[0]?.source === EXISTING ? origins[0].id : undefined;
    return { id, origins, candidates: [...new Set(members.flatMap(({ candidates }) => candidates))] };
  });
  return { proposals, chains };
}

/** Turns what was settled into the target's annotation. */
export function annotate(target: Document, { proposals, chains }: Settled, zeros?: ZeroFactory): Projected {
  const candidates = chains.flatMap((chain) => chain.candidates);
  const finished = zeros?.finish(new Set(candidates.map(({ head }) => head))) ?? { target, added: [] };
  const zerosAfter = groupBy(finished.added, ({ sentence, ord }) => target.sentences[sentence].words[ord - 1]);
  const mentions = new Map(candidates.map((candidate) => [candidate, mentionFrom(candidate, zerosAfter)]));
  const mentionOf = (candidate: ProposedMention): Mention => mentions.get(candidate) as Mention;

  const outcomes = proposals.map(({ source, entity, mention, candidates: placed, loss }): Outcome => {
    if (placed.length === 0) return { source, entity, mention, reason: loss };
    const { reason, confidence, side } = placed[0];
    const placements = placed.length > 1 ? placed.map(placementFrom) : undefined;
    return { source, entity, mention, reason, confidence, side, placements, counterparts: placed.map(mentionOf) };
  });
  const counterparts = new Map(outcomes.filter(isPlaced).map((outcome) => [outcome.mention, outcome.counterparts]));
  for (const { origins } of chains) if (origins.length === 1) copyAntecedents(origins[0], counterparts);
  const filled = chains.map(({ id, origins, candidates }) => ({ id, origins, mentions: candidates.map(mentionOf) }));
  const proposed = new Set(proposals.flatMap((proposal) => proposal.candidates));
  const added = candidates.filter((candidate) => !proposed.has(candidate));
  return {
    target: { ...finished.target, entities: targetEntities(target, filled, outcomes) },
    outcomes: outcomes.filter(({ source }) => source !== EXISTING),
    ...(added.length > 0 && { added: added.map((one) => ({ mention: mentionOf(one), confidence: one.confidence })) }),
  };
}

function placementFrom({ reason, confidence, side }: ProposedMention): Placement {
  return { reason, confidence, side };
}

/** A new empty node between two neighbouring words of a mention belongs to it, or it would break the span. */
function mentionFrom(
  { nodes, head, confidence, kept }: ProposedMention,
  zerosAfter: ReadonlyMap<Node, Node[]>,
): Mention {
  let all = nodes;
  if (zerosAfter.size > 0 && nodes.length > 1) {
    const ords = new Set(nodes.map(({ ord }) => ord));
    const inner = nodes.flatMap((node) => (ords.has(node.ord + 1) ? (zerosAfter.get(node) ?? []) : []));
    all = nodes.concat(inner).sort(compareNodes);
  }
  return kept
    ? { nodes: all, head, headOrigin: kept.headOrigin, fields: kept.fields }
    : { nodes: all, head, headOrigin: 'inferred', fields: confidenceField(confidence) };
}

/** Where the source states direct antecedents, the target does too; a lost antecedent gives way to the last mention placed. */
function copyAntecedents(entity: Entity, counterparts: ReadonlyMap<Mention, readonly Mention[]>): void {
  if (!entity.mentions.some((mention) => mention.antecedents)) return;
  let last: Mention[] = [];
  for (const { mention, antecedents } of chainOrder(entity)) {
    let direct = antecedents.flatMap((antecedent) => counterparts.get(antecedent)?.slice(-1) ?? []);
    for (const counterpart of counterparts.get(mention) ?? []) {
      counterpart.antecedents = direct.length > 0 ? direct : last;
      last = [counterpart];
      direct = [];
    }
  }
}
