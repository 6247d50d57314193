import { z } from 'zod';
import { AntecedeError } from '../../support/errors.ts';
import { readSmallText } from '../../support/input.ts';

/** A JSON file that states its format and version. */
export interface StoredFormat<T> {
  format: string;
  version: number;
  /** What the file holds, in the plural, for messages. */
  contents: string;
  schema: z.ZodType<T>;
  /** How to come by a sound file. */
  hint: string;
}

export async function readStoredJson<T>(file: string, stored: StoredFormat<T>): Promise<T> {
  const { format, version, contents, schema, hint } = stored;
  const json = parseJson(await readSmallText(file), file, hint);
  const { data: header } = z.object({ format: z.literal(format), version: z.int().positive() }).safeParse(json);
  if (!header) throw new AntecedeError('BAD_FORMAT', `this is not a file of ${contents}`, { file, hint });
  if (header.version > version) {
    const cause = `the ${contents} have format version ${header.version}; this release reads ${version}`;
    throw new AntecedeError('UNSUPPORTED', cause, { file, hint: 'update Antecede' });
  }
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new AntecedeError('BAD_FORMAT', `${z.core.toDotPath(path)}: ${message}`, { file, hint });
}

export function parseJson(text: string, file: string, hint: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec((error as SyntaxError).message)?.[1];
    const line = position === undefined ? undefined : text.slice(0, Number(position)).split('\n').length;
    throw new AntecedeError('BAD_FORMAT', 'the file is not valid JSON, or is cut short', { file, line, hint });
  }
}
