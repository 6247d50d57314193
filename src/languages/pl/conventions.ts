import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  abbreviations: 'np tzw tj itd itp ul godz tys proc',
  ordinalStop: true,
  quotes: '„” «»',
};
