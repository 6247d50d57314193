import { childNamed, childText, type XmlElement } from '../../syntax/xml.ts';

/** The items of a PML list. They are `<LM>` elements, but a list of one may be the item itself. */
export function itemsOf(list: XmlElement | undefined): XmlElement[] {
  if (!list) return [];
  if (list.children[0]?.name === 'LM') return list.children;
  return list.children.length > 0 || list.text || list.attributes.id ? [list] : [];
}

export function listNamed(element: XmlElement | undefined, name: string): XmlElement[] {
  return itemsOf(childNamed(element, name));
}

/** The id that a reference names, without the file prefix of `a#x`. */
export function referredId({ text }: XmlElement): string {
  return text.slice(text.indexOf('#') + 1);
}

export function hasFlag(element: XmlElement | undefined, name: string): boolean {
  return !['', '0'].includes(childText(element, name));
}

export interface TreeItem {
  id: string;
  element: XmlElement;
  /** Absent under the root. */
  parent?: TreeItem;
  children: TreeItem[];
}

/** The nodes below a root, parents before their children. */
export function nodesOf(root: XmlElement | undefined): TreeItem[] {
  const below = (element: XmlElement | undefined, parent?: TreeItem): TreeItem[] =>
    listNamed(element, 'children').map((child) => ({
      id: child.attributes.id ?? '',
      element: child,
      parent,
      children: [],
    }));
  const nodes = below(root);
  for (const node of nodes) {
    node.children = below(node.element, node);
    for (const child of node.children) nodes.push(child);
  }
  return nodes;
}
