import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  abbreviations: 'np tzw tj itd itp ul godz tys proc',
  ordinalStop: true,
  quotes: '„” «»',
  shortForms: 'rys tab art ust im św gen płk ks inż mgr hab al ok mln mld',
  leadingForms: 'np tzw tj ul m.in',
  closingForms: 'itd itp',
};
