import { isUtf8 } from 'node:buffer';
import { createReadStream, createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { AntecedeError, fileError, type Place } from './errors.ts';
import { LIMITS } from './limits.ts';
import { temporaryPath } from './temporary.ts';

const LINE_FEED = 10;
/** Combining marks start at U+0300, and all text below them is in NFC. */
const MAY_BE_UNNORMALIZED = /[\u0300-\uFFFF]/;
const TOO_MANY_MARKS = new RegExp(`(?<!\\p{M})\\p{M}{${LIMITS.marks + 1}}`, 'u');
/** The same without Unicode's tables, and so quicker. Most text has no such run. */
const LONG_RUN = new RegExp(`(?<![\\u0300-\\uFFFF])[\\u0300-\\uFFFF]{${LIMITS.marks + 1}}`);
const spooled = new Map<string, Promise<string>>();

/** Commands read their input more than once, so standard input and pipes are first copied to a file. */
async function rereadablePath(file: string): Promise<string> {
  const known = spooled.get(file);
  if (known) return known;
  if (file !== '-' && !(await stat(file)).isFIFO()) return file;
  const { path } = temporaryPath(tmpdir());
  const pipe = file === '-' ? process.stdin : createReadStream(file);
  const copy = pipeline(pipe, createWriteStream(path, { mode: 0o600 })).then(() => path);
  spooled.set(file, copy);
  return copy;
}

export function isPacked(file: string): boolean {
  return /\.gz$/i.test(file);
}

/** The bytes of a file, unpacked if its name ends in `.gz`; `-` is standard input. */
export async function* readBytes(file: string): AsyncGenerator<Buffer> {
  try {
    const stored = createReadStream(await rereadablePath(file));
    if (!isPacked(file)) return yield* stored;
    const gunzip = createGunzip({ chunkSize: 65_536 });
    // A failure of the pipeline also destroys `gunzip`, so the loop below throws it.
    pipeline(stored, gunzip).catch(() => {});
    let unpacked = 0;
    for await (const chunk of gunzip) {
      unpacked += chunk.length;
      if (unpacked > Math.max(LIMITS.unpackedAllowance, LIMITS.unpackedRatio * gunzip.bytesWritten)) {
        throw new AntecedeError('LIMIT', `the file unpacks to over ${LIMITS.unpackedRatio} times its size`, {
          file,
          hint: 'if that is intended, unpack it first',
        });
      }
      yield chunk;
    }
  } catch (error) {
    throw fileError(error, file);
  }
}

export interface TextOptions {
  /** Keep CRLF and decomposed accents, for formats that count characters. */
  verbatim?: boolean;
}

/** The text of a file in pieces of whole lines: UTF-8 without a BOM, with LF line ends, in NFC. */
export async function* readTextChunks(file: string, { verbatim }: TextOptions = {}): AsyncGenerator<string> {
  let line = 1;
  const decode = (bytes: Buffer): string => {
    checkEncoding(bytes, file, line);
    const text = line === 1 ? bytes.toString().replace(/^\uFEFF/, '') : bytes.toString();
    const place = { file, line };
    line += countLineFeeds(bytes);
    return verbatim ? checkedMarks(text, place) : normalized(text, place);
  };
  let unfinished: Buffer[] = [];
  let unfinishedBytes = 0;
  for await (const chunk of readBytes(file)) {
    const end = chunk.lastIndexOf(LINE_FEED) + 1;
    if (end > 0) {
      yield decode(Buffer.concat([...unfinished, chunk.subarray(0, end)]));
      unfinished = [];
      unfinishedBytes = 0;
    }
    unfinished.push(chunk.subarray(end));
    unfinishedBytes += chunk.length - end;
    if (unfinishedBytes > LIMITS.lineBytes) throw overlongLine({ file, line });
  }
  const last = decode(Buffer.concat(unfinished));
  if (line === 1 && /\r./s.test(last)) {
    throw new AntecedeError('BAD_ENCODING', 'lines end in a lone carriage return (CR)', {
      file,
      line,
      hint: 'save the file with LF or CRLF line ends',
    });
  }
  if (last) yield last;
}

export function overlongLine(place: Place): AntecedeError {
  const cause = `the line is longer than ${LIMITS.lineBytes / 2 ** 20} MiB`;
  return new AntecedeError('LIMIT', cause, { ...place, hint: 'break it into shorter lines' });
}

/** The text, unless it is past the limit on combining marks. `place` is where it starts. */
export function checkedMarks(text: string, { file, line }: Place = {}): string {
  const at = text.length > LIMITS.marks && LONG_RUN.test(text) ? text.search(TOO_MANY_MARKS) : -1;
  if (at < 0) return text;
  throw new AntecedeError('LIMIT', `a letter has over ${LIMITS.marks} combining marks`, {
    file,
    line: line && line + text.slice(0, at).split('\n').length - 1,
    hint: 'take the marks out',
  });
}

/** With LF line ends, and in NFC. */
export function normalized(text: string, place?: Place): string {
  const withLineFeeds = text.includes('\r') ? text.replace(/(?<!\r)\r+\n/g, '\n') : text;
  if (!MAY_BE_UNNORMALIZED.test(text)) return withLineFeeds;
  // A BOM also stands at the start of a later line where files were joined.
  return checkedMarks(withLineFeeds, place)
    .replace(/(^|\n)\uFEFF/g, '$1')
    .normalize();
}

function countLineFeeds(bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(LINE_FEED); at >= 0; at = bytes.indexOf(LINE_FEED, at + 1)) count++;
  return count;
}

