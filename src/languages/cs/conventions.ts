import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  enclitics: '-li',
  abbreviations:
    'např Např tzv Tzv tj tzn mj resp popř příp atd apod č čl odst písm str sv mil mld tis Ing Mgr Bc MUDr JUDr PhDr RNDr doc',
  ordinalStop: true,
  quotes: '„“ ‚‘ »«',
  spacedMarks: '%',
  shortForms: `obr tab kap roč sb zák pozn stol hod kpt plk gen por npor mjr pplk arch akad nám ul tř angl lat něm
    zejm př vyd spol`,
  leadingForms: 'např Např tzv Tzv tj tzn mj resp popř příp sv Ing ing Mgr Bc MUDr JUDr PhDr RNDr doc',
  closingForms: 'atd apod aj',
  openers: 'potom poté později dnes proto přitom',
};
