import { confidenceField } from '../../../document/confidence.ts';
import type { Mention } from '../../../document/model.ts';
import type { MentionCandidate } from '../../../document/resolution.ts';
import { groupBy, maxBy, sum } from '../../../support/collections.ts';

/** A word with less is no mention, and no candidate for an antecedent. */
export const LEAST_CONFIDENCE = 0.4;
/** A link must be so many times as likely as none. A wrong link of a pronoun does more harm than a missing one. */
const LEAST_ODDS = { pronoun: 1.5, other: 1 };

/**
 * Each mention joins the entity whose members hold most of its probability, and is given its antecedent and its
 * confidence. One that `standsApart` from that antecedent stays alone, but still leads later mentions to the entity.
 */
export function chainsOf(
  candidates: Iterable<MentionCandidate>,
  standsApart: (mention: Mention, antecedent: Mention) => boolean,
): Mention[][] {
  const places = new Map<MentionCandidate, { chain: Mention[]; member: Mention }>();
  const chains: Mention[][] = [];
  for (const own of candidates) {
    const { mention, confidence, antecedents } = own;
    if (confidence < LEAST_CONFIDENCE) continue;
    const mass = (links: typeof antecedents): number => sum(links, ({ probability }) => probability);
    const entities = groupBy(antecedents, ({ candidate }) => places.get(candidate)?.chain).values();
    const links = maxBy(entities, mass) ?? [];
    const none = Math.max(0, 1 - mass(antecedents));
    const odds = mention.head.upos === 'PRON' ? LEAST_ODDS.pronoun : LEAST_ODDS.other;
    const joined = mass(links) > odds * none ? places.get(links[0].candidate) : undefined;
    mention.fields = confidenceField(confidence * (joined ? mass(links) : none));
    if (joined && !links.some(({ candidate }) => standsApart(mention, candidate.mention))) {
      mention.antecedents = [joined.member];
      joined.chain.push(mention);
      places.set(own, { chain: joined.chain, member: mention });
    } else {
      chains.push([mention]);
      places.set(own, joined ?? { chain: chains[chains.length - 1], member: mention });
    }
  }
  return chains;
}
