import { isZero } from '../../document/coreference.ts';
import type { Matching } from '../matching.ts';
import type { ScoredMention, ScoredSide } from '../side.ts';
import { type Tally, tallyOf } from '../tally.ts';

/** The anaphor-decomposable score of the CorefUD scorer, over zeros that are not first in their entity. */
export function zero({ key, response }: Matching): Tally {
  const covered = new Set<ScoredMention>();
  let anaphors = 0;
  let linked = 0;
  let correct = 0;
  for (const entity of key.entities) {
    const earlierEntities = new Set<number>();
    for (const mention of entity) {
      if (isZeroAnaphor(mention)) anaphors++;
      const counterpart = counterpartOf(mention, response);
      if (!counterpart) continue;
      if (isZeroAnaphor(mention) && counterpart.position > 0) {
        covered.add(counterpart);
        linked++;
        if (earlierEntities.has(counterpart.entity)) correct++;
      }
      earlierEntities.add(counterpart.entity);
    }
  }
  const invented = response.mentions.filter((mention) => isZeroAnaphor(mention) && !covered.has(mention));
  return tallyOf(correct, anaphors, linked + invented.length);
}

function isZeroAnaphor({ mention, position }: ScoredMention): boolean {
  return position > 0 && isZero(mention);
}

/** The official scorer takes an equal mention even where dependencies paired another. Published figures rest on that. */
function counterpartOf({ identity, partner }: ScoredMention, response: ScoredSide): ScoredMention | undefined {
  return partner?.identity === identity ? partner : (response.copies.get(identity)?.at(-1) ?? partner);
}
