import type { Weights } from '../learn/linear/model.ts';
import { loadWeights } from '../learn/linear/stored.ts';
import { LINK_FEATURES } from './join/antecedents.ts';
import { CONFIDENCE_FEATURES } from './join/confidence.ts';
import type { JoinWeights } from './join/join.ts';
import { SPAN_FEATURES } from './join/spans.ts';
import confidence from './weights/confidence.json' with { type: 'json' };
import encoder from './weights/encoder.json' with { type: 'json' };
import linking from './weights/linking.json' with { type: 'json' };
import links from './weights/links.json' with { type: 'json' };
import spans from './weights/spans.json' with { type: 'json' };

export interface ProjectionWeights extends JoinWeights {
  /** Rank places by what the links, word lists and any given tags tell. */
  links: Weights;
  /** Rank them with trees on both sides and the target's own resolution too. */
  encoder: Weights;
}

/** The names of the first two are checked one by one, when the ranker numbers them. */
export const WEIGHTS: ProjectionWeights = {
  links: loadWeights(links, ['*']),
  encoder: loadWeights(encoder, ['*']),
  spans: loadWeights(spans, SPAN_FEATURES),
  linking: loadWeights(linking, LINK_FEATURES),
  confidence: loadWeights(confidence, CONFIDENCE_FEATURES),
};
