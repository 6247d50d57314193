// Fits the weights of `errorProbability` on the documents that the benchmark does not score: see docs/pronouns.md.
// Arguments name the bases to fit anew, of given, rules and encoder; the others keep their weights. Default: all.
import { writeFileSync } from 'node:fs';
import { type Example, examinedSet, examplesOf } from '../bench/pronouns/examples.ts';
import { fitPronounWeights, TRAINING } from '../bench/pronouns/fitting.ts';
import { isHeldOut } from '../bench/pronouns/sets.ts';
import { formatWeights, rounded } from '../src/learn/linear/stored.ts';
import stored from '../src/pronouns/probability/weights.json' with { type: 'json' };

const bases = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TRAINING);
const examples: Example[] = [];
for (const [basis, { sets, options }] of Object.entries(TRAINING)) {
  if (!bases.includes(basis)) continue;
  for (const set of await sets()) {
    for await (const { right, wrong } of examinedSet(set, options, (index) => !isHeldOut(index))) {
      examples.push(...examplesOf(right, wrong));
    }
  }
}

const kept = Object.entries<number>(stored.weights).filter(([name]) => !bases.includes(name.split(' ')[0]));
const weights = new Map([...kept, ...rounded(fitPronounWeights(examples), 2)]);
const data = [
  'ContraPro, Müller et al., MIT; Large Contrastive Pronoun Test Set, Lopes et al.; their text is from OpenSubtitles',
  'WMT24 general test set, Kocmi et al., licence not established',
  'ParCorFull, Lapshinova-Koltunski et al., CC BY-NC 4.0',
];
const text = formatWeights(weights, { command: 'npx tsx scripts/fit-pronouns.ts', data });
writeFileSync(new URL('../src/pronouns/probability/weights.json', import.meta.url), text);
