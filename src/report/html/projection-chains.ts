import { mentionText } from '../../document/coreference.ts';
import type { Document, Entity, Mention } from '../../document/model.ts';
import { mentionType } from '../../languages/classify-mention.ts';
import { chainNames } from '../../project/corrections/names.ts';
import type { Projection } from '../../project/outcome.ts';
import { groupBy, maxBy } from '../../support/collections.ts';
import type { Chain } from './projection-data.ts';

const LABEL_LENGTH = 40;

/** A document's chains, and the one that each entity of each of its texts is shown in. */
export function chainsOf(projection: Projection, gold?: Document): { chains: Chain[]; chainOf: Map<Entity, number> } {
  const { target, pairs } = projection;
  const names = chainNames(projection);
  const texts = [target, ...pairs.map(({ source }) => source)];
  const entities = texts.flatMap((text) => text.entities);
  const chains: Chain[] = [];
  const chainOf = new Map<Entity, number>();
  for (const [name, members] of groupBy(entities, (entity) => names.get(entity) ?? '')) {
    for (const member of members) chainOf.set(member, chains.length);
    chains.push({ name, label: labelOf(members[0], texts), type: members[0].type || undefined });
  }
  for (const entity of target.entities)
    chains[chainOf.get(entity) as number].parts = entity.splitAntecedents?.flatMap((part) => chainOf.get(part) ?? []);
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
    else chains.push({ name: '', label: labelOf(entity, gold ? [gold] : texts) });
  }
  return { chains, chainOf };
}

/** The first mention that is no pronoun. */
function labelOf({ mentions }: Entity, texts: readonly Document[]): string {
  const [{ head }] = mentions;
  const own = texts.find(({ sentences }) => sentences[head.sentence]?.nodes.includes(head)) ?? texts[0];
  const text = mentionText(mentions.find((one) => !/pronoun|zero/.test(mentionType(own, one))) ?? mentions[0]);
  return text.length > LABEL_LENGTH ? `${text.slice(0, LABEL_LENGTH)}…` : text;
}
