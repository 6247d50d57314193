import { z } from 'zod';
import { readStoredJson } from '../../formats/syntax/stored-json.ts';
import { CORRECTIONS_FORMAT, CORRECTIONS_VERSION, type CorrectionsFile } from './format.ts';

const EXPORT_AGAIN = 'export the corrections again from the page that `{ report }` wrote';

const SPAN = z.strictObject({
  sentence: z.int().positive(),
  nodes: z
    .string()
    .refine((ids) => ids.split(' ').every((id) => /^\d+(\.\d+)?$/.test(id)), 'expected ids like "3 4 5"'),
  text: z.string().optional(),
});

const CORRECTION = z
  .strictObject({
    remove: SPAN.optional(),
    add: SPAN.extend({
      entity: z.string().regex(/^(source\d*|target|new):./, 'expected a name like source:e1 or new:1'),
    }).optional(),
    origin: z.string().optional(),
  })
  .refine(({ remove, add }) => remove ?? add, 'expected "remove", "add" or both');

const DOCUMENT = z.object({
  number: z.int().positive(),
  id: z.string(),
  checksum: z.string(),
  entities: z.record(z.string(), z.string()).optional(),
  corrections: z.array(CORRECTION),
});

const FILE = z.object({
  format: z.literal(CORRECTIONS_FORMAT),
  version: z.literal(CORRECTIONS_VERSION),
  target: z.string(),
  documents: z.array(DOCUMENT),
});

export function readCorrections(file: string): Promise<CorrectionsFile> {
  return readStoredJson(file, {
    format: CORRECTIONS_FORMAT,
    version: CORRECTIONS_VERSION,
    contents: 'corrections',
    schema: FILE,
    hint: EXPORT_AGAIN,
  });
}
