import { compareMentions } from '../../document/coreference.ts';
import type { Document, Entity, Mention } from '../../document/model.ts';
import { groupBy } from '../../support/collections.ts';

/**
 * The target with each mention in its entity. Entities and mentions are changed in place, which keeps the
 * bridging links and split antecedents between them. `successorOf` gives what stands for a mention now.
 */
export function regrouped(
  target: Document,
  entityOf: ReadonlyMap<Mention, Entity>,
  successorOf: (mention: Mention) => Mention | undefined,
): Document {
  const groups = groupBy(entityOf.keys(), (mention) => entityOf.get(mention) as Entity);
  for (const [entity, mentions] of groups) {
    const before = entity.mentions.map(successorOf);
    entity.mentions = mentions.sort(compareMentions);
    const isSame = before.length === mentions.length && before.every((mention, at) => mention === mentions[at]);
    for (const mention of mentions) {
      // A correction names no direct antecedent, so a changed entity becomes a plain chain but for its split links.
      const left = mention.antecedents?.flatMap((one) => successorOf(one) ?? []);
      const isSplit = left !== undefined && left.length > 1 && left.every((one) => entityOf.get(one) !== entity);
      mention.antecedents = isSame || isSplit ? left : undefined;
      mention.bridges &&= mention.bridges.filter(({ antecedent }) => antecedent !== entity && groups.has(antecedent));
    }
    const parts = [...new Set(entity.splitAntecedents)].filter((part) => part !== entity && groups.has(part));
    entity.splitAntecedents = parts.length > 1 ? parts : undefined;
  }
  return { ...target, entities: [...groups.keys()].sort((a, b) => compareMentions(a.mentions[0], b.mentions[0])) };
}

/** The target with entities of its own, which `regrouped` leaves alone. */
export function snapshotOf(target: Document): Document {
  const copies = new Map(target.entities.map((entity) => [entity, { ...entity }]));
  for (const copy of copies.values())
    copy.splitAntecedents &&= copy.splitAntecedents.flatMap((part) => copies.get(part) ?? []);
  return { ...target, entities: [...copies.values()] };
}
