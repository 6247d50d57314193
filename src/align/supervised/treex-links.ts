import type { Bead, DocumentPair } from '../../document/alignment.ts';
import type { StoredLink } from '../../document/deep.ts';
import type { Document } from '../../document/model.ts';
import { storedAlignment, storedLinks, type TypedLink } from '../stored.ts';
import type { GoldLink } from './training.ts';

const GOLD = 'gold';
const SUPERVISED = 'supervised';

/** Treex's types for gold links and for a ranker's, such as `coref_gold` or `coref_supervised`. */
const isOfKind = (type: string, kind: string): boolean => type === kind || type.endsWith(`_${kind}`);

/** The document without the stored links of some kinds. Its nodes stay the same. */
function without(document: Document, kinds: readonly string[]): Document {
  if (!document.treex) return document;
  const remaining = (link: StoredLink): StoredLink[] => {
    const types = link.type.split('.').filter((type) => !kinds.some((kind) => isOfKind(type, kind)));
    return types.length > 0 ? [{ ...link, type: types.join('.') }] : [];
  };
  const bundles = document.treex.bundles.map((bundle) => ({ ...bundle, links: bundle.links.flatMap(remaining) }));
  return { ...document, treex: { ...document.treex, bundles } };
}

/** The pair with only the unsupervised links of its Treex file, so that no answer leaks into the features. */
export function withUnsupervisedLinks(pair: DocumentPair, layer: StoredLink['layer']): DocumentPair {
  const [source, target] = [pair.source, pair.target].map((document) => without(document, [GOLD, SUPERVISED]));
  const beads = storedAlignment(source, target, layer) ?? pair.beads.map((bead) => ({ ...bead, links: [] }));
  return { ...pair, beads };
}

/**
 * The gold links of each bead. "No counterpart" is not stored, so the beads from a document's first gold link to its
 * last count as annotated, and the others have `undefined`.
 */
export function storedGold({ source, target, beads }: DocumentPair): (GoldLink[] | undefined)[] {
  const bySentence = storedLinks(source, target, 'deep') ?? [];
  const gold = beads.map((bead) =>
    bySentence
      .slice(bead.source.start, bead.source.end)
      .flat()
      .filter(({ types }) => types.some((type) => isOfKind(type, GOLD)))
      .map((link) => ({ source: link.source, target: link.target, sure: true })),
  );
  const hasLinks = (links: readonly GoldLink[]): boolean => links.length > 0;
  const [first, last] = [gold.findIndex(hasLinks), gold.findLastIndex(hasLinks)];
  return gold.map((links, at) => (at >= first && at <= last ? links : undefined));
}

/** A bead's links with their types for a Treex file: stored links keep theirs. */
export function typedLinks(realigned: Bead, base: Bead, baseType: string): Omit<TypedLink, 'probability'>[] {
  const kept = new Set(base.links);
  return realigned.links.map((link) => ({
    ...link,
    types: kept.has(link) ? ((link as Partial<TypedLink>).types ?? [baseType]) : [SUPERVISED],
  }));
}
