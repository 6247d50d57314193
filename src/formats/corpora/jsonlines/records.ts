import { readTextChunks } from '../../../support/input.ts';
import { LIMITS } from '../../../support/limits.ts';
import type { Faults } from '../../syntax/faults.ts';

/** The JSON of one document, not yet parsed. */
export interface RecordText {
  text: string;
  line: number;
}

/** The documents of a file, one at a time: an object a line, indented objects, or an array of objects. */
export async function* readRecords(faults: Faults): AsyncGenerator<RecordText> {
  const splitter = new RecordSplitter(faults);
  // Character offsets count accents as the file has them.
  for await (const chunk of readTextChunks(faults.file, { verbatim: true })) {
    for (const line of chunk.replace(/\n$/, '').split('\n')) yield* splitter.add(line.replace(/^\uFEFF/, ''));
  }
  yield* splitter.end();
}

/** Counts brackets to find where each document ends. No string of JSON runs over a line. */
class RecordSplitter {
  private line = 0;
  private open: RecordText | undefined;
  private depth = 0;
  /** Just after a `[` at the top, it is not yet known whether documents follow or Stanza's lists of words. */
  private array: 'outside' | 'started' | 'inside' = 'outside';

  constructor(private readonly faults: Faults) {}

  *add(text: string): Generator<RecordText> {
    this.line++;
    // In JSON Lines, a line that lacks its end must not swallow the next.
    if (this.array === 'outside' && text.startsWith('{"') && this.open?.text.startsWith('{"')) yield* this.close();
    for (let at = 0; at < text.length; ) {
      if (!this.open) at = this.openRecord(text, at);
      if (!this.open) return;
      const end = this.endOfRecord(text, at);
      this.open.text += text.slice(at, end);
      if (this.depth <= 0) yield* this.close();
      at = end;
    }
    if (!this.open) return;
    this.open.text += '\n';
    if (this.open.text.length > LIMITS.unpackedAllowance) {
      throw this.faults.error(this.open.line, 'the document does not end', 'check that each bracket is closed');
    }
  }

  *end(): Generator<RecordText> {
    if (this.open) yield* this.close();
    else if (this.array !== 'outside') throw this.faults.truncated(this.line, 'the array of documents is not closed');
  }

  private *close(): Generator<RecordText> {
    if (this.open) yield this.open;
    this.open = undefined;
    this.depth = 0;
  }

  /** Passes over what stands between documents, and gives the place where the next one starts. */
  private openRecord(text: string, from: number): number {
    for (let at = from; at < text.length; at++) {
      const sign = text[at];
      if (/[\s,]/.test(sign)) continue;
      if (sign === '[' && this.array === 'outside') this.array = 'started';
      else if (sign === ']' && this.array !== 'outside') this.array = 'outside';
      else {
        const isOneDocument = sign === '[' && this.array === 'started';
        if (this.array === 'started') this.array = isOneDocument ? 'outside' : 'inside';
        this.open = { text: isOneDocument ? '[' : '', line: this.line };
        this.depth = isOneDocument ? 1 : 0;
        return at;
      }
    }
    return text.length;
  }

  private endOfRecord(text: string, from: number): number {
    let inString = false;
    for (let at = from; at < text.length; at++) {
      const sign = text[at];
      if (sign === '"') inString = !inString;
      else if (inString) at += sign === '\\' ? 1 : 0;
      else if (sign === '{' || sign === '[') this.depth++;
      else if ((sign === '}' || sign === ']') && --this.depth <= 0) return at + 1;
    }
    return text.length;
  }
}
