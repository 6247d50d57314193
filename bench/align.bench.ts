import { readFileSync, writeFileSync } from 'node:fs';
import { splitWords } from '../src/text/tokenize.ts';
import { data } from '../test/support/environment.ts';
import { hasEflomal, linesOf, runEflomal } from './eflomal.ts';
import { type Cost, describeCost, measureAntecede, medianCosts, scratch } from './measure.ts';

const COPIES = 10;
const ROUNDS = 5;
const train = ['en', 'cs'].map((language) => data(`en-cs/train.${language}`));

function timeAlign(texts: string[], threads: number): Cost {
  return measureAntecede(['align', ...texts, '--threads', `${threads}`, '-o', scratch(`links-${threads}`)]);
}

const [one, two] = medianCosts(ROUNDS, [() => timeAlign(train, 1), () => timeAlign(train, 2)]);
console.log(`align on en-cs/train, raw text, 1 thread: ${describeCost(one)}\n2 threads: ${describeCost(two)}`);
const same = readFileSync(scratch('links-1')).equals(readFileSync(scratch('links-2')));
console.log(`2 threads are ${(one.wallSeconds / two.wallSeconds).toFixed(2)} times as fast; same links: ${same}`);

if (hasEflomal) {
  const peer = runEflomal(train[0], train[1], (line) => splitWords(line));
  console.log(`eflomal, both directions, tokenized stems: ${describeCost(peer)}`);
  const [single, double] = [one, two].map(({ cpuSeconds }) => (cpuSeconds / peer.cpuSeconds).toFixed(2));
  console.log(`share of eflomal's CPU time: ${single} with 1 thread, ${double} with 2`);
} else {
  console.log('eflomal is not installed, so there is no comparison.');
}

// Each copy's lines start with its number, since the aligner would learn from a repeated pair only once.
const large = train.map((file, side) => {
  const path = scratch(`large-${side}.txt`);
  const lines = linesOf(file);
  for (let copy = 0; copy < COPIES; copy++) {
    writeFileSync(path, lines.map((line) => `${copy} ${line}\n`).join(''), { flag: 'a' });
  }
  return path;
});
const tenfold = timeAlign(large, 2);
console.log(`${COPIES} times the text, 2 threads: ${describeCost(tenfold)}`);
console.log(`CPU time grows ${(tenfold.cpuSeconds / two.cpuSeconds).toFixed(1)}-fold`);
