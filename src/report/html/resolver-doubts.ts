import { mentionText } from '../../document/coreference.ts';
import type { Document, Mention } from '../../document/model.ts';
import { sum } from '../../support/collections.ts';
import type { ShownMention } from './projection-data.ts';

const MOST_ANTECEDENTS = 3;
const LEAST_PROBABILITY = 0.02;

type Doubts = Pick<ShownMention, 'antecedents'> & { confidence: number };

/** How sure the resolver is of each mention: that it is one, and that it continues its entity, or else begins it. */
export function resolverDoubts({ entities, resolution }: Document): Map<Mention, Doubts> {
  const doubts = new Map<Mention, Doubts>();
  for (const { mentions } of entities) {
    const heads = new Set(mentions.map(({ head }) => head));
    for (const [position, mention] of mentions.entries()) {
      const { antecedents, confidence } = resolution?.candidates.get(mention.head) ?? {};
      if (!antecedents || confidence === undefined) continue;
      const elsewhere = antecedents.filter(({ candidate }) => !heads.has(candidate.mention.head));
      const [ofAny, ofOthers] = [antecedents, elsewhere].map((some) => sum(some, ({ probability }) => probability));
      doubts.set(mention, {
        confidence: confidence * Math.max((position === 0 ? 1 : ofAny) - ofOthers, 0),
        antecedents: antecedents
          .filter(({ probability }) => probability >= LEAST_PROBABILITY)
          .slice(0, MOST_ANTECEDENTS)
          .map(({ candidate, probability }) => ({
            text: mentionText(candidate.mention),
            percent: Math.round(100 * probability),
          })),
      });
    }
  }
  return doubts;
}
