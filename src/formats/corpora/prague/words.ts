import type { Node } from '../../../document/model.ts';
import { createNode } from '../../../document/node.ts';
import type { Faults } from '../../syntax/faults.ts';
import { childText, type XmlElement } from '../../syntax/xml.ts';
import { columnText, withoutSpaces } from '../annotation/columns.ts';
import { fromPennTag } from '../annotation/penn-tags.ts';
import { fromCzechTag, hasNameSuffix, isCzechTag } from './czech-tags.ts';
import { type AnalyticalNode, attachWords } from './dependencies.ts';
import { hasFlag, nodesOf, type TreeItem } from './lists.ts';

/** What Treex keeps on an a-node, and PDT in the two layers below it. */
export interface Morphology {
  form: string;
  lemma: string;
  tag: string;
  noSpaceAfter: boolean;
}

/** The words of an a-tree, in order. */
export interface Surface {
  words: Node[];
  /** The a-node of each word. */
  items: TreeItem[];
  /** The words whose lemma or tag marks a name. */
  names: Set<Node>;
}

export function readSurface(
  tree: XmlElement,
  sentence: number,
  morphologyOf: (node: XmlElement) => Morphology,
  faults: Faults,
): Surface {
  const items = nodesOf(tree)
    .map((item) => ({ item, ord: orderOf(item, faults) }))
    .sort((a, b) => a.ord - b.ord)
    .map(({ item }) => item);
  faults.checkSentenceLength(items.length, tree.line);
  const names = new Set<Node>();
  const analytical = new Map<TreeItem | undefined, AnalyticalNode>();
  for (const [position, item] of items.entries()) {
    const morphology = morphologyOf(item.element);
    const word = createWord(sentence, position + 1, morphology);
    if (hasNameSuffix(morphology.lemma) || word.upos === 'PROPN') names.add(word);
    if (word.xpos === 'IN' && word.lemma === 'that' && item.children.length === 0) {
      Object.assign(word, { upos: 'PRON', feats: 'PronType=Rel' });
    }
    const afun = childText(item.element, 'afun');
    analytical.set(item, { word, afun, member: hasFlag(item.element, 'is_member'), children: [] });
  }
  const roots: AnalyticalNode[] = [];
  for (const [item, node] of analytical) (analytical.get(item?.parent)?.children ?? roots).push(node);
  attachWords(roots);
  return { words: [...analytical.values()].map(({ word }) => word), items, names };
}

export function orderOf({ id, element }: TreeItem, faults: Faults): number {
  const stated = childText(element, 'ord') || childText(element, 'deepord');
  if (/^\d+(\.\d+)?$/.test(stated)) return Number(stated);
  throw faults.error(element.line, `node ${id} has no number for its place in the sentence`, 'give it an <ord>');
}

function createWord(sentence: number, ord: number, { form, lemma, tag, noSpaceAfter }: Morphology): Node {
  const tagged = isCzechTag(tag) ? fromCzechTag(tag, lemma) : { lemma, ...fromPennTag(tag, form) };
  return createNode({
    sentence,
    ord,
    form: columnText(form),
    lemma: columnText(tagged.lemma),
    upos: tagged.upos,
    xpos: withoutSpaces(tag),
    feats: tagged.feats,
    misc: noSpaceAfter ? 'SpaceAfter=No' : '_',
  });
}
