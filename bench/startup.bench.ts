import { measure, measureAntecede, medianCosts } from './measure.ts';

const RUNS = 21;

const [bare, help] = medianCosts(RUNS, [
  () => measure(process.execPath, ['-e', '0']),
  () => measureAntecede(['--help']),
]).map(({ wallSeconds }) => 1000 * wallSeconds);
console.log(
  `--help: ${help.toFixed(0)} ms; node -e 0: ${bare.toFixed(0)} ms; ${(help / bare).toFixed(1)} times as long`,
);
