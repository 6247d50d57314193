import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  abbreviations: 'dhr mevr bijv ca nr enz',
  shortForms: 'blz drs ir ing mr mw jl resp evt zgn incl excl afb art',
  leadingForms: 'dhr mevr bijv ca o.a d.w.z',
  closingForms: 'enz',
  openers: 'daarna toen daarom bovendien',
};
