import type { Typology } from '../language.ts';

export const typology: Partial<Typology> = {
  proDrop: true,
  dropsObjects: true,
  dropsPossessors: true,
  stemWithEnding: /(?: (?:た|て|ます|まし|ませ|ない|なかっ|たい|ら?れる?)|[んい] [だで])$/,
};
