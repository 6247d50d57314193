// Fits the weights of the gender check and of lost sentences, on the parts that the benchmark does not score.
import { writeFileSync } from 'node:fs';
import { coverageExamples, FITS, fitFaults, genderExamples, type Labelled } from '../bench/checks/fitting.ts';
import { contrastive, examined, modelsOf, WMT_LANGUAGES, withLostSentences, wmt24 } from '../bench/checks/sets.ts';
import { formatWeights, rounded } from '../src/learn/linear/stored.ts';

const examples: Record<keyof typeof FITS, Labelled[]> = { gender: [], coverage: [] };
let models: string[] = [];
for (const language of ['de', 'fr', 'ru']) {
  for await (const { examinations } of examined(contrastive('people', language, 'dev')))
    examples.gender.push(...genderExamples(examinations[0], examinations[1]));
}
for (const language of WMT_LANGUAGES) {
  for await (const document of examined(wmt24(language, ['reference'], 'dev'))) {
    examples.gender.push(...genderExamples(document.examinations[0]));
    examples.coverage.push(...coverageExamples(document.examinations[0]));
    models = modelsOf(document);
  }
}
const set = withLostSentences(wmt24('de', ['reference'], 'dev', 2));
for await (const { examinations } of examined(set))
  examples.coverage.push(...coverageExamples(examinations[0], set.lost));

for (const [check, { logOdds, data }] of Object.entries(FITS)) {
  const weights = rounded(fitFaults(examples[check as keyof typeof FITS], logOdds), 2);
  const text = formatWeights(weights, {
    command: 'npx tsx scripts/fit-checks.ts',
    data,
    models: check === 'gender' ? models : ['xlm-roberta-base'],
  });
  writeFileSync(new URL(`../src/checks/${check}/weights.json`, import.meta.url), text);
}
