import { TextDecoder } from 'node:util';
import { AntecedeError } from './errors.ts';
import { checkedMarks, normalized, overlongLine, readBytes, readTextChunks, type TextOptions } from './input.ts';
import { LIMITS } from './limits.ts';

const DECLARATION = /^\s*<\?xml\s[^>]*?\bencoding\s*=\s*["']([^"']+)["']/;
const DECLARATION_BYTES = 256;
/** How much of a file its format is told from. */
const START_LENGTH = 8192;

async function firstBytes(file: string): Promise<Buffer> {
  for await (const chunk of readBytes(file)) return chunk;
  return Buffer.alloc(0);
}

/** The encoding as XML 1.0, appendix F, finds it: from the byte order mark, else the declaration, else UTF-8. */
export async function xmlEncoding(file: string): Promise<string> {
  const start = (await firstBytes(file)).toString('latin1', 0, DECLARATION_BYTES);
  if (/^(\xFF\xFE(\s\0)*)?<\0/.test(start)) return 'utf-16le';
  if (/^(\xFE\xFF(\0\s)*)?\0</.test(start)) return 'utf-16be';
  const label = DECLARATION.exec(start)?.[1] ?? 'utf-8';
  try {
    const { encoding } = new TextDecoder(label);
    // A declaration that could be read byte by byte is not in UTF-16, whatever it says.
    return encoding.startsWith('utf-16') ? 'utf-8' : encoding;
  } catch {
    throw new AntecedeError('BAD_ENCODING', `the XML declares the unknown encoding "${label}"`, {
      file,
      line: 1,
      hint: 'save the file as UTF-8, and declare encoding="UTF-8"',
    });
  }
}

/**
 * As `readTextChunks`, but in the encoding that the file declares. A piece ends with a line or, since XML may have no
 * line breaks at all, before a tag.
 */
export async function* readXmlChunks(file: string, { verbatim }: TextOptions = {}): AsyncGenerator<string> {
  const read = (piece: string): string => (verbatim ? checkedMarks : normalized)(piece, { file });
  let unfinished = '';
  for await (const text of decoded(file)) {
    const end = text.lastIndexOf('\n') + 1 || text.lastIndexOf('<');
    if (end >= 0) {
      const piece = unfinished + text.slice(0, end);
      if (piece) yield read(piece);
    }
    unfinished = end >= 0 ? text.slice(end) : unfinished + text;
    if (unfinished.length > LIMITS.lineBytes) throw overlongLine({ file });
  }
  if (unfinished) yield read(unfinished);
}

async function* decoded(file: string): AsyncGenerator<string> {
  const encoding = await xmlEncoding(file);
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    for await (const bytes of readBytes(file)) yield decoder.decode(bytes, { stream: true });
    yield decoder.decode();
  } catch (error) {
    if (error instanceof AntecedeError) throw error;
    // The reader of plain text names the line and the likely cause.
    if (encoding === 'utf-8') for await (const _ of readTextChunks(file));
    throw new AntecedeError('BAD_ENCODING', `the XML has bytes that are not ${encoding}, which it declares`, {
      file,
      hint: 'correct the declaration, or copy the file again if it is cut short',
    });
  }
}

/** The first few thousand characters of a text or XML file, to tell its format from. */
export async function startOf(file: string): Promise<string> {
  const encoding = await xmlEncoding(file);
  const start = new TextDecoder(encoding).decode(await firstBytes(file), { stream: true });
  return normalized(start.slice(0, START_LENGTH), { file, line: 1 });
}
