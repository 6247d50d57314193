import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  enclitics: "'s",
  abbreviations: 'bzw ca usw vgl ggf evtl inkl sog Nr Mio Mrd Abs Hr Fr Str Jh geb',
  ordinalStop: true,
  quotes: '„“ ‚‘ »«',
  spacedMarks: '%',
};
