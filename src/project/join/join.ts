import type { Document } from '../../document/model.ts';
import { withPartiesIn } from '../../document/moving.ts';
import type { Utterance } from '../../document/resolution.ts';
import type { Weights } from '../../learn/linear/model.ts';
import { markedInParCorFull } from '../../resolve/learned/parcorfull.ts';
import { nestsNames, PARCORFULL } from '../../resolve/learned/schemes.ts';
import type { EntityOptions } from '../../resolve/resolver.ts';
import { groupBy } from '../../support/collections.ts';
import type { Settled } from '../annotation.ts';
import type { Pausable } from '../pausable.ts';
import type { Proposal, ProposedMention } from '../proposal.ts';
import type { IndexedPair } from '../refined/evidence.ts';
import type { Refinements } from '../refined/offer.ts';
import { type JoinedChain, type JoinedPlace, type JoinedSource, settledChains, sourceEntities } from './chains.ts';
import { judged, sideOf, supportIn } from './confidence.ts';
import { decodeJointly, type JointDecision, type JointEntity } from './decoding.ts';
import { isRepeatedName, type JointMention, jointMentions, sortOf } from './pairing.ts';
import { placesOf } from './spans.ts';
import { type Standing, standingOf } from './standing.ts';

export interface JoinWeights {
  spans: Weights;
  linking: Weights;
  confidence: Weights;
}

export interface JoinSettings extends Pick<Refinements, 'dropped' | 'zeros'>, EntityOptions {
  resolvedTarget: Document;
  weights: JoinWeights;
}

export interface Joined {
  /** With the entities that both texts decided. */
  source: Document;
  /** Its proposals are the mentions of that source. */
  settled: Settled;
  /** The target's. */
  utterances: Utterance[];
}

/** Whether a resolver annotated the source in this run. What a file states is given, whoever wrote it. */
export function isOpenToDoubt({ resolution }: Document): boolean {
  return (resolution?.candidates.size ?? 0) > 0;
}

/** Decides the entities of a resolved text and of its resolved translation. Neither has the last word. */
export function* joinTexts(
  pair: IndexedPair,
  proposals: readonly Proposal[],
  settings: JoinSettings,
): Pausable<Joined> {
  const { chains, utterances } = yield* joinedChains(pair, proposals, settings);
  const origins = sourceEntities(pair.source.document, chains);
  const entities = origins.filter(({ mentions }) => mentions.length > 0);
  const source: Document = { ...pair.source.document, entities };
  source.resolution = {
    resolver: 'learned',
    candidates: new Map(),
    utterances: withPartiesIn(source, utterances.source),
  };
  return { source, settled: settledChains(pair, chains, origins), utterances: utterances.target };
}

/** The entities that the output will have, in the order in which the source has them. */
export function* joinedChains(
  pair: IndexedPair,
  proposals: readonly Proposal[],
  settings: JoinSettings,
): Pausable<{ chains: JoinedChain[]; utterances: Record<'source' | 'target', Utterance[]> }> {
  const { resolvedTarget, weights, predicates, singletons } = settings;
  const standing = standingOf(resolvedTarget);
  const mentions = jointMentions(pair, proposals, resolvedTarget);
  const places = placesOf(pair, mentions, { ...settings, standing }, weights.spans);
  const texts = { source: pair.source.document, target: resolvedTarget };
  const { entities, strengths, utterances } = yield* decodeJointly(mentions, texts, {
    weights: weights.linking,
    predicates,
    standing,
  });

  const all = entities.map((entity) => judgedChain(entity, { places, strengths, standing }, weights.confidence));
  let inSource = all.map(({ source }) => withoutDoubles(source, texts.source));
  let inTarget = all.map(({ target }) => withoutDoubles(target, texts.target));
  if (resolvedTarget.resolution?.scheme === PARCORFULL.name) {
    inSource = markedInParCorFull(texts.source, inSource, singletons);
    inTarget = markedInParCorFull(texts.target, inTarget, singletons);
  }
  const inSplit = new Set(entities.flatMap((entity) => (entity.parts ? [entity, ...entity.parts] : [])));
  const chains = entities
    .map((entity, at): JoinedChain => ({ entity, source: inSource[at], target: inTarget[at] }))
    .filter(
      ({ entity, source, target }) =>
        Math.max(source.length, target.length) > (singletons || inSplit.has(entity) ? 0 : 1),
    );
  return { chains, utterances };
}

interface Findings extends Pick<JointDecision, 'strengths'> {
  places: ReadonlyMap<JointMention, ProposedMention>;
  standing: Standing;
}

/** The target keeps the mentions that are likely enough. The source keeps these, and those that its own resolver links. */
function judgedChain(entity: JointEntity, { places, strengths, standing }: Findings, weights: Weights): JoinedChain {
  const supportOf = supportIn(entity);
  const source: JoinedSource[] = [];
  const target: JoinedPlace[] = [];
  for (const joint of entity.mentions) {
    const [place, support, strength] = [places.get(joint), supportOf(joint), strengths.get(joint) ?? 1];
    const verdict = place && judged(joint, { place, strength, support, standing }, weights);
    const isKept = entity.mentions.length === 1 || verdict?.isKept;
    if (verdict && isKept) {
      const { confidence, features } = verdict;
      target.push({ ...place, joint, features, confidence, side: joint.source ? sideOf(support) : 'target' });
    }
    if (!joint.source || !(isKept || support.source || isRepeatedName(joint))) continue;
    const sureness = Math.max(joint.source.candidate.confidence, joint.target?.candidate.confidence ?? 0);
    source.push({ ...joint.source.mention, joint, confidence: sureness * strength, isPlaced: place !== undefined });
  }
  return { entity, source, target };
}

/** Either resolver may see a further mention in "House Speaker Alan Brook": the name inside it. */
function withoutDoubles<Own extends JoinedSource | JoinedPlace>(
  chain: readonly Own[],
  { resolution }: Document,
): Own[] {
  if (nestsNames(resolution?.scheme)) return [...chain];
  const bySentence = groupBy(chain, ({ head }) => head.sentence);
  const liesInAnother = ({ head, nodes }: Own): boolean =>
    !!bySentence.get(head.sentence)?.some((other) => other.nodes.length > nodes.length && other.nodes.includes(head));
  return chain.filter((mention) => sortOf(mention.joint) !== 'name' || !liesInAnother(mention));
}
