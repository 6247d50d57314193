import type { Typology } from '../language.ts';

export const typology: Partial<Typology> = {
  genitiveClitic: /^['’]s?$/,
  relativeWithoutComma: true,
  trailingParticiple: /^[a-z]{3,}(ed|ing)$/,
  naming: {
    definite: { a: 'the', an: 'the' },
    possessive: (name) => (/(^| )[a-z]*[^s]s$/.test(name) ? `${name}'` : `${name}'s`),
    and: 'and',
  },
};
