import type { Layout } from '../../encoder/layout.ts';
import { combined, featureInput, featureRows } from '../../learn/neural/features.ts';
import {
  add,
  concat,
  dropout,
  gather,
  linear,
  optionFeeds,
  optionRows,
  relu,
  scale,
} from '../../learn/neural/operations.ts';
import { type Feeds, matrix, positions } from '../../learn/neural/program.ts';
import type { Tape, Value } from '../../learn/neural/tape.ts';
import { CLAUSE_FEATURES } from './clauses.ts';
import { conventionBias, conventionFeeds, conventionInput } from './conventions.ts';
import {
  EDGE_FEATURES,
  EDGE_KINDS,
  type Edge,
  type EdgeKind,
  WORD_FEATURES,
  type WordInReading,
} from './mention-features.ts';
import type { Reading } from './reading.ts';
import { WORD_VECTORS } from './vectors.ts';

/** Says which words stand for a mention, and then where each mention starts and ends (Dobrovolskii 2021). */

const INPUT_DROPOUT = 0.3;
const DROPOUT = 0.2;
/** Lets the few named features compete with the many numbers of a vector. */
export const FEATURE_GAIN = 3;
const NEIGHBOURS = ['previous', 'next', 'governor'] as const;
const FEATURES = combined(WORD_FEATURES, CLAUSE_FEATURES);

export function wordStates(tape: Tape, layouts: readonly Layout[], width: number): Value {
  const conventions = conventionInput(tape);
  const features = scale(tape, featureInput(tape, 'word features', FEATURES.names.length), FEATURE_GAIN);
  const layer = (name: string, input: Value): Value => {
    const bias = scale(tape, conventionBias(tape, name, width, conventions), FEATURE_GAIN);
    return dropout(tape, relu(tape, add(tape, linear(tape, name, input, width), bias)), DROPOUT);
  };
  const words = layer('word', WORD_VECTORS.input(tape, layouts, INPUT_DROPOUT, [features]));
  const narrow = linear(tape, 'neighbour', words, width / 4);
  const neighbours = NEIGHBOURS.map((name) => gather(tape, narrow, tape.input(name, 1, 'int32')));
  return layer('context', concat(tape, words, ...neighbours));
}

/** For each word a score against, and one for: that it stands for a mention, or that it governs a dropped subject. */
export function wordScores(tape: Tape, states: Value, question: 'mention' | 'zero'): Value {
  return linear(tape, question, states, 2);
}

/** A row for each anchor, with a score for each of its edges. */
export function edgeScores(tape: Tape, states: Value, kind: EdgeKind): Value {
  const width = states.width / 4;
  const [anchors, words] = ['anchors', 'words'].map((role) =>
    gather(tape, linear(tape, `${kind}.${role}`, states, width), tape.input(`${kind} ${role}`, 1, 'int32')),
  );
  const features = featureInput(tape, `${kind} features`, EDGE_FEATURES.names.length);
  const hidden = relu(tape, add(tape, anchors, words, linear(tape, `${kind}.features`, features, width, FEATURE_GAIN)));
  return optionRows(tape, kind, linear(tape, `${kind}.score`, hidden, 1), EDGE_KINDS[kind].reach);
}

export function wordsIn(block: readonly Reading[]): WordInReading[] {
  return block.flatMap((reading) => reading.words.map((_, word) => ({ reading, word })));
}

export function wordFeeds(block: readonly Reading[], layouts: readonly Layout[], conventions: number): Feeds {
  const words = wordsIn(block);
  const rows = (neighbourOf: (word: WordInReading) => number): Feeds[string] =>
    positions(
      words.map((own, row) => {
        const neighbour = neighbourOf(own);
        return neighbour >= 0 && neighbour < own.reading.words.length ? row + neighbour - own.word : row;
      }),
    );
  return {
    ...WORD_VECTORS.feeds(block, layouts),
    'word features': matrix(featureRows(FEATURES, words), FEATURES.names.length),
    previous: rows(({ word }) => word - 1),
    next: rows(({ word }) => word + 1),
    governor: rows(({ reading, word }) => reading.tree.governors[word]),
    ...conventionFeeds(conventions, words.length),
  };
}

/** `edges` has a list for each anchor. */
export function edgeFeeds(block: readonly Reading[], edges: readonly (readonly Edge[])[], kind: EdgeKind): Feeds {
  const firstRows = new Map<Reading, number>();
  let row = 0;
  for (const reading of block) {
    firstRows.set(reading, row);
    row += reading.words.length;
  }
  const all = edges.flat();
  const rows = (role: 'anchor' | 'word'): Feeds[string] =>
    positions(all.map((edge) => (firstRows.get(edge.reading) as number) + edge[role]));
  return {
    [`${kind} anchors`]: rows('anchor'),
    [`${kind} words`]: rows('word'),
    [`${kind} features`]: matrix(featureRows(EDGE_FEATURES, all), EDGE_FEATURES.names.length),
    ...optionFeeds(
      kind,
      edges.map(({ length }) => length),
      EDGE_KINDS[kind].reach,
    ),
  };
}
