import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  enclitics: "'s",
  abbreviations: 'bzw ca usw vgl ggf evtl inkl sog Nr Mio Mrd Abs Hr Fr Str Jh geb',
  ordinalStop: true,
  quotes: '„“ ‚‘ »«',
  spacedMarks: '%',
  contractions: `am=an+dem ans=an+das aufs=auf+das beim=bei+dem durchs=durch+das fürs=für+das im=in+dem ins=in+das
    übers=über+das ums=um+das vom=von+dem zum=zu+dem zur=zu+der`,
};
