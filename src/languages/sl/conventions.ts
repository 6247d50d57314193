import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  abbreviations: 'npr itd oz dr št',
  ordinalStop: true,
  quotes: '„“ ‚‘ »«',
};
