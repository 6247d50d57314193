import { readText, type TextOptions } from '../corpus/single-text.ts';
import { wordCount } from '../document/forms.ts';
import type { Document } from '../document/model.ts';
import type { Documents } from '../formats/corpora/format.ts';
import { SILENT } from '../support/reporter.ts';

/** A text up to this length is held, rather than read twice. */
const HELD_WORDS = 20_000;

/** Reads a text through before any slow work, so that a fault at its end costs none, and counts its words. */
export async function checkedText(
  file: string,
  options: TextOptions,
  check: (document: Document) => void,
): Promise<{ words: number; documents: Documents }> {
  let held: Document[] | undefined = [];
  let words = 0;
  for await (const document of readText(file, options)) {
    check(document);
    words += wordCount([document]);
    if (held?.length && words > HELD_WORDS) held = undefined;
    held?.push(document);
  }
  return { words, documents: held ?? readText(file, { ...options, reporter: SILENT }) };
}
