import { confidenceField } from '../../document/confidence.ts';
import { compareMentions, entityId } from '../../document/coreference.ts';
import type { Document, Entity, Mention } from '../../document/model.ts';
import type { Features } from '../../learn/linear/model.ts';
import { groupBy } from '../../support/collections.ts';
import type { Settled } from '../annotation.ts';
import type { LossReason } from '../outcome.ts';
import type { Proposal, ProposedMention } from '../proposal.ts';
import type { IndexedPair } from '../refined/evidence.ts';
import type { JointEntity } from './decoding.ts';
import type { JointMention } from './pairing.ts';

export interface JoinedPlace extends ProposedMention {
  joint: JointMention;
  /** What its confidence was judged by. */
  features: Features;
}

export interface JoinedSource extends Pick<Mention, 'nodes' | 'head'> {
  joint: JointMention;
  confidence: number;
  /** It had words in the target, whether or not they were kept. */
  isPlaced: boolean;
}

/** An entity with its mentions in each text. A scheme may make two of one joint mention: a noun and its relative pronoun. */
export interface JoinedChain {
  entity: JointEntity;
  source: readonly JoinedSource[];
  target: readonly JoinedPlace[];
}

const inOrder = <Words extends Pick<Mention, 'nodes'>>(mentions: readonly Words[]): Words[] =>
  mentions.toSorted(compareMentions);

/** An entity for each chain. That of a chain which only the target has is nameless, and has no mentions. */
export function sourceEntities(source: Document, chains: readonly JoinedChain[]): Entity[] {
  let count = 0;
  const entities = new Map(
    chains.map(({ entity, source: own }): [JointEntity, Entity] => {
      const mentions = inOrder(own).map(
        ({ nodes, head, confidence }): Mention => ({
          nodes,
          head,
          headOrigin: 'inferred',
          fields: confidenceField(confidence),
        }),
      );
      return [entity, { id: own.length > 0 ? entityId(source, count++) : '', type: entity.type, mentions }];
    }),
  );
  for (const [{ parts = [] }, entity] of entities) {
    const own = parts.flatMap((part) => entities.get(part) ?? []).filter(({ id }) => id !== '' || entity.id === '');
    if (own.length > 1) entity.splitAntecedents = own;
  }
  return [...entities.values()];
}

/** `origins` are the chains' `sourceEntities`. */
export function settledChains(pair: IndexedPair, chains: readonly JoinedChain[], origins: readonly Entity[]): Settled {
  const proposals = chains.flatMap(({ source, target }, at) => {
    const entity = origins[at];
    const places = groupBy(inOrder(target), ({ joint }) => joint);
    return inOrder(source).map((own, position): Proposal => {
      const candidates = places.get(own.joint)?.splice(0, 1) ?? [];
      return { source: 0, entity, mention: entity.mentions[position], candidates, loss: lossOf(pair, own) };
    });
  });
  return { proposals, chains: chains.map(({ target }, at) => ({ origins: [origins[at]], candidates: target })) };
}

function lossOf(
  { links }: IndexedPair,
  { head, isPlaced, joint: { source, projected, proposal } }: JoinedSource,
): LossReason {
  if (isPlaced) return 'overruled';
  if (projected) return 'same-span';
  if (!links.isTranslated(head)) return 'untranslated';
  return proposal?.loss ?? (source?.sort === 'pronoun' ? 'no-pronoun' : 'unaligned');
}
