import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { z } from 'zod';

// A browser keeps work under checksums of what a page showed, which change with the models. Only that page can say
// what they stand for, so a page that replaces it takes over whatever it lacks itself.

export const EXCERPTS: z.ZodType<{ line: number; text: string }[]> = z.array(
  z.looseObject({ line: z.int(), text: z.string() }),
);

/** The data of the page in this file, if it is one of such a shape. */
export async function replacedData<T>(file: string | undefined, shape: z.ZodType): Promise<T | undefined> {
  if (file === undefined || file === '-') return undefined;
  try {
    const [, part] = /<script type="application\/gzip">([^<]*)/.exec(await readFile(file, 'latin1')) ?? [];
    return shape.parse(JSON.parse(gunzipSync(Buffer.from(part, 'base64')).toString())) as T;
  } catch {
    return undefined;
  }
}
