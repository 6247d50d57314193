import type { Document, Entity, Mention, Node } from '../document/model.ts';
import { compareNodes, enhancedDependencies, isEmptyNode, nodeId } from '../document/node.ts';
import { append } from '../support/collections.ts';

/** For each word of a response, the key's word that it is or, if the two are split otherwise, those that it touches. */
export type KeyWords = ReadonlyMap<Node, readonly Node[]>;

/**
 * The annotation of some response documents on the words and sentences of one key document. What lies outside it is
 * left out. A mention may run over the key's sentence breaks, and then matches none of the key's.
 */
export function onKeyWords(key: Document, responses: readonly Document[], keyWords: KeyWords): Document {
  const places = new Map([...keyWords, ...movedEmptyNodes(responses, keyWords)]);
  const moved = new Map<Mention, Mention>();
  const entities: Entity[] = [];
  for (const { id, type, mentions } of responses.flatMap((response) => response.entities)) {
    const copies = mentions.flatMap((mention) => {
      const head = places.get(mention.head)?.[0];
      if (!head) return [];
      const nodes = [...new Set(mention.nodes.flatMap((node) => places.get(node) ?? []))].sort(compareNodes);
      const copy = { ...mention, nodes, head };
      moved.set(mention, copy);
      return copy;
    });
    if (copies.length > 0) entities.push({ id, type, mentions: copies });
  }
  for (const copy of moved.values()) {
    copy.antecedents = copy.antecedents?.flatMap((antecedent) => moved.get(antecedent) ?? []);
  }
  const { id, index, sentences } = key;
  return { id, index, file: responses[0].file, sentences, entities };
}

/** Each empty node stays beside its neighbour, and keeps its governors, under the numbers of the key's sentence. */
function movedEmptyNodes(responses: readonly Document[], keyWords: KeyWords): Map<Node, Node[]> {
  const moved = new Map<Node, Node[]>();
  const neighbours = new Map<string, Node[]>();
  for (const { words, nodes } of responses.flatMap(({ sentences }) => sentences)) {
    if (nodes.length === words.length) continue;
    const keyWordAt = (ord: number): Node | undefined => keyWords.get(words[ord - 1])?.[0];
    const copies = new Map<string, Node>();
    for (const node of nodes.filter(isEmptyNode)) {
      const [before, after] = [keyWords.get(words[node.ord - 1])?.at(-1), keyWordAt(node.ord + 1)];
      const governor = keyWordAt(Number(enhancedDependencies(node)[0]?.parent));
      // At one of the key's sentence breaks, it goes with its governor.
      const leansForward =
        after && (!before || (before.sentence !== after.sentence && governor?.sentence === after.sentence));
      const place = leansForward ? { sentence: after.sentence, ord: after.ord - 1 } : before;
      if (!place) continue;
      const { sentence, ord } = place;
      const emptyOrd = (neighbours.get(`${sentence} ${ord}`)?.length ?? 0) + 1;
      const copy = { ...node, sentence, ord, emptyOrd };
      append(neighbours, `${sentence} ${ord}`, copy);
      copies.set(nodeId(node), copy);
      moved.set(node, [copy]);
    }
    for (const copy of copies.values()) {
      const edges = enhancedDependencies(copy).flatMap(({ parent, relation }) => {
        const governor = copies.get(parent) ?? keyWordAt(Number(parent));
        if (parent === '0') return `0:${relation}`;
        return governor?.sentence === copy.sentence ? `${nodeId(governor)}:${relation}` : [];
      });
      copy.deps = edges.join('|') || '_';
    }
  }
  return moved;
}
