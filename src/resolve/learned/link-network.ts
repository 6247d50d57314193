import type { Layout } from '../../encoder/layout.ts';
import { featureInput } from '../../learn/neural/features.ts';
import {
  add,
  concat,
  dropout,
  gather,
  IMPOSSIBLE,
  linear,
  multiply,
  relu,
  reshape,
  scale,
} from '../../learn/neural/operations.ts';
import { type Feeds, matrix, positions, stacked } from '../../learn/neural/program.ts';
import { standardizedInput } from '../../learn/neural/standardizing.ts';
import type { Tape, Value } from '../../learn/neural/tape.ts';
import { conventionBias, conventionFeeds, conventionInput } from './conventions.ts';
import { CANDIDATES, type Choices, linkFeatures } from './discourse.ts';
import { FEATURE_GAIN } from './mention-network.ts';
import { MENTION_FEATURES, vectorWidth } from './profile.ts';

export const MENTION_VECTORS = 'mention vectors';
/** Having no antecedent, and then each candidate. */
export const OPTIONS: number = 1 + CANDIDATES;

const INPUT_DROPOUT = 0.4;
const DROPOUT = 0.25;

/** A row for each anaphor, with a score for each of its `OPTIONS` (Lee et al. 2017). */
export function linkScores(tape: Tape, layout: Layout, width: number): Value {
  const pairWidth = width / 2;
  const rowsOf = (name: string): Value => tape.input(name, 1, 'int32');
  const vectors = dropout(tape, standardizedInput(tape, MENTION_VECTORS, vectorWidth(layout)), INPUT_DROPOUT);
  const features = scale(tape, featureInput(tape, 'mention features', MENTION_FEATURES.names.length), FEATURE_GAIN);
  const bias = scale(tape, conventionBias(tape, 'link', width, conventionInput(tape)), FEATURE_GAIN);
  const described = dropout(tape, relu(tape, add(tape, linear(tape, 'link.vector', vectors, width), bias)), DROPOUT);
  const mentions = concat(tape, described, features);

  const [anaphors, antecedents] = [rowsOf('pair anaphors'), rowsOf('pair antecedents')];
  const spread = (name: string, rows: Value, size: number): Value =>
    gather(tape, linear(tape, `link.${name}`, mentions, size, 0.5), rows);
  const match = multiply(tape, spread('asks', anaphors, pairWidth / 2), spread('answers', antecedents, pairWidth / 2));
  const evidence = featureInput(tape, 'pair features', linkFeatures(layout).names.length);
  const hidden = add(
    tape,
    linear(tape, 'link.pair', evidence, pairWidth, 1.5),
    linear(tape, 'link.match', match, pairWidth),
    spread('anaphor', anaphors, pairWidth),
    spread('antecedent', antecedents, pairWidth),
  );
  const deeper = relu(tape, linear(tape, 'link.deeper', relu(tape, hidden), pairWidth / 2));
  const scores = add(tape, linear(tape, 'link.score', deeper, 1), linear(tape, 'link.direct', evidence, 1, 0));
  const none = gather(tape, linear(tape, 'link.none', mentions, 1, 0), rowsOf('anaphors'));
  return concat(tape, none, add(tape, reshape(tape, scores, [-1, CANDIDATES]), tape.input('padding')));
}

export function linkFeeds({ anaphors, candidates, features }: Choices, layout: Layout, conventions: number): Feeds {
  const mentions = [...new Set([...anaphors, ...candidates.flat()])];
  const rows = new Map(mentions.map((profile, row) => [profile, row]));
  const antecedents = new Int32Array(anaphors.length * CANDIDATES);
  const padding = new Float32Array(antecedents.length).fill(IMPOSSIBLE);
  for (const [anaphor, own] of candidates.entries()) {
    antecedents.set(
      own.map((profile) => rows.get(profile) as number),
      anaphor * CANDIDATES,
    );
    padding.fill(0, anaphor * CANDIDATES, anaphor * CANDIDATES + own.length);
  }
  return {
    [MENTION_VECTORS]: stacked(
      mentions.map(({ vector }) => vector),
      vectorWidth(layout),
    ),
    'mention features': stacked(
      mentions.map(({ features }) => features),
      MENTION_FEATURES.names.length,
    ),
    anaphors: positions([...anaphors.keys()]),
    'pair anaphors': positions(antecedents.map((_, pair) => pair / CANDIDATES)),
    'pair antecedents': positions(antecedents),
    'pair features': matrix(features, features.length / antecedents.length),
    padding: matrix(padding, CANDIDATES),
    ...conventionFeeds(conventions, mentions.length),
  };
}
