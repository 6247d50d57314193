import type { Node } from '../../document/model.ts';
import { relationOf } from '../../document/tree.ts';

/** UD's tags and relations, as far as the features tell them apart. */
export const TAGS = ['NOUN', 'PROPN', 'PRON', 'NUM', 'DET', 'ADJ', 'ADV', 'ADP', 'VERB', 'AUX', 'other'] as const;
export const RELATIONS = [
  'subject',
  'object',
  'obl',
  'nmod',
  'name',
  'appos',
  'conj',
  'acl',
  'amod',
  'det',
  'case',
  'advmod',
  'clause',
  'verbal',
  'mark',
  'expl',
  'root',
  'other',
] as const;

export type Tag = (typeof TAGS)[number];
export type Relation = (typeof RELATIONS)[number];

const MERGED_RELATIONS: Readonly<Record<string, Relation>> = {
  nsubj: 'subject',
  csubj: 'subject',
  obj: 'object',
  iobj: 'object',
  flat: 'name',
  compound: 'name',
  fixed: 'name',
  nummod: 'amod',
  clf: 'det',
  advcl: 'clause',
  ccomp: 'clause',
  xcomp: 'clause',
  parataxis: 'clause',
  aux: 'verbal',
  cop: 'verbal',
  cc: 'mark',
};

export function coarseTag({ upos }: Node): Tag {
  return TAGS.includes(upos as Tag) ? (upos as Tag) : 'other';
}

export function coarseRelation(node: Node): Relation {
  const relation = relationOf(node) as Relation;
  return MERGED_RELATIONS[relation] ?? (RELATIONS.includes(relation) ? relation : 'other');
}
