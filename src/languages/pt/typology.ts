import type { Typology } from '../language.ts';

export const typology: Partial<Typology> = {
  proDrop: true,
  headFirst: true,
  naming: { definite: { um: 'o', uma: 'a' }, and: 'e' },
};
