import type { Document, Node } from '../../document/model.ts';
import { hasFeature, isEmptyNode, isRelative } from '../../document/node.ts';
import { maxBy, sum } from '../../support/collections.ts';
import type { Proposal, ProposedMention } from '../proposal.ts';
import { Evidence, type IndexedPair } from '../refined/evidence.ts';
import { roleOf } from '../refined/source-pronoun.ts';
import { dependentIn, predicateOf, targetGovernor } from '../zeros/clause.ts';
import { type Opinion, Opinions } from './opinions.ts';

/** A mention of either text, or of both. */
export interface JointMention {
  source?: Opinion;
  target?: Opinion;
  /** Where projection put it. */
  projected?: ProposedMention;
  /** What projection made of the source's mention, if that was in an entity. */
  proposal?: Proposal;
  /** Of a relative pronoun that only the translation has: the mention that it follows. */
  follows?: JointMention;
  /** From 0 to 1: how surely the two texts' words stand for each other. */
  match: number;
}

const LEAST_MATCH = 0.35;

/** In "the apology he demanded", aligners link "he" to the relative pronoun that a translation adds. */
const canStandFor = (word: Node, original: Node): boolean =>
  !(isRelative(word) && hasFeature(original, 'PronType', 'Prs'));

/** The mentions of both texts, paired by projection and, where that placed none, by the word links. */
export function jointMentions(
  pair: IndexedPair,
  proposals: readonly Proposal[],
  resolvedTarget: Document,
): JointMention[] {
  const [inSource, inTarget] = [new Opinions(pair.source.document), new Opinions(resolvedTarget)];
  const bySource = new Map(inSource.all.map((source): [Opinion, JointMention] => [source, { source, match: 0 }]));
  const relatives = proposals.flatMap((proposal): JointMention[] => {
    const [projected, ...others] = proposal.candidates as readonly (ProposedMention | undefined)[];
    const own = bySource.get(inSource.of(proposal.mention)) as JointMention;
    own.proposal = proposal;
    if (projected && canStandFor(projected.head, proposal.mention.head))
      Object.assign(own, { projected, match: projected.confidence });
    return others.map((projected) => ({ projected, follows: own, match: projected?.confidence ?? 0 }));
  });
  const mentions = [...bySource.values(), ...relatives];
  const free = new Set(inTarget.all);
  const offers = mentions.flatMap((mention) =>
    (mention.projected ? atPlace(pair, mention, inTarget) : byLinks(pair, mention, inTarget)).map((offer) => ({
      ...offer,
      mention,
    })),
  );
  for (const { mention, target, fit } of offers.sort((a, b) => b.fit - a.fit)) {
    if (mention.target || !free.delete(target)) continue;
    mention.target = target;
    if (!mention.projected) mention.match = fit;
  }
  return [...mentions, ...[...free].map((target) => ({ target, match: 0 }))].filter(
    ({ source, target, projected }: JointMention) => projected || source?.isSure || target?.isSure,
  );
}

interface Offer {
  target: Opinion;
  /** Above 1 for a projected mention, which chooses before the others. */
  fit: number;
}

function atPlace({ target }: IndexedPair, { projected }: JointMention, inTarget: Opinions): Offer[] {
  const { nodes, head, host, relation } = projected as ProposedMention;
  if (host) {
    const zero = relation === 'nsubj' ? inTarget.zeroUnder(predicateOf(target, host)) : undefined;
    return zero ? [{ target: zero, fit: 2 }] : [];
  }
  return nodes
    .flatMap((node) => inTarget.headedBy(node))
    .filter(({ mention }) => mention.nodes.includes(head))
    .map((opinion) => {
      const { mention } = opinion;
      const shared = sum(mention.nodes, (node) => Number(nodes.includes(node)));
      const overlap = (2 * shared) / (nodes.length + mention.nodes.length);
      return { target: opinion, fit: 1 + overlap + Number(opinion.isSure) + Number(mention.head === head) / 2 };
    });
}

function byLinks(pair: IndexedPair, { source }: JointMention, inTarget: Opinions): Offer[] {
  const { mention, isSure, sort } = source as Opinion;
  const evidence = isEmptyNode(mention.head) ? undefined : new Evidence(pair, mention);
  const offers = [...(evidence?.anchors.keys() ?? [])]
    .flatMap((word) => inTarget.headedBy(word))
    .filter((target) => (target.isSure || target.sort === sort) && canStandFor(target.mention.head, mention.head))
    .map((target) => {
      const { head, nodes } = target.mention;
      return { target, fit: ((evidence?.link(mention.head, head) ?? 0) + overlapOf(evidence as Evidence, nodes)) / 2 };
    });
  const isSubject = !evidence || (sort === 'pronoun' && roleOf(evidence) === 'subject');
  const governor = isSubject ? targetGovernor(pair, mention.head, 'subject') : undefined;
  if (governor) {
    const stated = evidence ? undefined : dependentIn(pair.target, governor.word, 'nsubj');
    const target = inTarget.zeroUnder(governor.word) ?? maxBy(inTarget.headedBy(stated), ({ isSure }) => +isSure);
    if (target) offers.push({ target, fit: 0.8 * governor.probability });
  }
  return offers.filter(({ target, fit }) => fit >= LEAST_MATCH && (isSure || target.isSure));
}

/** From 0 to 1: the words translate all of the mention, and nothing else. */
export function overlapOf(evidence: Evidence, nodes: readonly Node[]): number {
  const found = sum(evidence.words, (word) =>
    Math.min(
      1,
      sum(nodes, (node) => evidence.link(word, node)),
    ),
  );
  return (found + sum(nodes, (node) => evidence.inside(node))) / (evidence.words.length + nodes.length);
}

export const isRepeatedName = ({ source, target }: JointMention): boolean => !!(source?.namesake ?? target?.namesake);

export const SORTS = ['speaker', 'pronoun', 'name', 'noun'] as const;

/** A speaker is a pronoun of the first or second person. */
export function sortOf({ source, target }: JointMention): (typeof SORTS)[number] {
  const { sort = 'pronoun', person = 3 } = source ?? target ?? {};
  return person === 3 ? sort : 'speaker';
}
