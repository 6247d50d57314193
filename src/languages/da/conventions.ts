import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  abbreviations: 'ca dvs hr nr osv mio',
  ordinalStop: true,
};
