import type { Document, Node } from '../../document/model.ts';
import { attribute, compareNodes, createNode, isEmptyNode } from '../../document/node.ts';
import { groupBy } from '../../support/collections.ts';

/** Makes the empty nodes of one target document; several mentions that ask for the same one get the same. */
export class ZeroFactory {
  private readonly made = new Map<string, Node>();
  private readonly lastEmptyOrd = new Map<string, number>();

  constructor(private readonly target: Document) {}

  /** An empty pronoun just before its governor. */
  zero(governor: Node, relation: string, original: Node): Node {
    const { sentence } = governor;
    const deps = `${governor.ord}:${relation}`;
    // A multiword token stays whole.
    const token = this.target.sentences[sentence].multiwordTokens.find(
      ({ first, last }) => first <= governor.ord && governor.ord <= last,
    );
    const ord = (token?.first ?? governor.ord) - 1;
    let zero = this.made.get(`${sentence} ${deps}`);
    if (!zero) {
      zero = createNode({
        sentence,
        ord,
        emptyOrd: this.nextEmptyOrd(sentence, ord),
        upos: 'PRON',
        feats: pronounFeatures(original),
        deps,
      });
      this.made.set(`${sentence} ${deps}`, zero);
    }
    return zero;
  }

  isNew(node: Node): boolean {
    return isEmptyNode(node) && this.made.get(`${node.sentence} ${node.deps}`) === node;
  }

  private nextEmptyOrd(sentence: number, ord: number): number {
    const place = `${sentence} ${ord}`;
    const last =
      this.lastEmptyOrd.get(place) ??
      this.target.sentences[sentence].nodes.findLast((node) => node.ord === ord)?.emptyOrd ??
      0;
    this.lastEmptyOrd.set(place, last + 1);
    return last + 1;
  }
}

/** Person and number carry across languages; gender does not. */
function pronounFeatures({ feats }: Node): string {
  const kept = ['Number', 'Person'].flatMap((key) =>
    attribute(feats, key) ? [`${key}=${attribute(feats, key)}`] : [],
  );
  return [...kept, 'PronType=Prs'].join('|');
}

/** The document with these new empty nodes in their sentences. */
export function withEmptyNodes(document: Document, added: readonly Node[]): Document {
  const bySentence = groupBy(added, (node) => node.sentence);
  const sentences = document.sentences.map((sentence, index) => {
    const here = bySentence.get(index);
    return here ? { ...sentence, nodes: [...sentence.nodes, ...here].sort(compareNodes) } : sentence;
  });
  return { ...document, sentences };
}
