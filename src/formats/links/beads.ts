import { readLines } from '../../support/input.ts';
import { counted, SILENT } from '../../support/reporter.ts';
import { Faults } from '../syntax/faults.ts';

/** Vecalign's notation, `[0, 1]:[0]`, with its cost after a second colon ignored. */
const BEAD = /^\[([\d\s,]*)\]\s*:\s*\[([\d\s,]*)\]\s*(?::.*)?$/;
/** How many sentences of each side lie before a boundary between beads, and a score that is ignored. */
const RUNG = /^(\d+)\s+(\d+)(?:\s+-?(?:[\d.,]+(?:e[-+]?\d+)?|nan|inf))?$/i;
const WIDEST_RUNGS = 10_000;
const LADDER = "hunalign's ladder";
const DOCUMENT_MARK = '# document';

/** A line of a sentence alignment. Sentences count from 0 through the whole of their file. */
export interface StatedBead {
  source: number[];
  target: number[];
  line: number;
  startsDocument: boolean;
  /** It lies between two rungs of a ladder. */
  isStep?: boolean;
}

/** Reads beads in Vecalign's notation, or hunalign's ladder. */
export async function* readBeads(file: string): AsyncGenerator<StatedBead> {
  const faults = new Faults(file, SILENT);
  let line = 0;
  let startsDocument = false;
  let lastRung: number[] | undefined;
  let isLadder: boolean | undefined;
  for await (const raw of readLines(file)) {
    const text = raw.trim();
    line++;
    startsDocument ||= text.startsWith(DOCUMENT_MARK);
    if (text === '' || text.startsWith('#')) continue;
    isLadder ??= RUNG.test(text);
    const rung = isLadder ? rungOf(text, line, lastRung, faults) : undefined;
    const [source, target] = rung ? between(lastRung ?? rung, rung) : beadOf(text, line, faults);
    lastRung = rung;
    if (source.length + target.length === 0) continue;
    yield { source, target, line, startsDocument, ...(isLadder && { isStep: true }) };
    startsDocument = false;
  }
}

function beadOf(text: string, line: number, faults: Faults): number[][] {
  const sides = (BEAD.exec(text)?.slice(1) ?? []).map((side) => side.match(/\d+/g)?.map(Number) ?? []);
  if (sides.flat().length > 0) return sides;
  const hint = `write the source and target sentences of a bead, counted from 0, as in [4, 5]:[4] or [6]:[], or give ${LADDER}`;
  throw faults.error(line, 'the line is not a bead', hint);
}

function rungOf(text: string, line: number, last: readonly number[] | undefined, faults: Faults): number[] {
  const rung = RUNG.exec(text)?.slice(1).map(Number);
  const refusal = (cause: string): Error =>
    faults.error(line, cause, `give ${LADDER}, written without -text or -bisent`);
  if (!rung) throw refusal('the line is not a rung of a ladder: two numbers of sentences and a score');
  if (!last && rung.some((count) => count > 0)) throw refusal('the ladder does not start at 0 0');
  const growths = rung.map((count, side) => count - (last?.[side] ?? 0));
  if (growths.some((growth) => growth < 0)) throw refusal('the rung lies before the one above it');
  if (growths.some((growth) => growth > WIDEST_RUNGS)) {
    throw refusal(`the rung lies over ${counted(WIDEST_RUNGS, 'sentence')} past the one above it`);
  }
  return rung;
}

function between(from: readonly number[], to: readonly number[]): number[][] {
  return from.map((start, side) => Array.from({ length: to[side] - start }, (_, at) => start + at));
}

/** The lines for one document pair. */
export function beadLines(id: string, beads: readonly Record<'source' | 'target', readonly number[]>[]): string {
  const lines = beads.map(({ source, target }) => `[${source.join(', ')}]:[${target.join(', ')}]\n`);
  return `${`${DOCUMENT_MARK} ${id}`.trim()}\n${lines.join('')}`;
}
