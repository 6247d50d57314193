import { AntecedeError } from '../support/errors.ts';
import { readTextChunks } from '../support/input.ts';
import { conllu } from './conllu/format.ts';
import type { Annotation, Format } from './format.ts';
import { LAZY_FORMATS } from './lazy-formats.ts';
import { text, tokens } from './plain-text.ts';

/** Where several formats recognize a file, the first wins. */
const FORMATS: readonly Format[] = [...LAZY_FORMATS, conllu, text, tokens];

const ALIASES = new Map(
  Object.entries({ corefud: 'conllu', conll: 'conll2012', jsonl: 'jsonlines', mmax: 'mmax2', txt: 'text' }),
);

/** How much of a file its format is told from. */
const SNIFFED_LENGTH = 8192;

export function formatNamed(name: string): Format {
  const plain = (spelling: string): string => spelling.toLowerCase().replace(/[-_ ]/g, '');
  const format = FORMATS.find((known) => plain(known.name) === plain(ALIASES.get(name.toLowerCase()) ?? name));
  if (format) return format;
  throw new AntecedeError('BAD_CALL', `there is no format named "${name}"`, { hint: `use one of ${names(FORMATS)}` });
}

function names(formats: readonly Format[]): string {
  return formats.map(({ name }) => name).join(', ');
}

export function hasExtensionOf(format: Format, file: string): boolean {
  const name = file.toLowerCase().replace(/\.gz$/, '');
  return format.extensions.some((extension) => name.endsWith(extension));
}

export function isPlainText(format: Format): boolean {
  return format === text || format === tokens;
}

export function formatByExtension(file: string): Format | undefined {
  return FORMATS.find((format) => hasExtensionOf(format, file));
}

/** By extension, else by content, else plain text. */
export async function formatOfFile(file: string): Promise<Format> {
  const named = formatByExtension(file);
  // People save any format as .txt, and both CoNLL formats as .conll.
  if (named && !/\.(txt|conll)(\.gz)?$/i.test(file)) return named;
  const start = await startOf(file);
  return FORMATS.find((format) => format.recognizes?.(start)) ?? named ?? text;
}

async function startOf(file: string): Promise<string> {
  for await (const chunk of readTextChunks(file)) return chunk.slice(0, SNIFFED_LENGTH);
  return '';
}

/** By name, else by the file's extension, else CoNLL-U. */
export function outputFormat(file: string, name?: string): Format & Required<Pick<Format, 'write'>> {
  const format = name === undefined ? (formatByExtension(file) ?? conllu) : formatNamed(name);
  if (format.write) return { ...format, write: format.write };
  throw new AntecedeError('BAD_CALL', `the ${format.name} format can be read but not written`, {
    hint: `give --to one of ${names(FORMATS.filter(({ write }) => write))}`,
  });
}

/** The output format, which must keep what a command is about to find. Call it before the work starts. */
export function outputFormatFor(annotation: Annotation, file: string, name?: string): ReturnType<typeof outputFormat> {
  const format = outputFormat(file, name);
  if (format.holds?.includes(annotation)) return format;
  const able = FORMATS.filter(({ holds }) => holds?.includes(annotation));
  throw new AntecedeError('BAD_CALL', `the ${format.name} format cannot hold ${annotation}`, {
    file: file === '-' ? undefined : file,
    hint: `end the output's name in .conllu${able.length > 1 ? `, or give --to one of ${names(able)}` : ''}`,
  });
}
