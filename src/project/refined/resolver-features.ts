import type { Node } from '../../document/model.ts';
import type { FeatureSink } from '../../learn/linear/numbered.ts';
import type { Evidence } from './evidence.ts';
import { FEATURES, type Place } from './features.ts';

const SIGNS = [
  'resolved span',
  'resolved span, log',
  'resolved head',
  'resolved head, log',
  'resolved antecedent in its entity',
  'resolved anaphor in its entity',
  'resolved antecedent in another entity',
  'resolved antecedent at all',
] as const;
const BY_SORT = FEATURES.grid(['phrase', 'pronoun'], SIGNS, (sort, sign) => `${sort}: ${sign}`);

/** The resolver lists nothing much less likely than this. */
const LEAST_PROBABILITY = 0.01;

/** 0 for what the resolver does not list, and 1 for what it is sure of. */
export function logScale(probability: number): number {
  return Math.log(1 + probability / LEAST_PROBABILITY) / Math.log(1 + 1 / LEAST_PROBABILITY);
}

/** Describes what the target's own resolver makes of a place with this head. */
export function addResolverFeatures(evidence: Evidence, { first, last }: Place, head: Node, sink: FeatureSink): void {
  const { resolved } = evidence.pair;
  if (!resolved) return;
  const features = BY_SORT[evidence.isPronoun ? 'pronoun' : 'phrase'];
  const span = resolved.spanProbability(first, last);
  const candidate = resolved.candidateAt(head);
  const { backward, forward, against } = resolved.chainSupport(head, evidence.entity);
  sink.add(features['resolved span'], span);
  sink.add(features['resolved span, log'], logScale(span));
  sink.add(features['resolved head'], candidate?.confidence ?? 0);
  sink.add(features['resolved head, log'], logScale(candidate?.confidence ?? 0));
  sink.add(features['resolved antecedent in its entity'], Math.sqrt(backward));
  sink.add(features['resolved anaphor in its entity'], Math.sqrt(forward));
  sink.add(features['resolved antecedent in another entity'], against);
  for (const { probability } of candidate?.antecedents ?? [])
    sink.add(features['resolved antecedent at all'], probability);
}
