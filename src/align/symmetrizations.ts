/** `posterior` weighs both directions' probabilities; the others join each direction's best links, as in Moses. */
export const SYMMETRIZATIONS = [
  'posterior',
  'intersect',
  'union',
  'grow-diag',
  'grow-diag-final',
  'grow-diag-final-and',
  'forward',
  'reverse',
] as const;

export type Symmetrization = (typeof SYMMETRIZATIONS)[number];