function encodingRemedies(): string {
  const [fromUtf16, fromCodePage] =
    process.platform === 'win32'
      ? ['Unicode', 'Default'].map(
          (encoding) => `Get-Content -Encoding ${encoding} OLD | Set-Content -Encoding UTF8 NEW`,
        )
      : ['UTF-16', 'WINDOWS-1252'].map((encoding) => `iconv -f ${encoding} -t UTF-8 OLD > NEW`);
  return [
    'save the file as UTF-8. The usual causes are:',
    `  UTF-16, from Excel's "Unicode Text" or > in Windows PowerShell: \`${fromUtf16}\``,
    `  a Windows code page ("ANSI") or Latin-1: \`${fromCodePage}\`, with the code page of the text`,
    '  gzip without .gz: add .gz to the name',
  ].join('\n');
}

function checkEncoding(bytes: Buffer, file: string, firstLine: number): void {
  const isText = (part: Buffer): boolean => isUtf8(part) && !part.includes(0);
  if (isText(bytes)) return;
  const lines = bytes.toString('latin1').split('\n');
  throw new AntecedeError('BAD_ENCODING', 'the line has bytes that are not UTF-8 text', {
    file,
    line: firstLine + lines.findIndex((line) => !isText(Buffer.from(line, 'latin1'))),
    hint: encodingRemedies(),
  });
}

/** Lines without their ends, many at a time, since awaiting each line costs more than parsing it. */
export async function* readLineBatches(file: string, options?: TextOptions): AsyncGenerator<string[]> {
  for await (const chunk of readTextChunks(file, options)) {
    const lines = chunk.split('\n');
    if (chunk.endsWith('\n')) lines.pop();
    yield lines;
  }
}

export async function* readLines(file: string, options?: TextOptions): AsyncGenerator<string> {
  for await (const lines of readLineBatches(file, options)) yield* lines;
}

/** A whole file as one string: only for files that are small by nature, such as settings or one document. */
export async function readSmallText(file: string, options?: TextOptions): Promise<string> {
  let text = '';
  for await (const chunk of readTextChunks(file, options)) {
    text += chunk;
    checkSmall(text.length, file);
  }
  return text;
}

/** For a file that must be held whole: refuses it once `length` characters are too many. */
export function checkSmall(length: number, file: string): void {
  if (length <= LIMITS.unpackedAllowance) return;
  throw new AntecedeError('LIMIT', `a file of this kind may hold ${LIMITS.unpackedAllowance / 2 ** 20} MiB`, {
    file,
    hint: 'check that this is the right file, or split it',
  });
}
