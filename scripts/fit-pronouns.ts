// Fits the weights of `errorProbability`: see docs/pronouns.md. Arguments name the bases to fit anew, of given, rules and
// encoder; the others keep their weights. Default: all. With the encoder it prints the figures of MQM, a talk left out.
import { writeFileSync } from 'node:fs';
import { examined, modelsOf } from '../bench/checks/sets.ts';
import { type RatedTalk, validateByTalk } from '../bench/pronouns/by-talk.ts';
import type { Example } from '../bench/pronouns/examples.ts';
import { fitPronounWeights, PRONOUN_PROVENANCE } from '../bench/pronouns/fitting.ts';
import { evidenceOf, examplesOf, TRAINING } from '../bench/pronouns/training.ts';
import stored from '../src/checks/pronoun/weights.json' with { type: 'json' };
import { formatWeights, rounded } from '../src/learn/linear/stored.ts';

const bases = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TRAINING);
const examples: Example[] = [];
const talks: RatedTalk[] = [];
let models: readonly string[] = stored.models;
for (const [basis, sets] of Object.entries(TRAINING)) {
  for (const set of bases.includes(basis) ? await sets() : []) {
    for await (const document of examined(set)) {
      const evidence = await evidenceOf(document);
      examples.push(...examplesOf(set, evidence));
      if (set.name.startsWith('mqm')) talks.push({ set, evidence });
      if (basis === 'encoder') models = modelsOf(document);
    }
  }
}

const kept = Object.entries<number>(stored.weights).filter(([name]) => !bases.includes(name.split(' ')[0]));
const weights = new Map([...kept, ...rounded(fitPronounWeights(examples), 2)]);
const text = formatWeights(weights, { ...PRONOUN_PROVENANCE, models });
writeFileSync(new URL('../src/checks/pronoun/weights.json', import.meta.url), text);
if (talks.length > 0) {
  const { precision, recall } = validateByTalk(talks, examples)(0.5);
  console.log(`MQM, cross-validated by talk: precision ${precision.toFixed(1)}, recall ${recall.toFixed(1)}`);
}
