// Fits the weights of the rule resolver's cues: see docs/resolver.md.
import { writeFileSync } from 'node:fs';
import { DEVELOPMENT_FILES, examplesIn, fitCues, readData } from '../bench/resolve/fit.ts';
import { formatWeights } from '../src/learn/linear/stored.ts';

const text = formatWeights(fitCues(examplesIn(await readData(DEVELOPMENT_FILES))), {
  command: 'npx tsx scripts/fit-rule-resolver.ts',
  data: [
    'GUM, development set, in CorefUD (Zeldes et al.; Nedoluzhko et al.), CC BY-NC-SA 4.0',
    'LitBank, development set, in CorefUD (Bamman, Lewke and Mansoor), CC BY 4.0',
    'ParCorFull, English news, in CorefUD (Lapshinova-Koltunski, Hardmeier and Krielke), CC BY-NC 4.0',
  ],
});
writeFileSync(new URL('../src/resolve/rules/weights.json', import.meta.url), text);
