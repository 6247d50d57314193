import { z } from 'zod';
import { ENTITY_TYPES } from '../../document/coreference.ts';
import { readStoredJson } from '../../formats/syntax/stored-json.ts';
import { append } from '../../support/collections.ts';
import type { ReadCorrections } from './corrector.ts';
import { CORRECTIONS_FORMAT, CORRECTIONS_VERSION, type Correction, isTakenBack, spanKey } from './format.ts';
import { subjectOf } from './merge.ts';
import { statesOf } from './version-1.ts';

const EXPORT_AGAIN = 'export the corrections again from the page that `{ report }` wrote';

const SPAN = z.strictObject({
  sentence: z.int().positive(),
  nodes: z
    .string()
    .refine((ids) => ids.split(' ').every((id) => /^\d+(\.\d+)?$/.test(id)), 'expected ids like "3 4 5"'),
  text: z.string().optional(),
});
const ENTITY = z.string().regex(/^(source\d*|target|new):./, 'expected a name like source:e1 or new:1');
const NAME = z.string().regex(/^.*$/, 'expected a name without a line break');

const SHAPES = /^(?:|remove|(?:remove )?add(?: origin)?|entity (?:type|parts)|speech (?:speaker|addressee))$/;

const CORRECTION = z
  .strictObject({
    id: z.string().min(1),
    time: z.iso.datetime({ offset: true }),
    remove: SPAN,
    add: SPAN.extend({ entity: ENTITY, zero: z.boolean().optional() }).refine(
      ({ zero, nodes }) => !zero || /^\d+$/.test(nodes),
      'expected one word, whose subject the zero is',
    ),
    origin: z.string(),
    entity: ENTITY,
    type: z.enum(['', ...ENTITY_TYPES]),
    parts: z.array(ENTITY),
    speech: SPAN,
    speaker: NAME,
    addressee: NAME,
  })
  .partial()
  .refine(
    ({ id, time: _, ...said }) => SHAPES.test(Object.keys(said).join(' ')) && (id || !isTakenBack({ id: '', ...said })),
    'expected "remove", "add" or both, "entity" with "type" or "parts", or "speech" with "speaker" or "addressee"',
  );

const FILE = z.object({
  format: z.literal(CORRECTIONS_FORMAT),
  version: z.int(),
  target: z.string(),
  documents: z.array(
    z.object({
      number: z.int().positive(),
      id: z.string(),
      checksum: z.string(),
      entities: z.record(z.string(), z.string()).optional(),
      corrections: z.array(CORRECTION),
    }),
  ),
});

/** Reads files of any version. */
export async function readCorrections(files: readonly string[]): Promise<ReadCorrections[]> {
  const known = new Map<string, Correction[]>();
  const read: ReadCorrections[] = [];
  for (const file of files) {
    const { documents, ...header } = await readStoredJson(file, {
      format: CORRECTIONS_FORMAT,
      version: CORRECTIONS_VERSION,
      contents: 'corrections',
      schema: FILE,
      hint: EXPORT_AGAIN,
    });
    const current = documents.map((document) => {
      const key = `${document.number} ${document.checksum}`;
      const corrections =
        header.version === 1
          ? statesOf(document.corrections, known.get(key) ?? [])
          : document.corrections.map((one) => ({
              ...one,
              id: one.id ?? subjectOf({ ...one, id: `+${spanKey(one.add)}` }),
            }));
      for (const correction of corrections) append(known, key, correction);
      return { ...document, corrections };
    });
    read.push({ file, ...header, documents: current });
  }
  return read;
}
