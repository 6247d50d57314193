import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  abbreviations: 'dhr mevr bijv ca nr enz',
};
