import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  abbreviations: 'г гг ул тыс проф стр',
  quotes: '«» „“',
};
