import { confidenceOf } from '../../document/confidence.ts';
import { mentionsOf, mentionText } from '../../document/coreference.ts';
import type { Document, Mention } from '../../document/model.ts';
import type { ShownMention } from './projection-data.ts';

const MOST_ANTECEDENTS = 3;

type Doubts = Pick<ShownMention, 'antecedents'> & { confidence: number };

/** How sure the resolver is of each mention, and the antecedents that it weighed. */
export function resolverDoubts(text: Document): Map<Mention, Doubts> {
  const candidates = new Map([...(text.resolution?.candidates.values() ?? [])].map((one) => [one.mention, one]));
  const doubts = new Map<Mention, Doubts>();
  for (const mention of mentionsOf(text)) {
    const confidence = confidenceOf(mention);
    const antecedents = candidates
      .get(mention)
      ?.antecedents.slice(0, MOST_ANTECEDENTS)
      .map(({ candidate, probability }) => ({
        text: mentionText(candidate.mention),
        percent: Math.round(100 * probability),
      }));
    if (confidence !== undefined) doubts.set(mention, { confidence, antecedents });
  }
  return doubts;
}
