import { BIN } from '../test/support/environment.ts';
import { measure } from './measure.ts';

const RUNS = 21;

function medianMilliseconds(args: string[]): number {
  const times = Array.from({ length: RUNS }, () => 1000 * measure(process.execPath, args).wallSeconds);
  return times.sort((a, b) => a - b)[RUNS >> 1];
}

const [bare, help] = [
  ['-e', '0'],
  [BIN, '--help'],
].map(medianMilliseconds);
console.log(
  `--help: ${help.toFixed(0)} ms; node -e 0: ${bare.toFixed(0)} ms; ${(help / bare).toFixed(1)} times as long`,
);
