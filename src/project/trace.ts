import type { Entity, Mention } from '../document/model.ts';
import { isPlaced, type MentionSide, type Projection, placementOf } from './outcome.ts';

const OWN_NOTE = /^(?:source\d*|side):/;

/**
 * Notes in the `other` field of each placed mention, in place, the source entity that its entity comes from and,
 * where the target was resolved, the side that the mention came from.
 */
export function traceToSources({ target, outcomes, added = [] }: Projection): void {
  const entityOf = new Map<Mention, Entity>();
  for (const entity of target.entities) for (const mention of entity.mentions) entityOf.set(mention, entity);
  const origins = new Map<Entity | undefined, string[]>();
  const sides = new Map<Mention, MentionSide | undefined>(added.map(({ mention }) => [mention, 'target']));
  for (const outcome of outcomes.filter(isPlaced)) {
    for (const mention of outcome.counterparts) {
      sides.set(mention, placementOf(outcome, mention).side);
      if (outcome.reason === 'relinked') continue;
      const ids = origins.get(entityOf.get(mention)) ?? [];
      ids[outcome.source] ??= outcome.entity.id;
      origins.set(entityOf.get(mention), ids);
    }
  }
  for (const entity of target.entities) {
    const sources = origins.get(entity)?.flatMap((id, at) => `source${at > 0 ? at + 1 : ''}:${escaped(id)}`) ?? [];
    for (const mention of entity.mentions) {
      const side = sides.get(mention);
      const others = mention.fields?.other?.split(',').filter((note) => !OWN_NOTE.test(note)) ?? [];
      const notes = [...others, ...sources, ...(side ? [`side:${side}`] : [])];
      if (notes.length > 0) mention.fields = { ...mention.fields, other: notes.join(',') };
    }
  }
}

/** CorefUD writes the marks of its own syntax by their codes. */
function escaped(id: string): string {
  return id.replace(/[-(),|\s]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`);
}
