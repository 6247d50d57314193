import type { Weights } from '../../learn/linear/model.ts';
import { loadWeights } from '../../learn/linear/stored.ts';
import encoder from './weights/encoder.json' with { type: 'json' };
import links from './weights/links.json' with { type: 'json' };

export interface PlacementWeights {
  /** For what the links, word lists and any given tags tell. */
  links: Weights;
  /** For the same with trees on both sides and the target's own resolution. */
  encoder: Weights;
}

/** The table of features checks each name when it numbers them. */
export const PLACEMENT_WEIGHTS: PlacementWeights = {
  links: loadWeights(links, ['*']),
  encoder: loadWeights(encoder, ['*']),
};
