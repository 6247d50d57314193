import { append, groupBy } from '../support/collections.ts';
import { entitiesFrom } from './coreference.ts';
import type { Document, Entity, Mention } from './model.ts';

/** The groups that links join, in the order of their first items. */
export function chainsOf<Item>(items: readonly Item[], antecedentsOf: (item: Item) => readonly Item[]): Item[][] {
  const leaders = new Map<Item, Item>();
  const leaderOf = (item: Item): Item => {
    const path: Item[] = [];
    let leader = item;
    for (let next = leaders.get(leader); next !== undefined; next = leaders.get(leader)) {
      path.push(leader);
      leader = next;
    }
    for (const passed of path) leaders.set(passed, leader);
    return leader;
  };
  for (const item of items) {
    for (const antecedent of antecedentsOf(item)) {
      const [own, other] = [leaderOf(item), leaderOf(antecedent)];
      if (own !== other) leaders.set(own, other);
    }
  }
  return [...groupBy(items, leaderOf).values()];
}

/** Each item after its antecedents. Those on a cycle of links, or linked to one, are missing from the result. */
export function antecedentsFirst<Item>(items: readonly Item[], antecedentsOf: (item: Item) => readonly Item[]): Item[] {
  const anaphors = new Map<Item, Item[]>();
  const waiting = new Map(items.map((item) => [item, antecedentsOf(item).length]));
  for (const item of items) for (const antecedent of antecedentsOf(item)) append(anaphors, antecedent, item);
  const ordered = items.filter((item) => waiting.get(item) === 0);
  for (const item of ordered) {
    for (const anaphor of anaphors.get(item) ?? []) {
      const left = (waiting.get(anaphor) ?? 0) - 1;
      waiting.set(anaphor, left);
      if (left === 0) ordered.push(anaphor);
    }
  }
  return ordered;
}

export function statedAntecedents(mention: Mention): readonly Mention[] {
  return mention.antecedents ?? [];
}

/** A mention that lies on a cycle of links, if there is one. */
export function mentionOnCycle(mentions: readonly Mention[]): Mention | undefined {
  const ordered = new Set(antecedentsFirst(mentions, statedAntecedents));
  const visited = new Set<Mention>();
  let mention = mentions.find((candidate) => !ordered.has(candidate));
  while (mention && !visited.has(mention)) {
    visited.add(mention);
    mention = statedAntecedents(mention).find((antecedent) => !ordered.has(antecedent));
  }
  return mention;
}

/** Entities from mentions that state their direct antecedents. Several are a split antecedent, and join nothing. */
export function entitiesFromAntecedents(document: Pick<Document, 'index'>, mentions: readonly Mention[]): Entity[] {
  const joining = (mention: Mention): readonly Mention[] =>
    mention.antecedents?.length === 1 ? mention.antecedents : [];
  const chains = chainsOf(mentions, joining).map((chain) => ({ mentions: chain }));
  const entities = entitiesFrom(document, chains);
  const entityOf = new Map(entities.flatMap((entity) => entity.mentions.map((mention) => [mention, entity] as const)));
  for (const [mention, entity] of entityOf) {
    const antecedents = statedAntecedents(mention);
    if (antecedents.length < 2) continue;
    const parts = new Set(antecedents.flatMap((antecedent) => entityOf.get(antecedent) ?? []));
    entity.splitAntecedents = [...parts].filter((part) => part !== entity);
  }
  return entities;
}
