import { mentionsOf } from '../document/coreference.ts';
import type { Document, Entity } from '../document/model.ts';

/** The entities that take part in a link. One mention is enough where it has, or is, a split antecedent. */
export function linkedEntities(document: Document): Entity[] {
  const antecedents = new Set(mentionsOf(document).flatMap((mention) => mention.antecedents ?? []));
  return document.entities.filter(
    ({ mentions }) => mentions.length > 1 || mentions.some((only) => only.antecedents?.length || antecedents.has(only)),
  );
}
