import { type Layout, statesOf } from '../../encoder/layout.ts';
import { featureInput, featureRows } from '../../learn/neural/features.ts';
import {
  add,
  concat,
  dropout,
  gather,
  IMPOSSIBLE,
  linear,
  relu,
  reshape,
  scale,
} from '../../learn/neural/operations.ts';
import { type Feeds, matrix, positions, stacked } from '../../learn/neural/program.ts';
import { standardizedInput } from '../../learn/neural/standardizing.ts';
import type { Tape, Value } from '../../learn/neural/tape.ts';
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

/** Says which words stand for a mention, and then where each mention starts and ends (Dobrovolskii 2021). */

export const WORD_VECTORS = 'word vectors';

const INPUT_DROPOUT = 0.3;
const DROPOUT = 0.2;
/** Lets the few named features compete with the many numbers of a vector. */
export const FEATURE_GAIN = 3;
const NEIGHBOURS = ['previous', 'next', 'governor'] as const;

/** `scores` has a column against a mention, and one for it. */
export function mentionNetwork(tape: Tape, { stateWidth }: Layout, width: number): { states: Value; scores: Value } {
  const conventions = conventionInput(tape);
  const vectors = dropout(tape, standardizedInput(tape, WORD_VECTORS, stateWidth), INPUT_DROPOUT);
  const features = scale(tape, featureInput(tape, 'word features', WORD_FEATURES.names.length), FEATURE_GAIN);
  const layer = (name: string, input: Value): Value => {
    const bias = scale(tape, conventionBias(tape, name, width, conventions), FEATURE_GAIN);
    return dropout(tape, relu(tape, add(tape, linear(tape, name, input, width), bias)), DROPOUT);
  };
  const words = layer('word', concat(tape, vectors, features));
  const narrow = linear(tape, 'neighbour', words, width / 4);
  const neighbours = NEIGHBOURS.map((name) => gather(tape, narrow, tape.input(name, 1, 'int32')));
  const states = layer('context', concat(tape, words, ...neighbours));
  return { states, scores: linear(tape, 'mention', states, 2) };
}

/** A row for each anchor, with a score for each of its edges. */
export function edgeScores(tape: Tape, states: Value, kind: EdgeKind): Value {
  const width = states.width / 4;
  const [anchors, words] = ['anchors', 'words'].map((role) =>
    gather(tape, linear(tape, `${kind}.${role}`, states, width), tape.input(`${kind} ${role}`, 1, 'int32')),
  );
  const features = featureInput(tape, `${kind} features`, EDGE_FEATURES.names.length);
  const hidden = relu(tape, add(tape, anchors, words, linear(tape, `${kind}.features`, features, width, FEATURE_GAIN)));
  const scores = reshape(tape, linear(tape, `${kind}.score`, hidden, 1), [-1, EDGE_KINDS[kind].reach]);
  return add(tape, scores, tape.input(`${kind} padding`));
}

export function wordsIn(block: readonly Reading[]): WordInReading[] {
  return block.flatMap((reading) => reading.words.map((_, word) => ({ reading, word })));
}

export function wordFeeds(block: readonly Reading[], layout: Layout, conventions: number): Feeds {
  const words = wordsIn(block);
  const rows = (neighbourOf: (word: WordInReading) => number): Feeds[string] =>
    positions(words.map((own, row) => (own.reading.words[neighbourOf(own)] ? row + neighbourOf(own) - own.word : row)));
  return {
    [WORD_VECTORS]: stacked(
      block.map(({ codes }) => statesOf(codes, layout)),
      layout.stateWidth,
    ),
    'word features': matrix(featureRows(WORD_FEATURES, words), WORD_FEATURES.names.length),
    previous: rows(({ word }) => word - 1),
    next: rows(({ word }) => word + 1),
    governor: rows(({ reading, word }) => reading.tree.governors[word]),
    ...conventionFeeds(conventions, words.length),
  };
}

/** `edges` are those of each anchor in turn. */
export function edgeFeeds(
  [{ offset }]: readonly Reading[],
  edges: readonly (Edge | undefined)[],
  kind: EdgeKind,
): Feeds {
  const rows = (role: 'anchor' | 'word'): Feeds[string] =>
    positions(edges.map((edge) => (edge ? edge.reading.offset - offset + edge[role] : 0)));
  return {
    [`${kind} anchors`]: rows('anchor'),
    [`${kind} words`]: rows('word'),
    [`${kind} features`]: matrix(featureRows(EDGE_FEATURES, edges), EDGE_FEATURES.names.length),
    [`${kind} padding`]: matrix(new Float32Array(edges.map((edge) => (edge ? 0 : IMPOSSIBLE))), EDGE_KINDS[kind].reach),
  };
}
