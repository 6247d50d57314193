import { AntecedeError } from '../../support/errors.ts';
import { isSegmentFormat, SEGMENT_FORMATS } from '../segments/formats.ts';
import { text, tokens } from '../segments/plain/plain-text.ts';
import { sampleOf, structureOf } from '../segments/plain/structured-text.ts';
import { conllu } from './conllu/format.ts';
import type { Annotation, Format } from './format.ts';
import { LAZY_FORMATS, webanno } from './lazy-formats.ts';

/** Where several formats recognize a file, or have its extension, the first wins. */
const FORMATS: readonly Format[] = [...LAZY_FORMATS, conllu, ...SEGMENT_FORMATS, webanno, text, tokens];

const ALIASES = new Map(
  Object.entries({
    corefud: 'conllu',
    stanza: 'conllu',
    conll: 'conll2012',
    jsonl: 'jsonlines',
    json: 'jsonlines',
    mmax: 'mmax2',
    webannotsv: 'webanno',
    tsv3: 'webanno',
    inception: 'webanno',
    jsonlsegments: 'segments-jsonl',
    webvtt: 'vtt',
    csv: 'tsv',
    wmt: 'wmt-xml',
    txt: 'text',
  }),
);

/** People save any format as .txt, and each of the others stands for several. */
const OPEN_EXTENSION = /\.(txt|conll|jsonl?|jsonlines|tsv|csv)(\.gz)?$/i;

export function formatNamed(name: string): Format {
  const plain = (spelling: string): string => spelling.toLowerCase().replace(/[-_ ]/g, '');
  const format = FORMATS.find((known) => plain(known.name) === plain(ALIASES.get(plain(name)) ?? name));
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

/** By extension, else by content, else plain text. Structured text that no format claims is refused. */
export async function formatOfFile(file: string): Promise<Format> {
  const named = formatByExtension(file);
  if (named && !OPEN_EXTENSION.test(file)) return named;
  const start = await sampleOf(file);
  // Columns without `#begin document` may look like a table of segments.
  const candidates = named?.name === 'conll2012' ? FORMATS.filter(({ name }) => !isSegmentFormat(name)) : FORMATS;
  const format = candidates.find(({ recognizes }) => recognizes?.(start)) ?? named ?? text;
  const structure = (format === text || format.name === 'tsv') && structureOf(start);
  if (!structure || (format !== text && format.recognizes?.(start))) return format;
  throw new AntecedeError('BAD_FORMAT', `the file is ${structure}, in no format that can be read`, {
    file,
    line: 1,
    hint: `export it as one of ${names(FORMATS)}; if it is plain text, name the format text ({ from }, { sourceFormat } or { targetFormat })`,
  });
}

/** By name, else by the file's extension, else CoNLL-U. */
export function outputFormat(file: string, name?: string): Format & Required<Pick<Format, 'write'>> {
  const fitting = FORMATS.filter((known) => hasExtensionOf(known, file));
  const format = name === undefined ? (fitting.find(({ write }) => write) ?? fitting[0] ?? conllu) : formatNamed(name);
  if (format.write) return { ...format, write: format.write };
  throw new AntecedeError('BAD_CALL', `the ${format.name} format can be read but not written`, {
    hint: `give { to } one of ${names(FORMATS.filter(({ write }) => write))}`,
  });
}

/** The output format, which must keep what a command is about to find. Call it before the work starts. */
export function outputFormatFor(annotation: Annotation, file: string, name?: string): ReturnType<typeof outputFormat> {
  const format = outputFormat(file, name);
  if (format.holds?.includes(annotation)) return format;
  const able = FORMATS.filter(({ holds }) => holds?.includes(annotation));
  throw new AntecedeError('BAD_CALL', `the ${format.name} format cannot hold ${annotation}`, {
    file: file === '-' ? undefined : file,
    hint: `end the output's name in .conllu${able.length > 1 ? `, or give { to } one of ${names(able)}` : ''}`,
  });
}

/** The same for an `option` whose file gets its format by its extension alone. */
export function checkExtensionFor(annotation: Annotation, file: string, option: string): void {
  try {
    outputFormatFor(annotation, file);
  } catch (error) {
    throw (error as AntecedeError).withHint(`end the name for ${option} in .conllu`);
  }
}
