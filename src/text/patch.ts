import { readBytes } from '../support/input.ts';
import { COMPOSING } from './given-text.ts';

/** Replaces the word that starts at `start` of a line as it was read: without a BOM, and in NFC. */
export interface Patch {
  start: number;
  from: string;
  to: string;
}

const LINE_FEED = 10;

/** The bytes of a text file with some words replaced. Line ends, a BOM and decomposed accents stay as they are. */
export async function* patchedBytes(
  file: string,
  byLine: ReadonlyMap<number, readonly Patch[]>,
): AsyncGenerator<Buffer> {
  let line = 1;
  let rest: Buffer = Buffer.alloc(0);
  const patched = (bytes: Buffer): Buffer => {
    const patches = byLine.get(line++);
    return patches ? Buffer.from(patchLine(bytes.toString(), patches)) : bytes;
  };
  for await (const chunk of readBytes(file)) {
    rest = Buffer.concat([rest, chunk]);
    const lines: Buffer[] = [];
    for (let end = rest.indexOf(LINE_FEED); end >= 0; end = rest.indexOf(LINE_FEED)) {
      lines.push(patched(rest.subarray(0, end + 1)));
      rest = rest.subarray(end + 1);
    }
    yield Buffer.concat(lines);
  }
  yield patched(rest);
}

function patchLine(raw: string, patches: readonly Patch[]): string {
  const [, byteOrderMarks, text] = /^(\uFEFF*)(.*)$/s.exec(raw) ?? [];
  const isDecomposed = text !== text.normalize();
  const startingAt = new Map(patches.map((patch) => [patch.start, patch]));
  let result = byteOrderMarks;
  let offset = 0;
  let replacedUpTo = 0;
  for (const [piece] of text.matchAll(COMPOSING)) {
    const patch = startingAt.get(offset);
    if (patch) {
      result += isDecomposed ? patch.to.normalize('NFD') : patch.to;
      replacedUpTo = offset + patch.from.length;
    }
    if (offset >= replacedUpTo) result += piece;
    offset += piece.normalize().length;
  }
  return result;
}
