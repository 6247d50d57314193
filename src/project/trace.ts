import type { Entity, Mention } from '../document/model.ts';
import type { CorrectedProjection } from './corrections/apply.ts';
import { entityOfMention } from './corrections/names.ts';
import { isPlaced, type MentionSide, type Projection, placementOf } from './outcome.ts';

const OWN_NOTE = /^(?:source\d*|side):/;

/**
 * Notes in the `other` field of each placed mention, in place, the source entity that its entity comes from and,
 * where the target was resolved, the side that the mention came from.
 */
export function traceToSources(projection: CorrectedProjection): void {
  const { target, outcomes, added = [], corrected } = projection;
  // A mention that a correction moved says nothing of where its new entity comes from.
  const origins = originsOf(corrected?.before ?? projection);
  const sourcesOf = (entity: Entity): string[] => {
    const [, source, id] = /^(source\d*):(.*)/.exec(corrected?.names.get(entity) ?? '') ?? [];
    const ids = origins.get(entity.id)?.flatMap((one, at) => `source${at > 0 ? at + 1 : ''}:${escaped(one)}`);
    return ids ?? (source ? [`${source}:${escaped(id)}`] : []);
  };
  const sides = new Map<Mention, MentionSide | undefined>(added.map(({ mention }) => [mention, 'target']));
  for (const outcome of outcomes.filter(isPlaced))
    for (const mention of outcome.counterparts) sides.set(mention, placementOf(outcome, mention).side);
  for (const entity of target.entities) {
    const sources = sourcesOf(entity);
    for (const mention of entity.mentions) {
      const side = sides.get(mention);
      const others = mention.fields?.other?.split(',').filter((note) => !OWN_NOTE.test(note)) ?? [];
      const notes = [...others, ...sources, ...(side ? [`side:${side}`] : [])];
      if (notes.length > 0) mention.fields = { ...mention.fields, other: notes.join(',') };
    }
  }
}

/** By the id of a target entity, that of its entity in each source. */
function originsOf({ target, outcomes }: Projection): Map<string | undefined, string[]> {
  const entityOf = entityOfMention(target);
  const origins = new Map<string | undefined, string[]>();
  for (const { source, entity, counterparts } of outcomes.filter(isPlaced)) {
    for (const mention of counterparts) {
      const id = entityOf.get(mention)?.id;
      const ids = origins.get(id) ?? [];
      ids[source] ??= entity.id;
      origins.set(id, ids);
    }
  }
  return origins;
}

/** CorefUD writes the marks of its own syntax by their codes. */
function escaped(id: string): string {
  return id.replace(/[-(),|\s]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`);
}
