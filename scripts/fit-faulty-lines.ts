// Fits the weights that tell a translation from a shifted or garbled line: see docs/checks.md.
import { writeFileSync } from 'node:fs';
import { type ContrastSet, contrast, isHeldOut, linesOf, wmt24, wmt24Start, written } from '../bench/pronouns/sets.ts';
import { type LinePair, lineFeatures, USUAL_LENGTH_RATIO } from '../src/align/faulty-lines/features.ts';
import { plainFault } from '../src/align/faulty-lines/find.ts';
import { beadSimilarity } from '../src/align/faulty-lines/similarity.ts';
import { linePairsOf } from '../src/checks/coverage/lines.ts';
import { LINKING, openPronounTexts } from '../src/commands/pronouns/setup.ts';
import { openParallelText } from '../src/corpus/text.ts';
import type { PronounGrammar } from '../src/languages/grammar/pronoun-grammar.ts';
import { loadPronounGrammar } from '../src/languages/grammar/target-language.ts';
import { formatWeights, rounded } from '../src/learn/linear/stored.ts';
import { TrainingSet } from '../src/learn/linear/training-set.ts';
import { Models } from '../src/pipeline/models.ts';
import { groupBy } from '../src/support/collections.ts';

const models = new Models({ threads: 1 });
const examples: { line: LinePair; isFaulty: boolean }[] = [];

function add(line: LinePair, isFaulty: boolean): void {
  if (!plainFault(line, USUAL_LENGTH_RATIO)) examples.push({ line, isFaulty });
}

/** In one run of lines out of five, each line gives way to the next. The aligner learns from the rest. */
function shifted(lines: readonly string[]): string[] {
  return lines.map((line, at) => (at % 50 < 10 ? (lines[at + 1] ?? line) : line));
}

async function addWithoutEncoder({ name, source, right, options }: ContrastSet): Promise<void> {
  const lines = linesOf(right);
  const settings = { ...options, resolver: 'rules' as const, threads: 1 };
  const texts = await openPronounTexts(source, [written(`${name}.shifted`, shifted(lines))], settings, 'judge');
  const { grammar } = await texts.examiner();
  const moved = shifted(lines).map((line, at) => line !== lines[at]);
  for await (const {
    pairs: [pair],
  } of texts.documents()) {
    if (isHeldOut(pair.source.index)) continue;
    for (const [at, line] of linePairsOf(pair, grammar, true).entries()) {
      const isFaulty = moved[pair.source.sentences[at].line - 1];
      add(line, isFaulty);
      add({ ...line, linked: undefined }, isFaulty);
    }
  }
}

/** A good line is set against the source of the next; a garbled system's lines are faulty as they are. */
async function addWithEncoder({ source, right, options }: ContrastSet, isGarbled = false): Promise<void> {
  const text = await openParallelText(
    source,
    right,
    { sourceDocs: options.sourceDocs, targetLang: options.targetLang },
    LINKING,
  );
  const grammar = (await loadPronounGrammar(`${options.targetLang}`)) as PronounGrammar;
  const encoder = await models.encoder();
  for await (const unlinked of text.pairs()) {
    const pair = { ...unlinked, beads: unlinked.beads.map((bead) => ({ ...bead, links: [], alternatives: [] })) };
    if (isHeldOut(pair.source.index)) continue;
    const similarity = await beadSimilarity(pair, encoder);
    for (const [at, line] of linePairsOf(pair, grammar, false).entries()) {
      add({ ...line, similarity: similarity(at, at) }, isGarbled);
      const next = (at + 1) % pair.beads.length;
      if (isGarbled || next === at) continue;
      const crossed = { ...pair, beads: [{ ...pair.beads[at], source: pair.beads[next].source }] };
      add({ ...linePairsOf(crossed, grammar, false)[0], similarity: similarity(next, at) }, true);
    }
  }
}

for (const set of [contrast('de'), contrast('fr'), ...['cs', 'de', 'es', 'ru'].map(wmt24)]) {
  await addWithoutEncoder(set);
  await addWithEncoder(set);
}
await addWithEncoder(wmt24Start('de', 'CycleL', 200), true);
await models.close();

const training = new TrainingSet();
const labelled = examples.map(({ line, isFaulty }) => ({ features: lineFeatures(line, USUAL_LENGTH_RATIO), isFaulty }));
for (const { features, isFaulty } of labelled) training.addBinary(features, isFaulty);
const weights = new Map(training.fit({ epochs: 60, learningRate: 1, batchSize: 64 }));
// Without the odds of the sample, a score is the log of a likelihood ratio.
for (const [bias, group] of groupBy(labelled, ({ features }) => features[0][0])) {
  const faulty = group.filter(({ isFaulty }) => isFaulty).length;
  weights.set(bias, (weights.get(bias) ?? 0) - Math.log(faulty / (group.length - faulty)));
}

const data = [
  'WMT24 general test set, Kocmi et al., licence not established',
  'ContraPro, Müller et al., MIT; Large Contrastive Pronoun Test Set, Lopes et al.; their text is from OpenSubtitles',
];
const text = formatWeights(rounded(weights, 2), {
  command: 'npx tsx scripts/fit-faulty-lines.ts',
  data,
  models: ['xlm-roberta-base'],
});
writeFileSync(new URL('../src/align/faulty-lines/weights.json', import.meta.url), text);
