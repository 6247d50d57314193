import type { DocumentPair } from '../document/alignment.ts';
import { antecedentsFirst, chainsOf, statedAntecedents } from '../document/antecedents.ts';
import { confidenceField } from '../document/confidence.ts';
import { antecedentsOf } from '../document/coreference.ts';
import type { Document, Entity, Mention, Node } from '../document/model.ts';
import { compareNodes, isEmptyNode } from '../document/node.ts';
import { append } from '../support/collections.ts';
import { appositionMembers, appositionRoot } from './appositions.ts';
import { targetEntities } from './assembly.ts';
import { LinkIndex } from './links.ts';
import { isPlaced, type Origin, type Outcome, type Projected } from './outcome.ts';
import { linkProbability, lossReason } from './paper-method.ts';

/** Algorithm 1 as Treex's `Coref::ProjectLinks` has it. docs/pcedt.md lists where that departs from the paper. */
export function projectByTreex(pair: DocumentPair): Projected {
  const graph = sourceGraph(pair.source);
  const antecedents = (node: Node): readonly Node[] => graph.get(node) ?? [];
  const inTextOrder = [...graph.keys()].sort(compareNodes);
  const sorted = antecedentsFirst(inTextOrder, antecedents);
  const hasCycle = sorted.length < inTextOrder.length;

  const projector = new ChainProjector(new LinkIndex(pair));
  for (const chain of chainsOf(hasCycle ? inTextOrder : sorted, antecedents)) projector.project(chain, antecedents);

  const outcomes = pair.source.entities.flatMap((entity) =>
    entity.mentions.map((mention) => projector.outcomeOf({ source: 0, entity, mention })),
  );
  const originsOf = new Map<Mention, Entity[]>();
  for (const { entity, counterparts } of outcomes.filter(isPlaced)) {
    for (const mention of counterparts) append(originsOf, mention, entity);
  }
  const chains = chainsOf([...projector.mentions.values()], statedAntecedents).map((mentions) => ({
    origins: [...new Set(mentions.flatMap((mention) => originsOf.get(mention) ?? []))],
    mentions,
  }));
  const entities = targetEntities(pair.target, chains, outcomes);
  for (const entity of entities) entity.splitAntecedents = undefined;
  return { target: { ...pair.target, entities }, outcomes };
}

/** Each mention's head with its antecedents. Split antecedents are left out; an apposition stands for its members. */
function sourceGraph(source: Document): Map<Node, Node[]> {
  const graph = new Map<Node, Node[]>();
  for (const entity of source.entities) {
    for (const [position, { head }] of entity.mentions.entries()) {
      const stated = antecedentsOf(entity, position);
      const antecedents = stated.length === 1 ? appositionMembers(source, stated[0].head) : [];
      for (const anaphor of appositionMembers(source, head)) {
        graph.set(anaphor, [...(graph.get(anaphor) ?? []), ...antecedents.filter((node) => node !== anaphor)]);
      }
    }
  }
  return graph;
}

class ChainProjector {
  /** By target node. Two chains that reach one node share its mention, and so merge. */
  readonly mentions = new Map<Node, Mention>();
  /** By source node; the last represents it. */
  private readonly counterparts = new Map<Node, Node[]>();

  constructor(private readonly links: LinkIndex) {}

  project(chain: readonly Node[], antecedentsOf: (node: Node) => readonly Node[]): void {
    const used = new Set<Node>();
    let last: Node | undefined;
    for (const source of chain) {
      const unused = this.links.counterparts(source).filter((node) => !used.has(node));
      const counterparts = [...unused.filter(isEmptyNode), ...unused.filter((node) => !isEmptyNode(node))];
      const representative = counterparts.at(-1);
      if (!representative) continue;
      for (const node of counterparts) {
        used.add(node);
        this.mentionAt(node, linkProbability(this.links, source, node));
      }
      for (const [position, node] of counterparts.slice(1).entries()) this.link(counterparts[position], node);
      const direct = antecedentsOf(source).flatMap((node) => this.counterparts.get(node)?.at(-1) ?? []);
      for (const antecedent of direct.length === 0 && last ? [last] : direct) this.link(representative, antecedent);
      this.counterparts.set(source, counterparts);
      last = representative;
    }
  }

  outcomeOf(origin: Origin): Outcome {
    const { links } = this;
    const { head } = origin.mention;
    const members = appositionMembers(links.pair.source, head).filter((node) => this.counterparts.has(node));
    if (members.length === 0) return { ...origin, reason: lossReason(links, head) };
    const nodes = members.flatMap((node) => this.counterparts.get(node) ?? []);
    const representative = nodes[nodes.length - 1];
    return {
      ...origin,
      reason: isEmptyNode(head) && isEmptyNode(representative) ? 'zero-paired' : 'aligned',
      counterparts: [...new Set(nodes.map((node) => this.mentionAt(node)))],
      confidence: linkProbability(links, members[members.length - 1], representative),
    };
  }

  private link(from: Node, to: Node): void {
    const [anaphor, antecedent] = [this.mentionAt(from), this.mentionAt(to)];
    if (anaphor !== antecedent) anaphor.antecedents = [...new Set([...statedAntecedents(anaphor), antecedent])];
  }

  private mentionAt(node: Node, confidence = 0): Mention {
    const head = appositionRoot(this.links.pair.target, node);
    const mention = this.mentions.get(head) ?? {
      nodes: [head],
      head,
      headOrigin: 'given',
      antecedents: [],
      fields: confidenceField(confidence),
    };
    this.mentions.set(head, mention);
    return mention;
  }
}
