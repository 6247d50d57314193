import type { Typology } from '../language.ts';

export const typology: Partial<Typology> = { proDrop: true, headFirst: true, naming: { and: 'e' } };
