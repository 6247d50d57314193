import type { Document, Entity, Mention, Node } from '../document/model.ts';
import { compareNodes } from '../document/node.ts';
import { groupBy } from '../support/collections.ts';
import { confidenceField, targetEntities } from './assembly.ts';
import { chainOrder } from './chain-order.ts';
import type { Group } from './combination.ts';
import { isPlaced, type Outcome, type Projected } from './outcome.ts';
import type { Candidate, Proposal } from './proposal.ts';
import type { ZeroFactory } from './zeros/factory.ts';

/** The number of the target's own annotation among the sources. */
export const EXISTING = -1;

/** Turns settled proposals into the target's annotation. */
export function annotate(
  target: Document,
  proposals: readonly Proposal[],
  groups: readonly Group[],
  zeros?: ZeroFactory,
): Projected {
  const candidates = new Set(proposals.flatMap((proposal) => proposal.candidates));
  const heads = new Set([...candidates].map(({ head }) => head));
  const { target: extended, added } = zeros?.finish(heads) ?? { target, added: [] };
  const zerosBySentence = groupBy(added, (zero) => zero.sentence);
  const mentions = new Map(
    [...candidates].map((candidate) => [
      candidate,
      mentionFrom(candidate, zerosBySentence.get(candidate.head.sentence)),
    ]),
  );

  const outcomes = proposals.map(({ source, entity, mention, candidates: placed, loss }): Outcome => {
    if (placed.length === 0) return { source, entity, mention, reason: loss };
    const { reason, confidence } = placed[0];
    const counterparts = placed.map((candidate) => mentions.get(candidate) as Mention);
    const outcome = { source, entity, mention, reason, confidence, counterparts };
    if (placed.length === 1) return outcome;
    return { ...outcome, placements: placed.map((one) => ({ reason: one.reason, confidence: one.confidence })) };
  });
  const placed = outcomes.filter(isPlaced);
  const byEntity = groupBy(placed, ({ entity }) => entity);
  const counterparts = new Map(placed.map((outcome) => [outcome.mention, outcome.counterparts]));
  const chains = groups.map((origins) => {
    if (origins.length === 1) copyAntecedents(origins[0], counterparts);
    const members = origins.flatMap((origin) => byEntity.get(origin) ?? []);
    const id = members[0]?.source === EXISTING ? origins[0].id : undefined;
    return { id, origins, mentions: [...new Set(members.flatMap((member) => member.counterparts))] };
  });
  return {
    target: { ...extended, entities: targetEntities(target, chains, outcomes) },
    outcomes: outcomes.filter(({ source }) => source !== EXISTING),
  };
}

/** A new empty node between two neighbouring nodes of a mention belongs to it, or it would break the span. */
function mentionFrom({ nodes, head, confidence, kept }: Candidate, newZeros: readonly Node[] = []): Mention {
  const liesWithin = (zero: Node): boolean =>
    !nodes.includes(zero) && nodes.some(({ ord }) => ord === zero.ord) && nodes.some(({ ord }) => ord === zero.ord + 1);
  const all = nodes.concat(newZeros.filter(liesWithin)).sort(compareNodes);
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
