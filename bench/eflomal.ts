import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { AerCounts } from '../src/align/aer.ts';
import { symmetrize } from '../src/align/symmetrize.ts';
import { PharaohReader } from '../src/formats/links/pharaoh.ts';
import { splitAtSpaces } from '../src/text/tokenize.ts';
import { PYTHON } from '../test/support/environment.ts';
import { type Cost, measure, scratch } from './measure.ts';

const EFLOMAL = join(dirname(PYTHON), 'eflomal-align');
const STEM_LENGTH = 4;
const [FORWARD, REVERSE] = [scratch('eflomal.forward'), scratch('eflomal.reverse')];

export const hasEflomal: boolean = existsSync(EFLOMAL);

export const linesOf = (file: string): string[] => readFileSync(file, 'utf8').replace(/\n$/, '').split('\n');

/** Runs both directions on lower-case stems, where eflomal does best. Making the stems is not counted. */
export function runEflomal(source: string, target: string, split: (line: string) => string[]): Cost {
  const stems = (line: string): string[] => split(line).map((word) => word.toLowerCase().slice(0, STEM_LENGTH));
  const [sourceStems, targetStems] = [source, target].map((file, side) => {
    const path = scratch(`eflomal.${side}`);
    const lines = linesOf(file).map((line) => `${stems(line).join(' ')}\n`);
    writeFileSync(path, lines.join(''));
    return path;
  });
  return measure(EFLOMAL, ['-s', sourceStems, '-t', targetStems, '-f', FORWARD, '-r', REVERSE, '--overwrite']);
}

/** On tokenized text, with grow-diag-final-and. eflomal samples at random, so the figure varies a little. */
export async function eflomalAer(source: string, target: string, gold: string): Promise<number> {
  runEflomal(source, target, splitAtSpaces);
  const readers = [FORWARD, REVERSE, gold].map((file) => new PharaohReader(file));
  const counts = new AerCounts();
  for (let left = linesOf(gold).length; left > 0; left--) {
    const size = { source: Infinity, target: Infinity };
    const [forward, reverse, truth] = await Promise.all(readers.map((reader) => reader.next(size)));
    counts.add(symmetrize(forward, reverse, 'grow-diag-final-and'), truth);
  }
  return counts.score().aer;
}
