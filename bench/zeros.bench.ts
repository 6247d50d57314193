import { readCorpus } from '../src/formats/corpora/corpus.ts';
import { projectPair } from '../src/project/projection.ts';
import { countsOf, scoresOf, sumCounts } from '../src/score/counts.ts';
import { matchMentions } from '../src/score/matching.ts';
import { data } from '../test/support/environment.ts';
import { createdZeroCounts } from './projection/treex-zeros.ts';
import { spelledOutPair } from './projection/zeros.ts';

const share = (part: number, whole: number): string => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;

for (const trees of ['given', 'predicted', 'none'] as const) {
  const { wanted, found, wantedMentions, foundMentions, created, right } = await createdZeroCounts(trees);
  console.log(`English into Czech, trees: ${trees}`);
  console.log(
    `  zero subjects with an English pronoun that is a mention: found ${share(foundMentions, wantedMentions)}`,
  );
  console.log(`  zero subjects with any English pronoun: found ${share(found, wanted)}`);
  console.log(`  created zeros that are right: ${share(right, created)}`);
}

for (const [name, pronoun] of [
  ['cs_pdtc-ud-train-ft', 'on'],
  ['es_ancora-corefud-dev', 'él'],
]) {
  const counts = [];
  for await (const gold of readCorpus(data(`corefud/${name}.conllu`), { language: name.slice(0, 2) })) {
    counts.push(countsOf(matchMentions(gold, projectPair(spelledOutPair(gold, pronoun)).target, {})));
  }
  console.log(
    `${name}, zeros spelled out in the source: zero F1 ${scoresOf(sumCounts(counts)).metrics.zero.f1.toFixed(1)}`,
  );
}
