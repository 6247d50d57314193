import { mentionText } from '../../document/coreference.ts';
import type { Document, Entity, Mention } from '../../document/model.ts';
import type { CorrectedProjection } from '../../project/corrections/apply.ts';
import { chainNames } from '../../project/corrections/names.ts';
import { groupBy, maxBy } from '../../support/collections.ts';
import type { Chain } from './projection-data.ts';

const LABEL_LENGTH = 40;

/** A document's chains, and the one that each entity of each of its texts is shown in. */
export function chainsOf(
  projection: CorrectedProjection,
  gold?: Document,
): { chains: Chain[]; chainOf: Map<Entity, number> } {
  const { target, pairs } = projection;
  const names = projection.corrected?.names ?? chainNames(projection);
  const entities = [...target.entities, ...pairs.flatMap(({ source }) => source.entities)];
  const chains: Chain[] = [];
  const chainOf = new Map<Entity, number>();
  for (const [name, members] of groupBy(entities, (entity) => names.get(entity) ?? '')) {
    for (const member of members) chainOf.set(member, chains.length);
    chains.push({ name, label: labelOf(members[0]) });
  }
  // A gold entity joins the projected one that most of its mentions' heads lie in, unless another gold one has.
  const headKey = ({ head }: Mention): string => `${head.sentence} ${head.ord} ${head.emptyOrd}`;
  const byHead = new Map(target.entities.flatMap((entity) => entity.mentions.map((one) => [headKey(one), entity])));
  const joined = new Set<Entity>();
  for (const entity of gold?.entities.toSorted((a, b) => b.mentions.length - a.mentions.length) ?? []) {
    const met = entity.mentions.flatMap((mention) => byHead.get(headKey(mention)) ?? []);
    const votes = groupBy(
      met.filter((other) => !joined.has(other)),
      (other) => other,
    );
    const match = maxBy(votes.values(), ({ length }) => length)?.[0];
    chainOf.set(entity, (match && chainOf.get(match)) ?? chains.length);
    if (match) joined.add(match);
    else chains.push({ name: '', label: labelOf(entity) });
  }
  return { chains, chainOf };
}

/** The first mention, unless that is so short that it is probably a pronoun. */
function labelOf({ mentions }: Entity): string {
  const shortestName = 5;
  const text = mentionText(mentions.find((mention) => mentionText(mention).length >= shortestName) ?? mentions[0]);
  return text.length > LABEL_LENGTH ? `${text.slice(0, LABEL_LENGTH)}…` : text;
}
