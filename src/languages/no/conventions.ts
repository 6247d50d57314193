import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  abbreviations: 'ca dvs nr osv',
  ordinalStop: true,
};
