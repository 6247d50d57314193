import { z } from 'zod';
import { AntecedeError } from '../../support/errors.ts';
import { readSmallText } from '../../support/input.ts';
import { CORRECTIONS_FORMAT, CORRECTIONS_VERSION, type CorrectionsFile } from './format.ts';

const EXPORT_AGAIN = 'export the corrections again from the page that `project --report` wrote';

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

const HEADER = z.object({ format: z.literal(CORRECTIONS_FORMAT), version: z.int().positive() });

const FILE = HEADER.extend({
  version: z.literal(CORRECTIONS_VERSION),
  target: z.string(),
  documents: z.array(
    z.object({ number: z.int().positive(), id: z.string(), checksum: z.string(), corrections: z.array(CORRECTION) }),
  ),
});

export async function readCorrections(file: string): Promise<CorrectionsFile> {
  const json = parseJson(await readSmallText(file), file);
  const { data: header } = HEADER.safeParse(json);
  if (!header) throw new AntecedeError('BAD_FORMAT', 'this is not a file of corrections', { file, hint: EXPORT_AGAIN });
  if (header.version > CORRECTIONS_VERSION) {
    const cause = `the corrections have format version ${header.version}; this release reads ${CORRECTIONS_VERSION}`;
    throw new AntecedeError('UNSUPPORTED', cause, { file, hint: 'update Antecede' });
  }
  const { data, error } = FILE.safeParse(json);
  if (data) return data;
  const [{ path, message }] = error.issues;
  throw new AntecedeError('BAD_FORMAT', `${z.core.toDotPath(path)}: ${message}`, { file, hint: EXPORT_AGAIN });
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec((error as SyntaxError).message)?.[1];
    const line = position === undefined ? undefined : text.slice(0, Number(position)).split('\n').length;
    throw new AntecedeError('BAD_FORMAT', 'the file is not valid JSON, or is cut short', {
      file,
      line,
      hint: EXPORT_AGAIN,
    });
  }
}
