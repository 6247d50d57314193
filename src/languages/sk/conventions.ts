import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  abbreviations: 'napr tzv resp atď č mil Ing Mgr',
  ordinalStop: true,
  quotes: '„“ ‚‘ »«',
  spacedMarks: '%',
  shortForms: 'obr tab kap roč zb pozn stor hod ul',
  leadingForms: 'napr tzv resp Ing Mgr',
  closingForms: 'atď',
};
