import type { Layout } from '../../encoder/layout.ts';
import { featureInput } from '../../learn/neural/features.ts';
import {
  add,
  concat,
  dropout,
  gather,
  linear,
  multiply,
  optionFeeds,
  optionRows,
  relu,
  scale,
} from '../../learn/neural/operations.ts';
import { type Feeds, matrix, positions, stacked } from '../../learn/neural/program.ts';
import type { Tape, Value } from '../../learn/neural/tape.ts';
import { conventionBias, conventionFeeds, conventionInput } from './conventions.ts';
import { CANDIDATES, type Choices, linkFeatures } from './discourse.ts';
import { FEATURE_GAIN } from './mention-network.ts';
import { MENTION_FEATURES, type Profile, TRAITS } from './profile.ts';
import { MENTION_VECTORS } from './vectors.ts';

/** Having no antecedent, and then each candidate. */
export const OPTIONS: number = 1 + CANDIDATES;

const INPUT_DROPOUT = 0.4;
const DROPOUT = 0.25;

/**
 * `scores` has a row for each anaphor, with a score for each of its `OPTIONS` (Lee et al. 2017). `anaphors` is what the
 * network has made of each.
 */
export function linkNetwork(tape: Tape, layouts: readonly Layout[], width: number): { scores: Value; anaphors: Value } {
  const pairWidth = width / 2;
  const rowsOf = (name: string): Value => tape.input(name, 1, 'int32');
  const features = scale(tape, featureInput(tape, 'mention features', MENTION_FEATURES.names.length), FEATURE_GAIN);
  const traits = scale(tape, featureInput(tape, 'traits', TRAITS.names.length), FEATURE_GAIN);
  const vectors = MENTION_VECTORS.input(tape, layouts, INPUT_DROPOUT, [traits]);
  const bias = scale(tape, conventionBias(tape, 'link', width, conventionInput(tape)), FEATURE_GAIN);
  const described = dropout(tape, relu(tape, add(tape, linear(tape, 'link.vector', vectors, width), bias)), DROPOUT);
  const mentions = concat(tape, described, features, traits);
  const anaphors = gather(tape, mentions, rowsOf('anaphors'));

  const spreader =
    (from: Value, rows: Value) =>
    (name: string, size: number): Value =>
      gather(tape, linear(tape, `link.${name}`, from, size, 0.5), rows);
  const [ofAnaphor, ofAntecedent] = [
    spreader(anaphors, rowsOf('pair anaphors')),
    spreader(mentions, rowsOf('pair antecedents')),
  ];
  const match = multiply(tape, ofAnaphor('asks', pairWidth / 2), ofAntecedent('answers', pairWidth / 2));
  const evidence = featureInput(tape, 'pair features', linkFeatures(layouts).names.length);
  const hidden = add(
    tape,
    linear(tape, 'link.pair', evidence, pairWidth, 1.5),
    linear(tape, 'link.match', match, pairWidth),
    ofAnaphor('anaphor', pairWidth),
    ofAntecedent('antecedent', pairWidth),
  );
  const deeper = relu(tape, linear(tape, 'link.deeper', relu(tape, hidden), pairWidth / 2));
  const pairs = add(tape, linear(tape, 'link.score', deeper, 1), linear(tape, 'link.direct', evidence, 1, 0));
  const none = linear(tape, 'link.none', anaphors, 1, 0);
  return { scores: concat(tape, none, optionRows(tape, 'link', pairs, CANDIDATES)), anaphors };
}

export function linkFeeds(
  { anaphors, candidates, features }: Choices,
  layouts: readonly Layout[],
  conventions: number,
): Feeds {
  const rows = new Map<Profile, number>(anaphors.map((profile, row) => [profile, row]));
  const width = linkFeatures(layouts).names.length;
  // The runtime takes no empty matrix, so a pair that nothing reads stands in where there is none.
  const pairFeatures = features.length > 0 ? features : new Int8Array(width);
  const [own, others] = [0, 1].map(() => new Int32Array(pairFeatures.length / width));
  let pair = 0;
  for (const [row, profiles] of candidates.entries()) {
    for (const profile of profiles) {
      if (!rows.has(profile)) rows.set(profile, rows.size);
      own[pair] = row;
      others[pair++] = rows.get(profile) as number;
    }
  }
  const mentions = [...rows.keys()];
  return {
    ...MENTION_VECTORS.feeds(mentions, layouts),
    'mention features': stacked(
      mentions.map(({ features }) => features),
      MENTION_FEATURES.names.length,
    ),
    traits: stacked(
      mentions.map(({ traits }) => traits),
      TRAITS.names.length,
    ),
    anaphors: positions([...anaphors.keys()]),
    'pair anaphors': positions(own),
    'pair antecedents': positions(others),
    'pair features': matrix(pairFeatures, width),
    ...optionFeeds(
      'link',
      candidates.map(({ length }) => length),
      CANDIDATES,
    ),
    ...conventionFeeds(conventions, mentions.length),
  };
}
