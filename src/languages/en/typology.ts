import type { Typology } from '../language.ts';

export const typology: Partial<Typology> = {
  genitiveClitic: /^['’]s?$/,
  relativeWithoutComma: true,
  trailingParticiple: /^[a-z]{3,}(ed|ing)$/,
};
