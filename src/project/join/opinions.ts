import type { Document, Entity, Mention, Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import type { MentionCandidate } from '../../document/resolution.ts';
import { parentOf } from '../../document/tree.ts';
import { LEAST_CONFIDENCE } from '../../resolve/entities/members.ts';
import { type Description, MentionReader } from '../../resolve/entities/mention-traits.ts';
import { nameConflict } from '../../resolve/entities/names.ts';
import { append, groupBy, maxBy, sum } from '../../support/collections.ts';

/** What one text's resolver says of a mention. */
export interface Opinion extends Description {
  candidate: MentionCandidate;
  mention: Mention;
  /** A singleton stands for its own entity. */
  entity: Entity | Mention;
  /** The resolver takes it for a mention, so it could be chosen as an antecedent. */
  isSure: boolean;
  /** Of a name that its entity has more than once: the first mention with that name, which may be this one. */
  namesake?: Opinion;
  /** With the probability of each link. */
  antecedents: Map<Opinion, number>;
  anaphors: Map<Opinion, number>;
}

const SHOWN = 0.95;
const MOST_NAMES = 8;

/** A resolved text's opinions, looked up by place. */
export class Opinions {
  /** The surest first. */
  readonly all: readonly Opinion[];
  private readonly byMention = new Map<Mention, Opinion>();
  private readonly byHead = new Map<Node | undefined, Opinion[]>();
  private readonly zeros = new Map<Node | undefined, Opinion>();

  constructor(document: Document) {
    const { entities, sentences } = document;
    const entityOf = new Map(entities.flatMap((entity) => entity.mentions.map((one) => [one, entity] as const)));
    const candidates = candidatesOf(document);
    const mentionOf = new Map([...candidates].map(([mention, candidate]) => [candidate, mention]));
    const reader = new MentionReader(document, entityOf.keys());
    for (const [mention, candidate] of candidates) {
      this.byMention.set(mention, {
        ...reader.describe(candidate),
        candidate,
        mention,
        entity: entityOf.get(mention) ?? mention,
        isSure: candidate.confidence >= LEAST_CONFIDENCE || entityOf.has(mention),
        antecedents: new Map(),
        anaphors: new Map(),
      });
    }
    this.all = [...this.byMention.values()].sort((a, b) => b.candidate.confidence - a.candidate.confidence);
    for (const opinion of this.all) {
      const { head } = opinion.mention;
      if (isEmptyNode(head)) this.zeros.set(parentOf(sentences[head.sentence], head), opinion);
      append(this.byHead, head, opinion);
      const link = (mention: Mention | undefined, probability: number): void => {
        const antecedent = mention && this.byMention.get(mention);
        if (antecedent) opinion.antecedents.set(antecedent, probability);
        antecedent?.anaphors.set(opinion, probability);
      };
      const { antecedents, spans } = opinion.candidate;
      for (const { candidate, probability } of antecedents) link(mentionOf.get(candidate), probability);
      if (spans.length === 0 && !isEmptyNode(head)) link(opinion.mention.antecedents?.at(0), SHOWN);
    }
    for (const { mentions } of entities) noteNamesakes(mentions.map((mention) => this.of(mention)));
  }

  of(mention: Mention): Opinion {
    return this.byMention.get(mention) as Opinion;
  }

  /** The surest first. A coordination and its first conjunct have one head. */
  headedBy(node: Node | undefined): readonly Opinion[] {
    return this.byHead.get(node) ?? [];
  }

  /** On a predicate's dropped subject. */
  zeroUnder(predicate: Node | undefined): Opinion | undefined {
    return predicate && this.zeros.get(predicate);
  }
}

/**
 * The candidate of each mention. A scheme may have shortened a candidate's words, and the layout or a scheme may show a
 * mention that the network missed: a speaker's label, or a relative pronoun.
 */
function candidatesOf({ entities, resolution }: Document): Map<Mention, MentionCandidate> {
  const candidates = new Map([...(resolution?.candidates.values() ?? [])].map((one) => [one.mention, one]));
  const byHead = groupBy(candidates.values(), ({ mention }) => mention.head);
  const marked = new Set(entities.flatMap(({ mentions }) => mentions));
  for (const mention of marked) {
    if (candidates.has(mention)) continue;
    const rivals = byHead.get(mention.head)?.filter((one) => candidates.has(one.mention) && !marked.has(one.mention));
    const own = maxBy(
      rivals ?? [],
      ({ confidence, mention: { nodes } }) => confidence + Number(nodes.length === mention.nodes.length),
    );
    if (own) candidates.delete(own.mention);
    candidates.set(mention, own ?? { mention, confidence: SHOWN, spans: [], antecedents: [] });
  }
  return candidates;
}

function noteNamesakes(opinions: readonly Opinion[]): void {
  const firsts: Opinion[] = [];
  for (const opinion of opinions.filter(({ sort }) => sort === 'name')) {
    const [name] = opinion.readings[0].names;
    const first = firsts.slice(-MOST_NAMES).find(({ readings }) => nameConflict(name, readings[0].names) === 0);
    if (first) [opinion.namesake, first.namesake] = [first, first];
    else firsts.push(opinion);
  }
}

export const isLinked = (opinion: Opinion | undefined): boolean => !!opinion && opinion.entity !== opinion.mention;

/** Where a scheme has shortened a mention, the spans that went further count for it. */
export function spansOf({ candidate, mention }: Opinion): MentionCandidate['spans'][number][] {
  const [first, last] = [mention.nodes[0].ord, mention.nodes[mention.nodes.length - 1].ord];
  if (mention.nodes.length >= candidate.mention.nodes.length) return [...candidate.spans];
  const same = candidate.spans.filter((span) => span.first === first && span.last >= last);
  return [{ first, last, probability: sum(same, ({ probability }) => probability) }];
}
