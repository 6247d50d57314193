import { chainsOf } from '../../../document/antecedents.ts';
import { entitiesFrom } from '../../../document/coreference.ts';
import type { Entity, Mention } from '../../../document/model.ts';
import { counted } from '../../../support/reporter.ts';
import type { Faults } from '../../syntax/faults.ts';

export type LinkKind = 'coreference' | 'split' | 'bridge';

/** A relation between two annotations, as annotation tools draw it. Without a kind, it is about something else. */
export interface Link<Item> {
  kind: LinkKind | undefined;
  name: string;
  anaphor: Item;
  antecedent: Item;
  line: number;
}

const COREFUD_TYPE = /^(person|place|organization|animal|plant|object|substance|time|number|abstract|event|other)$/;

/** Each project names its own relations. These are the names in use; GUM calls a split antecedent `bridge:aggr`. */
export function linkKind(name: string): LinkKind | undefined {
  if (/split|^bridge:aggr/i.test(name)) return 'split';
  if (/bridg/i.test(name)) return 'bridge';
  return /coref|ident|ana(ph|$)|cata|ante|equiv|same|alias|appos/i.test(name) ? 'coreference' : undefined;
}

/** The entities that links make of annotations. A label that is one of CorefUD's types is its entity's type. */
export function entitiesFromLinks<Item extends { label: string }>(
  index: number,
  mentions: ReadonlyMap<Item, Mention>,
  links: readonly Link<Item>[],
  faults: Faults,
): Entity[] {
  const linked = new Map([...mentions.keys()].map((item) => [item, [] as Item[]]));
  for (const { kind, anaphor, antecedent } of links) if (kind === 'coreference') linked.get(anaphor)?.push(antecedent);
  const chains = chainsOf([...mentions.keys()], (item) => linked.get(item) ?? []).map((chain) => ({
    type: chain.map(({ label }) => label.toLowerCase()).find((label) => COREFUD_TYPE.test(label)),
    mentions: chain.flatMap((item) => mentions.get(item) ?? []),
  }));
  const entities = entitiesFrom({ index }, chains);
  addFurtherLinks(entities, mentions, links, faults);
  const others = links.filter(({ kind }) => !kind);
  if (others.length > 0) {
    const [{ line, name }] = others;
    faults.warn(line, `left out ${counted(others.length, 'relation')} not named as coreference, such as ${name}`);
  }
  return entities;
}

function addFurtherLinks<Item>(
  entities: readonly Entity[],
  mentions: ReadonlyMap<Item, Mention>,
  links: readonly Link<Item>[],
  faults: Faults,
): void {
  const owners = new Map<Mention | undefined, Entity>();
  for (const entity of entities) for (const mention of entity.mentions) owners.set(mention, entity);
  for (const { kind, name, line, ...ends } of links) {
    if (kind !== 'split' && kind !== 'bridge') continue;
    const mention = mentions.get(ends.anaphor);
    const [entity, antecedent] = [owners.get(mention), owners.get(mentions.get(ends.antecedent))];
    if (!mention || !entity || !antecedent) continue;
    if (antecedent === entity) faults.warn(line, `left out a ${name} link within one entity`);
    else if (kind === 'split') entity.splitAntecedents = [...new Set([...(entity.splitAntecedents ?? []), antecedent])];
    else mention.bridges = [...(mention.bridges ?? []), { antecedent, relation: bridgingRelation(name) }];
  }
}

/** `part` from `bridge:part` or `Bridging_part`, in the letters that CorefUD allows. */
function bridgingRelation(name: string): string {
  return name.toLowerCase().replace(/bridg[a-z]*|[^a-z]/g, '');
}
