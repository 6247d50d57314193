import type { Entity, Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import type { MentionCandidate, Resolution } from '../../document/resolution.ts';
import { parentOf } from '../../document/tree.ts';
import { append, increment } from '../../support/collections.ts';
import type { LinkIndex } from '../links.ts';

interface ResolvedSpan {
  last: number;
  /** The probability that these very words are a mention with this head. */
  probability: number;
}

/** How the resolver's links between a word and others stand to one source entity. Each is from 0 to 1. */
export interface ChainSupport {
  /** Its antecedent is aligned with a mention of the entity. */
  backward: number;
  /** It is the antecedent of a word that is. */
  forward: number;
  /** Its antecedent is aligned with a mention of another entity. */
  against: number;
}

const AGREEMENT = 0.3;

/** The target's own resolution, looked up by word. */
export class ResolverIndex {
  private readonly spansByFirst = new Map<string, ResolvedSpan[]>();
  private readonly anaphors = new Map<MentionCandidate, { head: Node; probability: number }[]>();
  private readonly sourceEntityAt = new Map<Node, Entity>();

  private readonly byHead = new Map<Node, MentionCandidate>();
  private readonly zeros = new Map<Node | undefined, MentionCandidate>();

  constructor(resolution: Resolution, links: LinkIndex) {
    for (const candidate of resolution.candidates.values()) {
      const { head } = candidate.mention;
      if (isEmptyNode(head)) this.zeros.set(parentOf(links.pair.target.sentences[head.sentence], head), candidate);
      if (candidate.confidence > (this.byHead.get(head)?.confidence ?? 0)) this.byHead.set(head, candidate);
      for (const { first, last, probability } of candidate.spans) {
        const span = { last, probability: probability * candidate.confidence };
        append(this.spansByFirst, `${head.sentence} ${first}`, span);
      }
      for (const { candidate: antecedent, probability } of candidate.antecedents)
        append(this.anaphors, antecedent, { head, probability: probability * candidate.confidence });
    }
    for (const entity of links.pair.source.entities) {
      for (const { head } of entity.mentions)
        for (const { target } of links.from(head)) this.sourceEntityAt.set(target, entity);
    }
  }

  candidateAt(word: Node): MentionCandidate | undefined {
    return this.byHead.get(word);
  }

  /** The dropped subject that the resolver finds for a predicate. */
  zeroUnder(predicate: Node): MentionCandidate | undefined {
    return this.zeros.get(predicate);
  }

  /** The probability that the run is a mention, whatever its head. */
  spanProbability(first: Node, last: Node): number {
    let total = 0;
    for (const span of this.spansByFirst.get(`${first.sentence} ${first.ord}`) ?? []) {
      if (span.last === last.ord) total += span.probability;
    }
    return Math.min(1, total);
  }

  /** For each `ord`, the probability that the mention around these weighted words starts or ends there. */
  boundariesAround(words: Iterable<readonly [Node, number]>, end: 'first' | 'last'): Map<number, number> {
    const boundaries = new Map<number, number>();
    for (const [word, weight] of words) {
      const candidate = this.candidateAt(word);
      for (const span of candidate?.spans ?? [])
        increment(boundaries, span[end], weight * span.probability * (candidate?.confidence ?? 0));
    }
    return boundaries;
  }

  /** Whether the resolver too takes the word for a mention, and links it with others of the source entity. */
  agrees(head: Node, entity: Entity): boolean {
    const { backward, forward } = this.chainSupport(head, entity);
    return (this.candidateAt(head)?.confidence ?? 0) * Math.max(backward, forward) > AGREEMENT;
  }

  chainSupport(head: Node, entity: Entity | undefined): ChainSupport {
    const support = { backward: 0, forward: 0, against: 0 };
    const candidate = this.candidateAt(head);
    if (!candidate || !entity) return support;
    for (const { candidate: antecedent, probability } of candidate.antecedents) {
      const other = this.sourceEntityAt.get(antecedent.mention.head);
      if (other) support[other === entity ? 'backward' : 'against'] += probability;
    }
    for (const { head: anaphor, probability } of this.anaphors.get(candidate) ?? []) {
      if (this.sourceEntityAt.get(anaphor) === entity) support.forward = Math.min(1, support.forward + probability);
    }
    return support;
  }
}
