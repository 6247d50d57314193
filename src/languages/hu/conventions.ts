import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  abbreviations: 'dr pl kb stb ún',
  ordinalStop: true,
  quotes: '„” »«',
};
