import type { Sentence } from '../document/model.ts';
import { attribute } from '../document/node.ts';
import type { Encoder } from '../encoder/encoder.ts';
import { statesOf } from '../encoder/layout.ts';
import { epochsOf } from '../learn/neural/epochs.ts';
import { fitNetwork, type TrainingSettings } from '../learn/neural/fitting.ts';
import type { Head } from '../learn/neural/head-file.ts';
import { choiceLoss } from '../learn/neural/operations.ts';
import { type Feeds, matrix, positions } from '../learn/neural/program.ts';
import { measureColumns } from '../learn/neural/standardizing.ts';
import type { Tape, Value } from '../learn/neural/tape.ts';
import { MOST_WORDS, PARSER_INPUT, parserNetwork, relationScores, sentenceFeeds } from './network.ts';
import { ABSENT, COLUMNS, RELATIONS, relationIndex } from './tag-set.ts';
import { type TreeWord, writtenWords } from './written-words.ts';

const BATCH_WORDS = 400;
const LEARNING_RATE = 0.002;
/** An epoch reads at most this many times as much of a treebank as the median one has. */
const QUOTA = 1.7;
/** The features are many, and would drown the tree. */
const FEATURE_WEIGHT = 0.5;

interface Example {
  words: readonly TreeWord[];
  states: Int8Array;
}

/** Fits the head's weights, in place, to the sentences of some treebanks. */
export async function trainParserHead(
  encoder: Encoder,
  { weights, width }: Head,
  treebanks: readonly (readonly Sentence[])[],
  { epochs, seed, reporter, rateFactor }: TrainingSettings,
): Promise<void> {
  const { stateWidth } = encoder.layout;
  const files: Example[][][] = [];
  for (const sentences of treebanks) files.push(batchesOf(await examplesOf(encoder, sentences)));
  const examples = files.flat(2);
  measureColumns(
    weights,
    PARSER_INPUT,
    stateWidth,
    examples.map(({ states }) => states),
  );
  const median = files.map(({ length }) => length).sort((a, b) => a - b)[files.length >> 1];
  await fitNetwork(encoder.model.runtime, {
    label: 'Training the parser',
    weights,
    losses: (tape) => losses(tape, stateWidth, width),
    epochs: epochsOf(files, () => QUOTA * median, epochs, seed),
    feedsOf: (batch) => ({
      ...sentenceFeeds(
        batch.map(({ states }) => states),
        stateWidth,
      ),
      ...answers(batch),
    }),
    learningRate: LEARNING_RATE * rateFactor,
    seed,
    reporter,
  });
}

async function examplesOf(encoder: Encoder, sentences: readonly Sentence[]): Promise<Example[]> {
  // The parser meets both a treebank's words and those of raw text.
  const trees = sentences.map((sentence, at) => (at % 2 === 1 ? writtenWords(sentence) : sentence.words));
  const examples: Example[] = [];
  for await (const { codes } of encoder.read(trees.map((words) => words.map(({ form }) => form))))
    examples.push({ words: trees[examples.length], states: statesOf(codes, encoder.layout) });
  return examples;
}

/** Sentences of like length, so that little is filled up. */
function batchesOf(examples: readonly Example[]): Example[][] {
  const batches: Example[][] = [];
  for (const example of examples.toSorted((a, b) => a.words.length - b.words.length)) {
    const last = batches.at(-1);
    if (last && (last.length + 1) * example.words.length <= BATCH_WORDS) last.push(example);
    else batches.push([example]);
  }
  return batches;
}

function losses(tape: Tape, inputWidth: number, width: number): Value[] {
  const { states, arcs, tags } = parserNetwork(tape, inputWidth, width);
  return [
    choiceLoss(tape, arcs, tape.input('right arcs')),
    choiceLoss(tape, relationScores(tape, states), tape.input('right relations')),
    ...COLUMNS.map(({ name }, column) => choiceLoss(tape, tags[column], tape.input(`right ${name}`))),
  ];
}

function answers(batch: readonly Example[]): Feeds {
  const length = Math.max(...batch.map(({ words }) => words.length));
  const rows = batch.flatMap(({ words }) => Array.from({ length }, (_, at): TreeWord | undefined => words[at]));
  const governorOf = (word: TreeWord | undefined, row: number): number =>
    word?.parent ? word.parent - 1 : row % length;
  const targets = (
    width: number,
    weight: number,
    rightOf: (word: TreeWord, row: number) => number[],
  ): Feeds[string] => {
    const values = new Float32Array(rows.length * width);
    for (const [row, word] of rows.entries()) {
      for (const right of word ? rightOf(word, row) : []) if (right >= 0) values[row * width + right] = weight;
    }
    return matrix(values, width);
  };
  const columns = COLUMNS.map(({ name, values }) => [
    `right ${name}`,
    name === 'UPOS'
      ? targets(values.length, 1, ({ upos }) => [values.indexOf(upos)])
      : targets(values.length, FEATURE_WEIGHT, ({ feats }) =>
          (attribute(feats, name) ?? ABSENT).split(',').map((value) => values.indexOf(value)),
        ),
  ]);
  return {
    governors: positions(rows.map((word, row) => row - (row % length) + governorOf(word, row))),
    'right arcs': targets(length, 1, (word, row) => [governorOf(word, row)]),
    'right relations': targets(RELATIONS.length, 1, ({ deprel }) => [relationIndex(deprel)]),
    ...Object.fromEntries(columns),
  };
}

export function canLearnFrom({ syntax, words }: Sentence): boolean {
  return syntax !== 'placeholder' && words.length > 0 && words.length <= MOST_WORDS;
}
