import { confidenceField } from '../../document/confidence.ts';
import type { Mention } from '../../document/model.ts';
import type { MentionCandidate } from '../../document/resolution.ts';
import { groupBy, maxBy, sum } from '../../support/collections.ts';

/** A word with less is no mention, and no candidate for an antecedent. */
export const LEAST_CONFIDENCE = 0.35;
/** A link must be at least this many times as likely as none. */
const LEAST_ODDS = 0.8;

/** Each mention joins the entity whose members hold most of its probability. Sets its antecedent and its confidence. */
export function chainsOf(candidates: Iterable<MentionCandidate>): Mention[][] {
  const chainOf = new Map<MentionCandidate, Mention[]>();
  const chains: Mention[][] = [];
  for (const own of candidates) {
    const { mention, confidence, antecedents } = own;
    if (confidence < LEAST_CONFIDENCE) continue;
    const mass = (links: typeof antecedents): number => sum(links, ({ probability }) => probability);
    const [best, links = []] =
      maxBy(
        groupBy(antecedents, ({ candidate }) => chainOf.get(candidate)),
        ([, links]) => mass(links),
      ) ?? [];
    const none = Math.max(0, 1 - mass(antecedents));
    const chain = best && mass(links) > LEAST_ODDS * none ? best : [];
    if (chain.length > 0) mention.antecedents = [links[0].candidate.mention];
    else chains.push(chain);
    mention.fields = confidenceField(confidence * (chain.length > 0 ? mass(links) : none));
    chain.push(mention);
    chainOf.set(own, chain);
  }
  return chains;
}
