import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  enclitics: "'s",
  abbreviations: 'bzw ca usw vgl ggf evtl inkl sog Nr Mio Mrd Abs Hr Fr Str Jh geb',
  ordinalStop: true,
  quotes: '„“ ‚‘ »«',
  spacedMarks: '%',
  contractions: `am=an+dem ans=an+das aufs=auf+das beim=bei+dem durchs=durch+das fürs=für+das im=in+dem ins=in+das
    übers=über+das ums=um+das vom=von+dem zum=zu+dem zur=zu+der`,
  shortForms: `abb bd anm aufl hrsg kap tab az ziff gem zzgl exkl bspw allg ehem dt engl franz frz lat griech ital
    kath ev gest verh jhd jahrh tsd std sek dipl ing med jur phil rer nat jan feb febr aug sept okt nov
    dez gebr co u.a`,
  leadingForms: 'Hr Fr bzw vgl Vgl ca sog ggf evtl inkl z.B d.h',
  closingForms: 'usw',
  openers: `danach dabei damals daher dadurch dafür dagegen daneben darauf daraufhin darin darüber davon davor
    dazu deshalb deswegen dennoch dort außerdem zudem zuvor zunächst zuletzt später heute gestern
    seitdem seither inzwischen trotzdem allerdings insgesamt leider schließlich anschließend bisher erst
    man`,
  afterOrdinal: `Januar Jänner Februar März April Mai Juni Juli August September Oktober November Dezember
    Jahrhundert Jahrhunderts Platz Minute Spieltag Geburtstag Jahrestag Auflage Klasse Liga Bundesliga
    Stock FC`,
};
