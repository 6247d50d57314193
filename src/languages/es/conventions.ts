import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  abbreviations: 'Sra Srta Dra Ud Uds Vd EE UU pág núm aprox',
};
