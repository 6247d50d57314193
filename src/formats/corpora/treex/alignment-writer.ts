import type { StoredLink } from '../../../document/deep.ts';
import type { Document, Node } from '../../../document/model.ts';
import { append } from '../../../support/collections.ts';
import type { TreeItem } from '../prague/lists.ts';
import { alignmentLinksOf } from './alignment-links.ts';
import { escapeXml, type NodeEdit, type Patch, treexOriginOf, writePatched } from './patch.ts';

/** Two zones of a Treex file, and all the links that their t-nodes are to have. */
export interface Realignment {
  source: Document;
  target: Document;
  /** Links of words without a t-node are passed over. */
  links: readonly { source: Node; target: Node; types: readonly string[] }[];
}

type Link = Omit<StoredLink, 'layer'>;

/** Copies a Treex file with another alignment of its t-trees. Nodes whose links stay the same are not touched. */
export async function writeTreexAlignment(
  path: string,
  realignments: Iterable<Realignment> | AsyncIterable<Realignment>,
): Promise<void> {
  async function* patches(): AsyncGenerator<Patch> {
    for await (const realignment of realignments) yield patchFor(realignment);
  }
  await writePatched(path, patches());
}

function patchFor({ source, target, links }: Realignment): Patch {
  const [sourceIds, targetIds] = [deepIds(source), deepIds(target)];
  const [onSource, onTarget] = [new Set(storedKeys(source)), new Set(storedKeys(target))];
  // A link stays on its side, and a new one goes to the side that stores most.
  const newOnTarget = onTarget.size > onSource.size;
  const wanted = new Map<string, Link[]>();
  for (const link of links) {
    const [from, to, type] = [link.source.deep?.id, link.target.deep?.id, link.types.join('.')];
    if (from === undefined || to === undefined) continue;
    if (onTarget.has(`${to} ${from}`) || (newOnTarget && !onSource.has(`${from} ${to}`))) {
      append(wanted, to, { from: to, to: from, type });
    } else append(wanted, from, { from, to, type });
  }

  function edit(node: TreeItem): NodeEdit | undefined {
    const opposite = sourceIds.has(node.id) ? targetIds : sourceIds;
    if (!sourceIds.has(node.id) && !targetIds.has(node.id)) return undefined;
    const stored = alignmentLinksOf(node, 'deep');
    const toOtherZones = stored.filter(({ to }) => !opposite.has(to));
    const before = stored.map(linkXml);
    const after = [...toOtherZones, ...(wanted.get(node.id) ?? [])].map(linkXml);
    if (before.toSorted().join() === after.toSorted().join()) return undefined;
    return { removed: ['alignment'], added: after.length > 0 ? ['<alignment>', ...after, '</alignment>'] : [] };
  }
  return { document: source, edit };
}

function deepIds({ sentences }: Document): Set<string> {
  return new Set(sentences.flatMap(({ nodes }) => nodes.flatMap(({ deep }) => deep?.id ?? [])));
}

function storedKeys(document: Document): string[] {
  const links = treexOriginOf(document).bundles.flatMap((bundle) => bundle.links);
  return links.filter(({ layer }) => layer === 'deep').map(({ from, to }) => `${from} ${to}`);
}

function linkXml({ to, type }: Link): string {
  return `  <LM><counterpart.rf>${escapeXml(to)}</counterpart.rf><type>${escapeXml(type)}</type></LM>`;
}
