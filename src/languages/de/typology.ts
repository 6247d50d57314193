import type { Typology } from '../language.ts';

export const typology: Partial<Typology> = {
  capitalizesNouns: true,
  naming: {
    possessive: (name) => (/^(\p{Lu}\S* ?)+$/u.test(name) ? name + (/[sßxz]$/.test(name) ? "'" : 's') : undefined),
    and: 'und',
  },
};
