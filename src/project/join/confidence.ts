import type { Features } from '../../learn/linear/model.ts';
import { increment } from '../../support/collections.ts';
import { logScale } from '../refined/resolver-features.ts';
import { type Chain, sourceEntityOf } from './linking.ts';
import type { Member } from './members.ts';

export const CONFIDENCE_FEATURES: readonly string[] = [
  'speaker',
  'pronoun',
  'name',
  'noun',
  'follows *',
  'added *',
  'projected*',
  'dropped *',
  'source *',
  'target *',
  'link*',
  'length*',
];

/** Describes a member of a chain, for the chance that an annotator marks these very words for this entity. */
export function confidenceFeatures(member: Member, strength: number, support: Support): Features {
  const { candidate, proposal, source, target, sort } = member;
  const { nodes } = candidate;
  const span = target?.candidate.spans.find(({ first, last }) => first === nodes[0].ord && last === nodes.at(-1)?.ord);
  const inTarget = target?.candidate.confidence ?? 0;
  return [
    [sort, 1],
    ['follows the source', Number(member.followsSource ?? false)],
    ['added to a chain that is partly seen', Number(member.isPartlySeen === true && !proposal)],
    ['projected', Number(proposal !== undefined)],
    ['projected place', proposal ? candidate.confidence : 0],
    ['projected place, log', proposal ? logScale(candidate.confidence) : 0],
    ['dropped pronoun', Number(candidate.host !== undefined)],
    ['source mention', source?.candidate.confidence ?? 0],
    ['target mention', inTarget],
    ['target span', inTarget * (span?.probability ?? 0)],
    ['added span', proposal ? 0 : inTarget * (span?.probability ?? 0)],
    ['link', strength],
    ['link, log', logScale(strength)],
    ['linked in the source', Number(support.source)],
    ['linked in the target', Number(support.target)],
    ['length, log', Math.log(nodes.length)],
  ];
}

/** Whether each side puts a member in one entity with another of its chain. */
export interface Support {
  source: boolean;
  target: boolean;
}

export function supportIn(chain: Chain): (member: Member) => Support {
  const counts = new Map<unknown, number>();
  for (const member of chain) {
    for (const entity of [sourceEntityOf(member), member.target?.entity]) if (entity) increment(counts, entity);
  }
  const isShared = (entity: unknown): boolean => (counts.get(entity) ?? 0) > 1;
  return (member) => ({ source: isShared(sourceEntityOf(member)), target: isShared(member.target?.entity) });
}
