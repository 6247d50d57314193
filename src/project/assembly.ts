import { compareMentions, ENTITY_TYPES, entityId } from '../document/coreference.ts';
import type { Document, Entity, Mention } from '../document/model.ts';
import { isPlaced, type Outcome } from './outcome.ts';

/** Target mentions that corefer, and the entities that they come from. */
export interface Chain {
  origins: readonly Entity[];
  mentions: readonly Mention[];
  /** An id that must be kept. */
  id?: string;
}

/**
 * An entity takes its source's id where that has the form of this document's own. Any other id avoids the sources',
 * so that none means two things. Ids of another form need not be unique, or agree between shards.
 */
function entityIds(target: Document, chains: readonly Chain[]): (chain: Chain) => string {
  const taken = new Set(chains.map(({ id }) => id));
  const inSources = new Set(chains.flatMap(({ origins }) => origins.map(({ id }) => id)));
  const prefix = entityId(target, 0).slice(0, -1);
  let next = 0;
  return ({ origins }) => {
    let id = origins.at(0)?.id ?? '';
    if (!id.startsWith(prefix) || taken.has(id)) {
      do id = entityId(target, next++);
      while (taken.has(id) || inSources.has(id));
    }
    taken.add(id);
    return id;
  };
}

/** The target's entities, with the types, split antecedents and bridging links of those that they come from. */
export function targetEntities(target: Document, chains: readonly Chain[], outcomes: readonly Outcome[]): Entity[] {
  const idOf = entityIds(target, chains);
  const filled = chains
    .filter(({ mentions }) => mentions.length > 0)
    .map((chain) => ({ ...chain, mentions: chain.mentions.toSorted(compareMentions) }))
    .sort((a, b) => compareMentions(a.mentions[0], b.mentions[0]));

  const entityFrom = new Map<Entity, Entity>();
  const entities = filled.map((chain) => {
    const { id, origins, mentions } = chain;
    const type = origins.find((origin) => ENTITY_TYPES.includes(origin.type))?.type ?? '';
    const entity: Entity = { id: id ?? idOf(chain), type: id === undefined ? type : origins[0].type, mentions };
    for (const origin of origins) entityFrom.set(origin, entity);
    return entity;
  });
  for (const [origin, entity] of entityFrom) {
    const parts = new Set(origin.splitAntecedents?.flatMap((part) => entityFrom.get(part) ?? []));
    if (parts.size > 1) entity.splitAntecedents ??= [...parts];
  }
  for (const { entity, mention, counterparts } of outcomes.filter(isPlaced)) {
    const bridges = mention.bridges?.flatMap(({ antecedent, relation }) => {
      const counterpart = entityFrom.get(antecedent);
      return counterpart && counterpart !== entityFrom.get(entity) ? [{ antecedent: counterpart, relation }] : [];
    });
    if (bridges) counterparts[0].bridges ??= bridges;
  }
  return entities;
}
