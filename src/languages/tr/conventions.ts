import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  ordinalStop: true,
  shortForms: 'doç yrd av sn cad sok mah apt bkz örn alb org',
  closingForms: 'vb',
};
