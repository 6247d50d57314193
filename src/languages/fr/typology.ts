import type { Typology } from '../language.ts';

export const typology: Partial<Typology> = { headFirst: true, naming: { and: 'et' } };
