import { entitiesFromAntecedents, mentionOnCycle } from '../../../document/antecedents.ts';
import type { Entity, Mention, Node, Sentence } from '../../../document/model.ts';
import { compareNodes, isEmptyNode } from '../../../document/node.ts';
import type { Faults } from '../../syntax/faults.ts';
import type { XmlElement } from '../../syntax/xml.ts';
import { type CoreferenceLinks, coreferenceLinksOf, GRAMMATICAL, type Reference } from './coreference-links.ts';
import { type DeepNode, readDeepTree } from './deep-tree.ts';
import { nodesForDeepTree } from './empty-nodes.ts';
import { spanOf } from './spans.ts';
import type { Surface } from './words.ts';

interface Head {
  deep: DeepNode;
  node: Node;
  /** The nodes of its whole t-tree. */
  tree: ReadonlyMap<DeepNode, Node>;
}

/** Stands in for a node's XML once that is read, so that a long document does not hold it all. */
const NO_ELEMENT: XmlElement = { name: '', attributes: {}, children: [], text: '', line: 0, opened: 0, closed: 0 };

/** Builds one document from its a-trees and t-trees. */
export class PragueBuilder {
  readonly sentences: Sentence[] = [];
  private readonly heads = new Map<string, Head>();
  private readonly links = new Map<Head, CoreferenceLinks>();
  private wordCount = 0;

  constructor(private readonly faults: Faults) {}

  /** `elsewhere` is told of each reference to a word that is not in this sentence. */
  addSentence(
    { id, line }: Reference,
    surface: Surface,
    deepTree: XmlElement | undefined,
    elsewhere: (reference: XmlElement) => void,
  ): void {
    const { words } = surface;
    const deepNodes = deepTree ? readDeepTree(deepTree, surface, elsewhere, this.faults) : [];
    const tree = nodesForDeepTree(deepNodes, this.sentences.length);
    for (const [deep, node] of tree) this.addHead({ deep, node, tree });
    const nodes = [...words, ...[...tree.values()].filter(isEmptyNode)].sort(compareNodes);
    const parsed = words.length === 1 || surface.items.some(({ parent }) => parent);
    const syntax = parsed ? 'given' : 'placeholder';
    this.sentences.push({ id, words, nodes, multiwordTokens: [], syntax, comments: [], line });
    this.wordCount += words.length;
    this.faults.checkDocumentSize(this.wordCount, line);
  }

  private addHead(head: Head): void {
    const { layer, element } = head.deep;
    if (this.heads.has(layer.id)) {
      throw this.faults.error(element.line, `two nodes have the id ${layer.id}`, 'give each node its own id');
    }
    this.heads.set(layer.id, head);
    const links = coreferenceLinksOf(element);
    if (links.antecedents.length > 0) this.links.set(head, links);
    head.deep.element = NO_ELEMENT;
  }

  /** `outside` is told of each antecedent that is no t-node of this document; its link is left out. */
  entities(index: number, outside: (reference: Reference) => void): Entity[] {
    const mentions = new Map<Head, Mention>();
    const mentionAt = (head: Head): Mention => {
      const mention = mentions.get(head) ?? this.createMention(head);
      mentions.set(head, mention);
      return mention;
    };
    const lines = new Map<Mention, number>();
    for (const [head, { antecedents, grammatical }] of this.links) {
      const found = new Set<Head>();
      for (const reference of antecedents) {
        const antecedent = this.heads.get(reference.id);
        if (antecedent === head)
          this.faults.warn(reference.line, `${reference.id} is its own antecedent, a cycle that is left out`);
        else if (antecedent) found.add(antecedent);
        else outside(reference);
      }
      if (found.size === 0) continue;
      const mention = mentionAt(head);
      mention.antecedents = [...found].map(mentionAt);
      if (grammatical) mention.fields = { other: GRAMMATICAL };
      lines.set(mention, antecedents[0].line);
    }
    const looped = mentionOnCycle([...mentions.values()]);
    if (looped) {
      const cause = `the coreference links from ${looped.head.deep?.id} form a cycle; its nodes are read as one entity`;
      this.faults.warn(lines.get(looped) ?? 0, cause);
    }
    return entitiesFromAntecedents({ index }, [...mentions.values()]);
  }

  private createMention({ deep, node, tree }: Head): Mention {
    const nodes = spanOf(deep, tree, this.sentences[node.sentence].words);
    return { nodes, head: node, headOrigin: 'given', antecedents: [] };
  }
}
