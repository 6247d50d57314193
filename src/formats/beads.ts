import type { Bead, SentenceRange } from '../document/alignment.ts';
import { AntecedeError } from '../support/errors.ts';
import { readLines } from '../support/input.ts';

/** Vecalign's notation, `[0, 1]:[0]`, with its cost after a second colon ignored. */
const BEAD = /^\[([\d\s,]*)\]\s*:\s*\[([\d\s,]*)\]\s*(?::.*)?$/;
const DOCUMENT_MARK = '# document';

/** A line of a sentence alignment. Sentences count from 0 through the whole of their file. */
export interface StatedBead {
  source: number[];
  target: number[];
  line: number;
  startsDocument: boolean;
}

export async function* readBeads(file: string): AsyncGenerator<StatedBead> {
  let line = 0;
  let startsDocument = false;
  for await (const raw of readLines(file)) {
    const text = raw.trim();
    line++;
    startsDocument ||= text.startsWith(DOCUMENT_MARK);
    if (text === '' || text.startsWith('#')) continue;
    const [source, target] = (BEAD.exec(text)?.slice(1) ?? []).map((side) => side.match(/\d+/g)?.map(Number) ?? []);
    if (!source || source.length + target.length === 0) {
      const hint = 'write the source and target sentences of a bead, counted from 0, as in [4, 5]:[4] or [6]:[]';
      throw new AntecedeError('BAD_FORMAT', 'the line is not a bead', { file, line, hint });
    }
    yield { source, target, line, startsDocument };
    startsDocument = false;
  }
}

/** The lines for one document pair, whose first sentences have these numbers in their files. */
export function beadLines(id: string, beads: readonly Bead[], firstSource: number, firstTarget: number): string {
  const numbers = ({ start, end }: SentenceRange, first: number): string =>
    `[${Array.from({ length: end - start }, (_, at) => first + start + at).join(', ')}]`;
  const lines = beads.map(({ source, target }) => `${numbers(source, firstSource)}:${numbers(target, firstTarget)}\n`);
  return `${`${DOCUMENT_MARK} ${id}`.trim()}\n${lines.join('')}`;
}
