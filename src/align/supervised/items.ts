import type { SentenceRange } from '../../document/alignment.ts';
import type { Document, Node, Sentence } from '../../document/model.ts';
import { attribute, hasFeature, isEmptyNode } from '../../document/node.ts';
import { parentOf, relationOf } from '../../document/tree.ts';
import type { Language, Pronoun } from '../../languages/language.ts';
import { languageOf, listedForm } from '../../languages/registry.ts';
import { classesOf, isPunctuation, isTagged, readingsOf } from '../../languages/word-kind.ts';

/** What gold links join: words, as in a Pharaoh file, or tectogrammatical nodes, zeros included. */
export type Layer = 'words' | 'deep';

/** Unlisted words up to this length are mostly function words. */
const SHORT_WORD = 3;

/** A node as the ranker sees it, the same whether a deep layer, a tree or only word lists describe it. */
export interface Item {
  node: Node;
  /** Its place among the items of its side. */
  position: number;
  /** The ranker chooses its counterpart. */
  ranked: boolean;
  /** The form in lower case; a zero's lemma. */
  word: string;
  /** The deep lemma, else the lemma, else the word. */
  lemma: string;
  /** A kind of pronoun, a closed class, a tag, or a guess from the spelling. */
  kind: string;
  readings: readonly Pronoun[];
  /** The functor or the relation. This and the rest are empty where nothing states them. */
  role: string;
  tag: string;
  gender: string;
  number: string;
  parents: Item[];
  children: Item[];
  /** The items opposite that the base alignment links it with, and those that it found possible. */
  linked: Item[];
  probabilities: Map<Item, number>;
}

/** The nodes of a bead's side that can be counterparts. */
export function itemsIn(document: Document, { start, end }: SentenceRange, layer: Layer): Item[] {
  const language = languageOf(document.language);
  const items: Item[] = [];
  for (const sentence of document.sentences.slice(start, end)) {
    const isDeep = layer === 'deep' && sentence.nodes.some(({ deep }) => deep);
    const nodes = layer === 'words' ? sentence.words : sentence.nodes.filter(({ deep }) => deep || !isDeep);
    const own = nodes.map((node, index) => describe(node, items.length + index, language, isDeep));
    connect(own, sentence, isDeep);
    for (const item of own) items.push(item);
  }
  return items;
}

function describe(node: Node, position: number, language: Language | undefined, isDeep: boolean): Item {
  const { deep } = node;
  const readings = readingsOf(language, node);
  const word = isEmptyNode(node) ? node.lemma : listedForm(node.form);
  return {
    node,
    position,
    ranked: isDeep
      ? isRankedDeepNode(node)
      : isEmptyNode(node) || (readings.length > 0 && !mayBeArticle(language, node)),
    word,
    lemma: deep?.lemma ?? (node.lemma === '_' ? word : node.lemma),
    kind: kindOf(node, readings, language),
    readings,
    role: deep?.functor ?? '',
    tag: isTagged(node) ? `${node.upos}:${node.xpos.slice(0, 2)}` : '',
    gender: deep?.grammatemes.gender ?? attribute(node.feats, 'Gender') ?? '',
    number: deep?.grammatemes.number ?? attribute(node.feats, 'Number') ?? '',
    parents: [],
    children: [],
    linked: [],
    probabilities: new Map(),
  };
}

/** The nodes that Novák realigns: third-person pronouns, overt or not, relatives, and zeros of non-finite clauses. */
function isRankedDeepNode(node: Node): boolean {
  if (node.deep?.lemma === '#PersPron') return !['1', '2'].includes(node.deep.grammatemes.person);
  return node.deep?.lemma === '#Cor' || hasFeature(node, 'PronType', 'Rel');
}

function mayBeArticle(language: Language | undefined, node: Node): boolean {
  return classesOf(language, node).includes('article');
}

function kindOf(node: Node, readings: readonly Pronoun[], language: Language | undefined): string {
  if (isEmptyNode(node)) return `zero:${node.upos}`;
  if (isPunctuation(node)) return 'punctuation';
  if (mayBeArticle(language, node)) return 'article';
  if (readings.length > 0) return readings[0].subject && readings[0].kind === 'personal' ? 'subject' : readings[0].kind;
  const [closedClass] = classesOf(language, node);
  if (closedClass) return closedClass;
  if (isTagged(node)) return node.upos;
  return node.form.length <= SHORT_WORD ? 'short' : 'long';
}

function connect(items: readonly Item[], sentence: Sentence, isDeep: boolean): void {
  const byKey = new Map(items.map((item) => [isDeep ? item.node.deep?.id : item.node, item]));
  for (const item of items) {
    const keys = isDeep ? (item.node.deep?.effectiveParents ?? []) : [parentOf(sentence, item.node)];
    item.parents = keys.flatMap((key) => byKey.get(key) ?? []);
    for (const parent of item.parents) parent.children.push(item);
    if (sentence.syntax !== 'placeholder' || isEmptyNode(item.node)) item.role ||= relationOf(item.node);
  }
}
