import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  enclitics: '-me -te -se -lhe -lhes -nos -vos -o -a -os -as -lo -la -los -las -no -na -nas',
  abbreviations: 'Sra Dra Av pág',
};
