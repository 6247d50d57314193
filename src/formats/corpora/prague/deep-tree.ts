import type { DeepLayer } from '../../../document/deep.ts';
import type { Node } from '../../../document/model.ts';
import type { Faults } from '../../syntax/faults.ts';
import { childNamed, childText, type XmlElement } from '../../syntax/xml.ts';
import { hasFlag, listNamed, nodesOf, referredId, type TreeItem } from './lists.ts';
import { orderOf, type Surface } from './words.ts';

/** A tectogrammatical node, tied to the words of its sentence. */
export interface DeepNode {
  layer: DeepLayer;
  element: XmlElement;
  order: number;
  parent?: DeepNode;
  children: DeepNode[];
  /** Its own content word. A generated node has none, even where it copies one. */
  word?: Node;
  /** The content word that a generated node repeats. */
  copied?: Node;
  /** Its function words. A word that several nodes claim goes to the first. */
  auxiliaries: Node[];
}

const NAMED_EXPRESSIONS = ['person', 'institution', 'location', 'object'];

/**
 * The nodes of a t-tree, parents first. References to words outside the sentence, which ellipsis makes, go to
 * `elsewhere`.
 */
export function readDeepTree(
  tree: XmlElement,
  surface: Surface,
  elsewhere: (reference: XmlElement) => void,
  faults: Faults,
): DeepNode[] {
  const wordsById = new Map(surface.items.map(({ id }, position) => [id, surface.words[position]]));
  const wordsAt = (element: XmlElement, name: string): Node[] =>
    listNamed(childNamed(element, 'a'), name).flatMap((reference) => {
      const word = wordsById.get(referredId(reference));
      if (!word) elsewhere(reference);
      return word ?? [];
    });
  const namedIds = namedExpressionIds(tree);
  const taken = new Set<Node>();
  const take = (word: Node): boolean => !taken.has(word) && Boolean(taken.add(word));
  const nodes = new Map<TreeItem | undefined, DeepNode>();
  for (const item of nodesOf(tree)) {
    const { id, element } = item;
    if (!id) throw faults.error(element.line, 'a t-node has no id', 'give it an id attribute');
    const [lexical] = wordsAt(element, 'lex.rf');
    const word = lexical && !hasFlag(element, 'is_generated') && take(lexical) ? lexical : undefined;
    const layer = layerOf(item, namedIds.has(id) || surface.names.has(lexical));
    const parent = nodes.get(item.parent);
    const order = orderOf(item, faults);
    const node = { layer, element, order, parent, children: [], word, copied: lexical, auxiliaries: [] };
    parent?.children.push(node);
    nodes.set(item, node);
  }
  for (const node of nodes.values()) {
    const auxiliaries = wordsAt(node.element, 'aux.rf');
    if (node.word || !node.copied) node.auxiliaries = auxiliaries.filter(take);
  }
  return [...nodes.values()];
}

/** PDT-C lists names among the multiword expressions of the root. */
function namedExpressionIds(tree: XmlElement): Set<string> {
  const names = listNamed(tree, 'mwes').filter((entry) => NAMED_EXPRESSIONS.includes(childText(entry, 'type')));
  return new Set(names.flatMap((name) => listNamed(name, 'tnode.rfs').map(referredId)));
}

function layerOf(item: TreeItem, name: boolean): DeepLayer {
  const { id, element, parent } = item;
  const grammatemes: Record<string, string> = {};
  for (const value of childNamed(element, 'gram')?.children ?? []) grammatemes[value.name] = firstAlternative(value);
  return {
    id,
    parent: parent?.id,
    effectiveParents: effectiveParents(item).map((governor) => governor.id),
    lemma: childText(element, 't_lemma'),
    functor: firstAlternative(childNamed(element, 'functor')),
    formeme: childText(element, 'formeme'),
    grammatemes,
    member: hasFlag(element, 'is_member'),
    name: name || hasFlag(element, 'is_name') || hasFlag(element, 'is_name_of_person'),
  };
}

/** Where annotators could not decide, a value is a list of `<AM>` elements. */
function firstAlternative(value: XmlElement | undefined): string {
  return (value?.children[0] ?? value)?.text ?? '';
}

function effectiveParents(item: TreeItem): TreeItem[] {
  let top = item;
  while (top.parent && hasFlag(top.element, 'is_member')) top = top.parent;
  return top.parent ? withoutCoordinations(top.parent) : [];
}

function withoutCoordinations(item: TreeItem): TreeItem[] {
  if (childText(item.element, 'nodetype') !== 'coap') return [item];
  const members = item.children.filter(({ element }) => hasFlag(element, 'is_member'));
  return members.length > 0 ? members.flatMap(withoutCoordinations) : [item];
}
