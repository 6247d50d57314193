import type { Typology } from '../language.ts';

export const typology: Partial<Typology> = { proDrop: true, dropsObjects: true, naming: { and: 'a' } };
