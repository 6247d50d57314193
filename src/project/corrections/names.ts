import { mentionText } from '../../document/coreference.ts';
import type { Document, Entity, Mention } from '../../document/model.ts';
import { isPlaced, type Origin, type Projection } from '../outcome.ts';

export function sourceEntityName({ source, entity }: Pick<Origin, 'source' | 'entity'>): string {
  return `source${source > 0 ? source + 1 : ''}:${entity.id}`;
}

/** A name for each mention of the sources. */
export function originNames({ pairs }: Projection): Map<Mention, string> {
  const names = new Map<Mention, string>();
  for (const [source, pair] of pairs.entries()) {
    for (const entity of pair.source.entities) {
      const name = sourceEntityName({ source, entity });
      for (const [position, mention] of entity.mentions.entries()) names.set(mention, `${name}#${position + 1}`);
    }
  }
  return names;
}

/** The first mention of each entity that corrections name by its id. */
export function entityLabels(projection: Projection): Record<string, string> {
  const named = projection.pairs.flatMap((pair, source) =>
    pair.source.entities.map((entity) => ({ entity, name: sourceEntityName({ source, entity }) })),
  );
  const own = [...chainNames(projection)].flatMap(([entity, name]) =>
    name.startsWith('target:') ? { entity, name } : [],
  );
  return Object.fromEntries([...named, ...own].map(({ entity, name }) => [name, mentionText(entity.mentions[0])]));
}

export function entityOfMention({ entities }: Document): Map<Mention, Entity> {
  return new Map(entities.flatMap((entity) => entity.mentions.map((mention) => [mention, entity] as const)));
}

/**
 * One name for a target entity and the source entities that it comes from. It is a source's where possible,
 * since the target's own ids change with the aligner and the method.
 */
export function chainNames({ target, outcomes }: Projection): Map<Entity, string> {
  const entityOf = entityOfMention(target);
  const names = new Map<Entity, string>();
  for (const outcome of outcomes.filter(isPlaced)) {
    const projected = entityOf.get(outcome.counterparts[0]);
    if (!projected || names.has(outcome.entity)) continue;
    const name = names.get(projected) ?? sourceEntityName(outcome);
    names.set(projected, name).set(outcome.entity, name);
  }
  for (const outcome of outcomes) if (!names.has(outcome.entity)) names.set(outcome.entity, sourceEntityName(outcome));
  for (const entity of target.entities) if (!names.has(entity)) names.set(entity, `target:${entity.id}`);
  return names;
}
