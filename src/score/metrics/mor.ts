import { groupBy, sum } from '../../support/collections.ts';
import { bestPairs } from '../assignment.ts';
import type { Matching } from '../matching.ts';
import type { ScoredMention } from '../side.ts';
import { type Tally, tallyOf } from '../tally.ts';

/** Mention overlap ratio: the nodes that mentions share when paired one to one, whatever their entities. */
export function mor({ key, response }: Matching): Tally {
  const length = (mentions: ScoredMention[]): number => sum(mentions, ({ nodes }) => nodes.length);
  // Some best pairing always joins equal spans, so only the rest need an assignment.
  const spare = groupBy(response.mentions, ({ span }) => span);
  const unequal = key.mentions.filter(({ span }) => !spare.get(span)?.pop());
  const nodesOf = ({ nodes }: ScoredMention): number[] => nodes;
  const keys = { ofRow: nodesOf, ofColumn: nodesOf };
  const pairs = bestPairs(unequal, [...spare.values()].flat(), keys, (_key, _response, shared) => shared);
  const shared = length(key.mentions) - length(unequal) + sum(pairs, ({ weight }) => weight);
  return tallyOf(shared, length(key.mentions), length(response.mentions));
}
