import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  enclitics: '-li',
  abbreviations:
    'např Např tzv Tzv tj tzn mj resp popř příp atd apod č čl odst písm str sv mil mld tis Ing Mgr Bc MUDr JUDr PhDr RNDr doc',
  ordinalStop: true,
  quotes: '„“ ‚‘ »«',
  spacedMarks: '%',
};
