import { antecedentsOf } from '../../document/coreference.ts';
import type { Document, Entity, Mention } from '../../document/model.ts';
import type { Reporter } from '../../support/reporter.ts';
import { Dropped } from '../dropped.ts';
import type { Documents } from '../format.ts';
import { COREFERENCE_ELEMENTS, coreferenceLinksOf, GRAMMATICAL } from '../prague/coreference-links.ts';
import type { TreeItem } from '../prague/lists.ts';
import { escapeXml, type NodeEdit, type Patch, writePatched } from './patch.ts';

interface Links {
  antecedents: Set<string>;
  grammatical: boolean;
}

/** Writes each document's coreference into its own zone of the file that it was read from. */
export async function writeTreex(path: string, documents: Documents, reporter: Reporter): Promise<void> {
  const dropped = new Dropped('Treex');
  async function* patches(): AsyncGenerator<Patch> {
    for await (const document of documents) {
      const links = linksByNode(document, dropped);
      yield { document, edit: (node) => editFor(node, links) };
    }
  }
  await writePatched(path, patches());
  dropped.report(reporter);
}

/** The links of every t-node of the document, by its id. */
function linksByNode(document: Document, dropped: Dropped): Map<string, Links> {
  const links = new Map<string, Links>();
  for (const { nodes } of document.sentences) {
    for (const { deep } of nodes) if (deep) links.set(deep.id, { antecedents: new Set(), grammatical: false });
  }
  for (const entity of document.entities) linkEntity(entity, links, dropped);
  return links;
}

/**
 * Several antecedents are read as a split antecedent, which joins nothing. So within its entity a t-node gets one
 * link, and the links form one tree, which closes over any mention that is left out.
 */
function linkEntity(entity: Entity, links: ReadonlyMap<string, Links>, dropped: Dropped): void {
  const members = new Set(entity.mentions);
  const linked = new Map<string, string>();
  const roots = new Map<string, string[]>();
  const rootOf = (id: string): string => {
    let root = id;
    for (let next = linked.get(root); next !== undefined; next = linked.get(root)) root = next;
    // A shortcut, so that a long chain is not walked again.
    if (root !== id) linked.set(id, root);
    return root;
  };
  const link = (id: string, antecedent: string): void => {
    links.get(id)?.antecedents.add(antecedent);
    linked.set(id, rootOf(antecedent));
    roots.delete(id);
  };
  for (const [position, mention] of entity.mentions.entries()) {
    const id = deepId(mention);
    const own = id === undefined ? undefined : links.get(id);
    if (id === undefined || !own) {
      dropped.add('mention without a t-node', 'mentions without a t-node');
      continue;
    }
    own.grammatical ||= mention.fields?.other === GRAMMATICAL;
    if (linked.has(id)) continue;
    const antecedents = antecedentsOf(entity, position);
    const idsOf = (inside: boolean): string[] =>
      antecedents.flatMap((antecedent) => (members.has(antecedent) === inside ? (deepId(antecedent) ?? []) : []));
    const antecedent = idsOf(true).findLast((other) => rootOf(other) !== id);
    if (antecedent === undefined) roots.set(id, idsOf(false));
    else link(id, antecedent);
  }
  const ids = entity.mentions.flatMap((mention) => deepId(mention) ?? []);
  const [first] = roots;
  if (!first) return;
  for (const part of first[1]) if (part !== first[0]) links.get(first[0])?.antecedents.add(part);
  let previous = first[0];
  for (const id of ids) {
    if (id !== first[0] && roots.has(id)) link(id, previous);
    if (rootOf(id) === first[0]) previous = id;
  }
}

/** The head's t-node or, where the head is a function word, the first one in the span that nothing in it governs. */
function deepId({ head, nodes }: Mention): string | undefined {
  if (head.deep) return head.deep.id;
  const inside = new Set(nodes.flatMap(({ deep }) => deep?.id ?? []));
  return nodes.find(({ deep }) => deep && !inside.has(deep.parent ?? ''))?.deep?.id;
}

function editFor({ id, element }: TreeItem, links: ReadonlyMap<string, Links>): NodeEdit | undefined {
  const wanted = links.get(id);
  if (!wanted) return undefined;
  const stored = coreferenceLinksOf(element);
  const read = new Set(stored.antecedents.map((link) => link.id).filter((other) => other !== id && links.has(other)));
  const ids = [...wanted.antecedents];
  const isSame = ids.length === read.size && ids.every((other) => read.has(other));
  if (isSame && (ids.length === 0 || stored.grammatical === wanted.grammatical)) return undefined;
  const name = wanted.grammatical ? 'coref_gram.rf' : 'coref_text.rf';
  const items = ids.length === 1 ? escapeXml(ids[0]) : ids.map((other) => `<LM>${escapeXml(other)}</LM>`).join('');
  return { removed: COREFERENCE_ELEMENTS, added: ids.length > 0 ? [`<${name}>${items}</${name}>`] : [] };
}
