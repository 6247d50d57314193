import type { Bead, Link } from '../document/alignment.ts';
import type { StoredLink } from '../document/deep.ts';
import type { Document, Node } from '../document/model.ts';

export interface TypedLink extends Link {
  /** Treex's names for what made the link, such as `int`, `gdfa`, `rule-based` or `gold`. */
  types: readonly string[];
  layer?: StoredLink['layer'];
}

/** GIZA++ gives no probabilities. These only rank its links by how far its two directions agreed. */
const TRUST = { both: 1, grown: 0.6, oneWay: 0.3 };
const ONE_WAY_TYPES = ['left', 'right', 'revgdfa'];

/**
 * A Treex file's own alignment of two of its languages, one bead a sentence; none if it has no links between them.
 *
 * By default t-nodes, zeros included, have the links of the t-layer alone, as in Novák (2018): a word link could lead
 * a mention to a function word, which cannot corefer. Function words keep the word links among themselves.
 * With `words`, the links are those of the a-layer.
 */
export function storedAlignment(
  source: Document,
  target: Document,
  layer: StoredLink['layer'] = 'deep',
): Bead[] | undefined {
  const wordLinks = storedLinks(source, target, 'words');
  const deepLinks = storedLinks(source, target, 'deep');
  if (!wordLinks || !deepLinks) return undefined;
  const isStored = (links: readonly TypedLink[][]): boolean => links.some((own) => own.length > 0);
  if (!isStored(wordLinks) && !isStored(deepLinks)) return undefined;
  const followsWords = isStored(wordLinks) && (layer === 'words' || !isStored(deepLinks));
  return wordLinks.map((words, start) => ({
    source: { start, end: start + 1 },
    target: { start, end: start + 1 },
    links: followsWords ? words : [...deepLinks[start], ...words.filter(joinsFunctionWords)],
    alternatives: [],
  }));
}

/** Whether these are a file's own t-links, which already say which zeros have a counterpart. */
export function hasStoredDeepLinks(beads: readonly Bead[]): boolean {
  return beads.some(({ links }) => links.some((link) => 'layer' in link && link.layer === 'deep'));
}

function joinsFunctionWords({ source, target }: Link): boolean {
  return !source.deep && !target.deep;
}

/** Whether the documents are two zones of the same sentences of a Treex file, or of two copies of one. */
function areTreexZones(source: Document, target: Document): boolean {
  if (!source.treex || !target.treex || source.treex.zone === target.treex.zone) return false;
  return source.treex.firstBundle === target.treex.firstBundle && source.sentences.length === target.sentences.length;
}

/** The links of one layer for each sentence pair, whichever side stores them. */
export function storedLinks(source: Document, target: Document, layer: StoredLink['layer']): TypedLink[][] | undefined {
  if (!areTreexZones(source, target)) return undefined;
  return source.sentences.map((_, sentence) => {
    const [sources, targets] = [source, target].map((document) => nodesById(document, sentence, layer));
    const links = new Map<string, TypedLink>();
    const add = (from: string, to: string, type: string): void => {
      const [sourceNode, targetNode] = [sources.get(from), targets.get(to)];
      if (!sourceNode || !targetNode) return;
      const key = `${from} ${to}`;
      const types = [...(links.get(key)?.types ?? []), ...type.split('.')];
      links.set(key, { source: sourceNode, target: targetNode, probability: trustIn(types), types, layer });
    };
    for (const { from, to, type } of linksOn(source, sentence, layer)) add(from, to, type);
    for (const { from, to, type } of linksOn(target, sentence, layer)) add(to, from, type);
    return [...links.values()];
  });
}

function linksOn({ treex }: Document, sentence: number, layer: StoredLink['layer']): StoredLink[] {
  return treex?.bundles[sentence].links.filter((link) => link.layer === layer) ?? [];
}

function nodesById({ sentences, treex }: Document, sentence: number, layer: StoredLink['layer']): Map<string, Node> {
  const { words, nodes } = sentences[sentence];
  if (layer === 'words') return new Map(treex?.bundles[sentence].wordIds.map((id, position) => [id, words[position]]));
  return new Map(nodes.flatMap((node) => (node.deep ? [[node.deep.id, node] as const] : [])));
}

function trustIn(types: readonly string[]): number {
  if (types.some((type) => type !== 'gdfa' && !ONE_WAY_TYPES.includes(type))) return TRUST.both;
  return types.includes('gdfa') ? TRUST.grown : TRUST.oneWay;
}
