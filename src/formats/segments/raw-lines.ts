import { readTextChunks } from '../../support/input.ts';
import type { Raw } from './pieces.ts';

export interface RawLine extends Raw {
  /** From 1. */
  line: number;
}

/** The lines of a file as it spells them, without their ends. */
export async function* readRawLines(file: string): AsyncGenerator<RawLine> {
  let [start, line] = [0, 0];
  for await (const chunk of readTextChunks(file, { verbatim: true })) {
    for (const whole of chunk.split(/(?<=\n)/)) {
      // A byte order mark also stands at the start of a later line where files were joined.
      const skipped = whole.startsWith('\uFEFF') ? 1 : 0;
      yield { text: whole.slice(skipped).replace(/(?<!\r)\r*\n?$/, ''), start: start + skipped, line: ++line };
      start += whole.length;
    }
  }
}
