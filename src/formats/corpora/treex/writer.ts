import { antecedentsOf } from '../../../document/coreference.ts';
import type { Document, Entity, Mention } from '../../../document/model.ts';
import type { Reporter } from '../../../support/reporter.ts';
import { Dropped } from '../files/dropped.ts';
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
 * link, and only the first without any may lead out of it. The chain closes over a mention that is left out.
 */
function linkEntity(entity: Entity, links: ReadonlyMap<string, Links>, dropped: Dropped): void {
  const members = new Set(entity.mentions);
  const forest = new LinkForest();
  const outside = new Map<string, string[]>();
  for (const [position, mention] of entity.mentions.entries()) {
    const id = deepId(mention) ?? '';
    const own = links.get(id);
    if (!own) {
      dropped.add('mention without a t-node', 'mentions without a t-node');
      continue;
    }
    own.grammatical ||= mention.fields?.other === GRAMMATICAL;
    const idsOf = (inside: boolean): string[] =>
      antecedentsOf(entity, position).flatMap((other) => (members.has(other) === inside ? (deepId(other) ?? []) : []));
    outside.set(id, idsOf(false));
    for (const antecedent of idsOf(true).reverse()) forest.link(id, antecedent);
  }
  const ids = [...outside.keys()];
  const root = ids.find((id) => !forest.antecedents.has(id));
  if (root === undefined) return;
  let previous = root;
  for (const id of ids) {
    forest.link(id, previous);
    if (forest.rootOf(id) === root) previous = id;
  }
  for (const [id, antecedent] of forest.antecedents) links.get(id)?.antecedents.add(antecedent);
  for (const part of outside.get(root) ?? []) if (part !== root) links.get(root)?.antecedents.add(part);
}

/** Links between t-nodes: at most one from each, and no cycle. */
class LinkForest {
  readonly antecedents = new Map<string, string>();
  /** Leads towards the root in longer steps, so that a long chain is not walked again. */
  private readonly shortcuts = new Map<string, string>();

  rootOf(id: string): string {
    let root = id;
    for (let next = this.shortcuts.get(root); next !== undefined; next = this.shortcuts.get(root)) root = next;
    if (root !== id) this.shortcuts.set(id, root);
    return root;
  }

  /** Does nothing if the t-node has its link already, or this one would close a cycle. */
  link(id: string, antecedent: string): void {
    if (this.antecedents.has(id) || this.rootOf(antecedent) === id) return;
    this.antecedents.set(id, antecedent);
    this.shortcuts.set(id, this.rootOf(antecedent));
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
