import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  abbreviations: 'esim mm ns jne',
  ordinalStop: true,
  quotes: '',
};
