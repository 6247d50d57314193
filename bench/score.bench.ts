import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { seededRandom } from '../src/support/random.ts';
import { data, PYTHON } from '../test/support/environment.ts';
import { copiesOf } from './copies.ts';
import { describeCost, measure, measureAntecede, medianCosts, scratch } from './measure.ts';

const COPIES = 5;
const ROUNDS = 9;
const MENTIONS = 50_000;
const SENTENCE_WORDS = 20;

const ancora = scratch('ancora.conllu');
writeFileSync(ancora, copiesOf(readFileSync(data('corefud/es_ancora-corefud-dev.conllu'), 'utf8'), COPIES));
const [ours] = medianCosts(ROUNDS, [() => measureAntecede(['score', ancora, ancora, '--json'])]);
console.log(`score, ${COPIES} copies of AnCora: ${describeCost(ours)}, CoNLL ${JSON.parse(ours.stdout).conll}`);

const scorer = process.env.COREFUD_SCORER;
if (scorer && existsSync(PYTHON)) {
  const script = scorer.endsWith('.py') ? scorer : `${scorer}/corefud-scorer.py`;
  const official = measure(PYTHON, [script, ancora, ancora]);
  console.log(`official scorer: ${describeCost(official)}, ${official.stdout.trim().split('\n').at(-1)}`);
  const ratio = (time: 'cpuSeconds' | 'wallSeconds'): string => (official[time] / ours[time]).toFixed(1);
  console.log(`score is ${ratio('cpuSeconds')} times as fast by CPU time, ${ratio('wallSeconds')} by wall time`);
} else {
  console.log('the official scorer is not installed: set COREFUD_SCORER to a checkout of ufal/corefud-scorer');
}

/** One document in which every word is a mention of a random entity, so that nearly all entities are connected. */
function tangledDocument(seed: number, entities: number): string {
  const random = seededRandom(seed);
  const lines = ['# newdoc id = d1', '# global.Entity = eid-etype-head-other'];
  for (let word = 0; word < MENTIONS; word++) {
    const ord = (word % SENTENCE_WORDS) + 1;
    lines.push(`${ord}\tw\t_\t_\t_\t_\t_\t_\t_\tEntity=(e${random(entities)}--1)${ord === SENTENCE_WORDS ? '\n' : ''}`);
  }
  const file = scratch(`tangled-${seed}.conllu`);
  writeFileSync(file, `${lines.join('\n')}\n`);
  return file;
}

for (const entities of [1000, 10_000, 25_000]) {
  const cost = measureAntecede(['score', tangledDocument(1, entities), tangledDocument(2, entities)]);
  console.log(`one document, ${MENTIONS} mentions at random in ${entities} entities: ${describeCost(cost)}`);
}
