import { confidenceField } from '../../document/confidence.ts';
import { compareMentions, entitiesFrom } from '../../document/coreference.ts';
import type { Document, Entity, Mention } from '../../document/model.ts';
import { groupBy, increment, maxBy } from '../../support/collections.ts';
import type { Cluster, Member } from './cluster.ts';

/** The entities of placed mentions. Each mention gets its antecedent and its confidence. */
export function entitiesOf(document: Document, members: readonly Member[], singletons: boolean): Entity[] {
  const groups = groupBy(members, (member) => member.apartWith ?? (member.cluster as Cluster));
  const partsOf = (key: Member | Cluster): Cluster[] => {
    const parts = new Set('parts' in key ? key.parts?.map(({ whole }) => whole) : []);
    return parts.size > 1 && [...parts].every((part) => part !== key && groups.has(part)) ? [...parts] : [];
  };
  const inSplit = new Set([...groups.keys()].flatMap((key) => (partsOf(key).length > 0 ? [key, ...partsOf(key)] : [])));
  for (const group of groups.values()) chain(group);
  const kept = [...groups].filter(([key, { length }]) => singletons || length > 1 || inSplit.has(key));
  const entities = entitiesFrom(
    document,
    kept.map(([, group]) => ({ mentions: group.map(({ mention }) => mention), type: typeOf(group) })),
  );
  const byFirst = new Map<Mention | undefined, Entity>(entities.map((entity) => [entity.mentions[0], entity]));
  const entityOf = (key: Member | Cluster): Entity => byFirst.get(groups.get(key)?.[0].mention) as Entity;
  for (const [key] of kept)
    if (partsOf(key).length > 0)
      entityOf(key).splitAntecedents = partsOf(key)
        .map(entityOf)
        .sort((a, b) => compareMentions(a.mentions[0], b.mentions[0]));
  return entities;
}

/** Mentions were not all placed in order, but an antecedent must come first. */
function chain(group: Member[]): void {
  group.sort((a, b) => compareMentions(a.mention, b.mention));
  const earlier = new Set<Member | undefined>();
  for (const [at, member] of group.entries()) {
    const { mention, candidate, strength, antecedent } = member;
    mention.fields = confidenceField(candidate.confidence * strength);
    mention.antecedents =
      at > 0 ? [(antecedent && earlier.has(antecedent) ? antecedent : group[at - 1]).mention] : undefined;
    earlier.add(member);
  }
}

/** A pronoun says less of the type than a noun does. */
const PRONOUN_WEIGHT = 0.5;

function typeOf(group: readonly Member[]): string {
  const totals = new Map<string, number>();
  for (const { candidate, sort } of group)
    for (const [type, probability] of Object.entries(candidate.referent?.type ?? {}))
      increment(totals, type, probability * (sort === 'pronoun' ? PRONOUN_WEIGHT : 1));
  return maxBy(totals, ([, total]) => total)?.[0] ?? '';
}
