import type { Typology } from '../language.ts';

export const typology: Partial<Typology> = {
  proDrop: true,
  headFirst: true,
  naming: { definite: { un: 'el', una: 'la', unos: 'los', unas: 'las' }, and: 'y' },
};
