import { hasFeature } from '../../document/node.ts';
import { type Features, featuresOf, probabilityOf, type Weights } from '../../learn/linear/model.ts';
import { increment, maxBy, sum } from '../../support/collections.ts';
import type { MentionSide } from '../outcome.ts';
import type { ProposedMention } from '../proposal.ts';
import { logScale } from '../refined/resolver-features.ts';
import type { Side } from './antecedents.ts';
import type { JointEntity } from './decoding.ts';
import { type Opinion, spansOf } from './opinions.ts';
import { isRepeatedName, type JointMention, SORTS, sortOf } from './pairing.ts';
import type { Standing } from './standing.ts';

export const CONFIDENCE_FEATURES: readonly string[] = [...SORTS, 'source *', 'target *', 'place*', 'link*', 'length*'];

/** Whether each text's resolver, by itself, has a mention in one entity with another of its joint entity. */
export type Support = Record<Side, boolean>;

export function supportIn({ mentions }: JointEntity): (mention: JointMention) => Support {
  const counts = new Map<Opinion['entity'] | undefined, number>();
  for (const { source, target } of mentions) for (const own of [source, target]) if (own) increment(counts, own.entity);
  const isShared = (own: Opinion | undefined): boolean => (counts.get(own?.entity) ?? 0) > 1;
  return ({ source, target, follows }) => ({ source: isShared(source) || !!follows, target: isShared(target) });
}

export function sideOf({ source, target }: Support): MentionSide {
  return source === target ? 'both' : source ? 'source' : 'target';
}

export interface Doubts {
  place: ProposedMention;
  strength: number;
  support: Support;
  standing: Standing;
}

export interface Verdict {
  confidence: number;
  /** What it was judged by. Empty where no weights judged. */
  features: Features;
  isKept: boolean;
}

/** A mention with less costs more than it brings. */
const LEAST_CONFIDENCE = 0.25;
/**
 * A link that the target's resolver makes, and is so sure of, always stays. The weights undervalue it, since their gold
 * was annotated beside the English.
 */
const LEAST_OWN = 0.5;
/** A factor, for a link that a leading resolver would not have made by itself. */
const UNCONFIRMED = 0.5;

/** The chance that an annotator marks these very words for this entity, and whether the target gets them. */
export function judged(mention: JointMention, doubts: Doubts, weights: Weights): Verdict {
  const { place, strength, support, standing } = doubts;
  const { target } = mention;
  // "Russia's" often becomes "Russian".
  const isAdjective = place.head.upos === 'ADJ' && !place.host && !hasFeature(place.head, 'Poss', 'Yes');
  if (isAdjective && !target?.isSure) return { confidence: 0, features: [], isKept: false };
  const own = (target?.candidate.confidence ?? 0) * strength;
  const features = standing === 'leads' ? [] : confidenceFeatures(mention, doubts);
  const confidence = standing === 'leads' ? own * (support.target ? 1 : UNCONFIRMED) : probabilityOf(features, weights);
  const isVouchedFor = support.target && (standing === 'leads' || (standing === 'equal' && own >= LEAST_OWN));
  const isLikely = (support.source || support.target) && confidence >= LEAST_CONFIDENCE;
  return { confidence, features, isKept: isVouchedFor || isLikely || isRepeatedName(mention) };
}

/** The resolver's probability that a mention has an antecedent or, if that is higher, of its surest anaphor. */
function linkedShare({ antecedents, anaphors }: Opinion): number {
  return Math.max(sum(antecedents.values(), Number), maxBy(anaphors.values(), Number) ?? 0);
}

function confidenceFeatures(mention: JointMention, { place, strength, support, standing }: Doubts): Features {
  const seesPartly = standing === 'partial';
  const { source, target, projected, match } = mention;
  const { nodes } = place;
  const span =
    target && spansOf(target).find(({ first, last }) => first === nodes[0].ord && last === nodes.at(-1)?.ord);
  return featuresOf({
    [sortOf(mention)]: 1,
    'source lacks it': !source,
    'source lacks it, and the target is partly seen': !source && seesPartly,
    'source mention': source?.candidate.confidence,
    'source span': source?.candidate.spans.at(0)?.probability,
    'source link': support.source,
    'source probability of a link': source && linkedShare(source),
    'target probability of a link': target && !seesPartly && linkedShare(target),
    'target lacks it': !target,
    'target mention': target?.candidate.confidence,
    'target span': span?.probability,
    'target link': support.target,
    'target link of a phrase': support.target && target?.sort !== 'pronoun',
    'target link, if it is wholly seen':
      support.target && !seesPartly && (target?.candidate.confidence ?? 0) * strength,
    'link of the source alone': !support.target && strength,
    'link in both': support.source && support.target,
    'source link of a phrase': support.source && source?.sort !== 'pronoun',
    place: target && place.confidence,
    'place is projected': projected?.nodes === nodes,
    'place is projected, probability': projected?.nodes === nodes && match,
    'place matches': match,
    'place is a host': place.host !== undefined,
    link: strength,
    'link, log': logScale(strength),
    'length, log': Math.log(nodes.length),
  });
}
