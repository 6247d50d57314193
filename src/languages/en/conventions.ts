import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  enclitics: "n't 's 're 've 'll 'd 'm",
  abbreviations: 'Messrs Gen Gov Sen Rep Rev Lt Col Sgt Capt Mt Ave Bros Dept approx Jan Feb Aug Sept Oct Nov Dec',
};
