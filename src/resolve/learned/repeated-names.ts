import type { Mention } from '../../document/model.ts';
import type { MentionCandidate } from '../../document/resolution.ts';
import { relationOf } from '../../document/tree.ts';
import { groupBy } from '../../support/collections.ts';
import { leanTowards } from './leaning.ts';

/** Of a name that comes again. */
const LEAST_CONFIDENCE = 0.6;
/** A name with such a relation is part of another mention. */
const PARTS = ['flat', 'appos', 'compound'];
const FUNCTION_WORDS = ['DET', 'PUNCT', 'PART', 'ADP'];

/** The lemmas of a name, up to a comma. */
function keyOf({ nodes, head }: Mention): string {
  const comma = nodes.findIndex(({ ord, form }) => ord > head.ord && form === ',');
  return nodes
    .slice(0, comma < 0 ? undefined : comma)
    .filter(({ upos }) => !FUNCTION_WORDS.includes(upos))
    .map(({ form, lemma }) => (lemma === '_' ? form : lemma).toLowerCase())
    .join(' ');
}

/**
 * In a language that it has not learned, the network overlooks a name in the genitive, or does not know it again in
 * another case. This makes each repeated name a mention, and links it to the one before.
 */
export function bindRepeatedNames(candidates: Iterable<MentionCandidate>, linked: Set<MentionCandidate>): void {
  const names = [...candidates].filter(
    ({ confidence, mention: { head } }) => confidence > 0 && head.upos === 'PROPN' && !PARTS.includes(relationOf(head)),
  );
  for (const namesakes of groupBy(names, ({ mention }) => keyOf(mention)).values()) {
    for (const [at, own] of namesakes.length > 1 ? namesakes.entries() : []) {
      own.confidence = Math.max(own.confidence, LEAST_CONFIDENCE);
      linked.add(own);
      if (at > 0) leanTowards(own, namesakes[at - 1]);
    }
  }
}
