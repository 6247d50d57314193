import type { DeepLayer } from '../../../document/deep.ts';
import type { Node } from '../../../document/model.ts';
import { compareNodes, createNode, hasFeature, nodeId } from '../../../document/node.ts';
import { attributeColumn, columnText, type Features, withoutSpaces } from '../annotation/columns.ts';
import type { DeepNode } from './deep-tree.ts';

const GENDERS = new Map<string, Features>([
  ['anim', { Gender: 'Masc', Animacy: 'Anim' }],
  ['inan', { Gender: 'Masc', Animacy: 'Inan' }],
  ['fem', { Gender: 'Fem' }],
  ['neut', { Gender: 'Neut' }],
]);
const NUMBERS = new Map([
  ['sg', 'Sing'],
  ['pl', 'Plur'],
]);
const PRONOUNS = ['#PersPron', '#Cor', '#QCor', '#Rcp', '#Gen', '#Unsp', '#Benef'];
const PARTS_OF_SPEECH = new Map([
  ['#EmpVerb', 'VERB'],
  ['#EmpNoun', 'NOUN'],
  ['#Neg', 'PART'],
]);
const OBJECTS = new Map([
  ['PAT', 'obj'],
  ['ADDR', 'iobj'],
]);

/** A gap between words, and a side of it: an empty node stays next to the word that it was placed by. */
interface Place {
  wordsBefore: number;
  leansForward: boolean;
}

interface Governor {
  node: Node;
  auxiliaries: readonly Node[];
}

/** The node for each t-node: its word, or a new empty node. Each gets its `deep` layer. */
export function nodesForDeepTree(tree: readonly DeepNode[], sentence: number): Map<DeepNode, Node> {
  const nodes = new Map<DeepNode, Node>();
  const places = new Map<DeepNode, Place>();
  for (const deep of tree) {
    if (deep.word) nodes.set(deep, Object.assign(deep.word, { deep: deep.layer }));
    else places.set(deep, placeOf(deep, places));
  }
  const ordered = [...places].sort(
    ([a, here], [b, there]) =>
      here.wordsBefore - there.wordsBefore ||
      Number(here.leansForward) - Number(there.leansForward) ||
      a.order - b.order,
  );
  let previous: Node | undefined;
  for (const [deep, { wordsBefore: ord }] of ordered) {
    const emptyOrd = previous?.ord === ord ? previous.emptyOrd + 1 : 1;
    previous = createNode({ sentence, ord, emptyOrd, ...columnsOf(deep), deep: deep.layer });
    nodes.set(deep, previous);
  }
  const byId = new Map([...nodes].map(([{ layer, auxiliaries }, node]) => [layer.id, { node, auxiliaries }]));
  for (const [{ word, layer }, node] of nodes) if (!word) node.deps = dependencies(layer, byId);
  return nodes;
}

/** Before the words that it governs or, if there are none, beside its parent. So no phrase is cut in two. */
function placeOf(deep: DeepNode, places: ReadonlyMap<DeepNode, Place>): Place {
  const first = firstWordUnder(deep);
  if (first < Infinity) return { wordsBefore: first - 1, leansForward: true };
  const { parent } = deep;
  if (!parent?.word) return (parent && places.get(parent)) ?? { wordsBefore: 0, leansForward: false };
  const leansForward = deep.order < parent.order;
  return { wordsBefore: leansForward ? parent.word.ord - 1 : parent.word.ord, leansForward };
}

function firstWordUnder({ word, children }: DeepNode): number {
  return children.reduce((first, child) => Math.min(first, firstWordUnder(child)), word?.ord ?? Infinity);
}

function columnsOf({ layer, copied }: DeepNode): Partial<Node> {
  const { gender, number, person = '' } = layer.grammatemes;
  const isPronoun = PRONOUNS.includes(layer.lemma);
  const features: Features = {
    ...GENDERS.get(gender),
    Number: NUMBERS.get(number),
    Person: /^[123]$/.test(person) ? person : undefined,
    PronType: layer.lemma === '#PersPron' ? 'Prs' : undefined,
  };
  return {
    form: copied?.form ?? '_',
    lemma: columnText(layer.lemma),
    upos: isPronoun ? 'PRON' : (PARTS_OF_SPEECH.get(layer.lemma) ?? copied?.upos ?? 'X'),
    feats: attributeColumn(features),
    misc: attributeColumn({ Functor: layer.functor && withoutSpaces(layer.functor.replaceAll('|', ',')) }),
  };
}

function dependencies(layer: DeepLayer, byId: ReadonlyMap<string, Governor>): string {
  const edges = [...new Set(layer.effectiveParents.flatMap((id) => byId.get(id) ?? []))].map((governor) => {
    const name = relation(layer, governor.node);
    return { name, parent: name.startsWith('nsubj') ? subjectBearer(governor) : governor.node };
  });
  edges.sort((a, b) => compareNodes(a.parent, b.parent));
  return [...new Set(edges.map(({ parent, name }) => `${nodeId(parent)}:${name}`))].join('|') || '0:root';
}

/** "Must go" is one t-node, whose word is "go". In UD the modal verb has the subject, and a zero follows that. */
function subjectBearer({ node, auxiliaries }: Governor): Node {
  return (node.deprel === 'xcomp' && auxiliaries.find(({ ord }) => ord === node.parent)) || node;
}

function relation({ lemma, functor, formeme }: DeepLayer, governor: Node): string {
  const underVerb = governor.upos === 'VERB' || governor.upos === 'AUX';
  if (lemma === '#Cor' || (lemma === '#PersPron' && underVerb && (functor === 'ACT' || formeme === 'drop'))) {
    return functor !== 'ACT' && hasFeature(governor, 'VerbForm', 'Part') ? 'nsubj:pass' : 'nsubj';
  }
  return (underVerb && OBJECTS.get(functor)) || 'dep';
}
