import { mentionsOf } from '../../src/document/coreference.ts';
import type { Document, Mention } from '../../src/document/model.ts';
import { isPlaced, type Projection } from '../../src/project/outcome.ts';

const spanOf = ({ nodes }: Mention): string => `${nodes[0].sentence} ${nodes[0].ord} ${nodes.at(-1)?.ord}`;

/** The share of projected mentions that have a gold mention's exact span: of all, and of the more confident half. */
export function precisionByConfidence(results: readonly { gold: Document; projection: Projection }[]): {
  all: number;
  half: number;
} {
  const judged = results
    .flatMap(({ gold, projection }) => {
      const spans = new Set(mentionsOf(gold).map(spanOf));
      return projection.outcomes
        .filter(isPlaced)
        .map(({ confidence, counterparts }) => ({ confidence, isRight: spans.has(spanOf(counterparts[0])) }));
    })
    .sort((a, b) => b.confidence - a.confidence);
  const precision = (some: typeof judged): number => (100 * some.filter(({ isRight }) => isRight).length) / some.length;
  return { all: precision(judged), half: precision(judged.slice(0, Math.ceil(judged.length / 2))) };
}
