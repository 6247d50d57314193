import type { Weights } from './ranker.ts';
import weights from './weights.json' with { type: 'json' };

/** Fitted by scripts/fit-projection.ts. */
export const WEIGHTS: Weights = new Map(Object.entries(weights));
