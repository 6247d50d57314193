import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  ordinalStop: true,
};
