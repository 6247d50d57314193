import { readBytes } from '../../support/input.ts';
import { xmlEncoding } from '../../support/xml-input.ts';
import type { Piece } from './pieces.ts';

/** New text for a place. */
export type Replacement = Piece;

/** Spells text in an encoding. What that lacks becomes a character reference, since only XML has such encodings. */
function encoderOf(encoding: string): (text: string) => Buffer {
  if (encoding === 'utf-8') return (text) => Buffer.from(text);
  if (encoding === 'utf-16le') return (text) => Buffer.from(text, 'utf16le');
  if (encoding === 'utf-16be') return (text) => Buffer.from(text, 'utf16le').swap16();
  const alphabet = Array.from({ length: 256 }, (_, byte) => new TextDecoder(encoding).decode(Uint8Array.of(byte)));
  const bytesOf = (letter: string): Buffer =>
    alphabet.includes(letter) ? Buffer.of(alphabet.indexOf(letter)) : Buffer.from(`&#${letter.codePointAt(0)};`);
  return (text) => Buffer.concat(Array.from(text, bytesOf));
}

/** The bytes of a file with places of its text replaced. Nothing else is encoded anew, so every other byte is kept. */
export async function* rewritten(file: string, replacements: readonly Replacement[]): AsyncGenerator<Buffer> {
  const encoding = await xmlEncoding(file);
  const [decoder, encode] = [new TextDecoder(encoding, { ignoreBOM: true }), encoderOf(encoding)];
  const waiting = replacements.toSorted((a, b) => b.start - a.start);
  let offset: number | undefined;
  for await (const chunk of readBytes(file)) {
    offset ??= new TextDecoder(encoding, { ignoreBOM: true }).decode(chunk).startsWith('\uFEFF') ? -1 : 0;
    const parts: Buffer[] = [];
    for (let at = 0; at < chunk.length; ) {
      const next = waiting.at(-1);
      // No encoding has more characters than bytes, so this many bytes cannot reach past the start of the next place.
      const bytes = chunk.subarray(at, next ? at + Math.max(1, next.start - offset - 1) : undefined);
      if (!next || offset < next.start) parts.push(bytes);
      offset += decoder.decode(bytes, { stream: true }).length;
      at += bytes.length;
      if (next && offset >= next.end) parts.push(encode(waiting.pop()?.text ?? ''));
    }
    yield Buffer.concat(parts);
  }
}
