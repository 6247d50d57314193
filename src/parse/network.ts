import {
  add,
  concat,
  dropout,
  gather,
  IMPOSSIBLE,
  linear,
  multiply,
  normalize,
  product,
  relu,
  reshape,
  scale,
  sizeOf,
  softmax,
  transpose,
} from '../learn/neural/operations.ts';
import { type Feeds, matrix } from '../learn/neural/program.ts';
import { standardizedInput } from '../learn/neural/standardizing.ts';
import type { Tape, Value } from '../learn/neural/tape.ts';
import { COLUMNS, RELATIONS } from './tag-set.ts';

/** Two transformer layers read the encoder's vectors, and a biaffine scorer reads them (Dozat and Manning 2017). */

export const PARSER_INPUT = 'vectors';
/** A longer sentence is parsed in stretches, so that the work stays linear. */
export const MOST_WORDS = 150;

const BLOCKS = 2;
const ATTENTION_HEADS = 4;
const INPUT_DROPOUT = 0.3;
const DROPOUT = 0.15;
/** Distances between words count alike from each of these on. */
const DISTANCES = [1, 2, 3, 4, 5, 7, 10, 15, 25];
const OFFSETS = 2 * DISTANCES.length + 1;

export interface ParserOutputs {
  states: Value;
  /** For each word, a score for each word of its sentence as its governor. The root governs itself. */
  arcs: Value;
  /** The scores of each of `COLUMNS`. */
  tags: Value[];
}

export function parserNetwork(tape: Tape, inputWidth: number, width: number): ParserOutputs {
  const padding = tape.input('padding');
  const offsets = tape.input('offsets');
  const [batch, length] = [sizeOf(tape, padding, 0), sizeOf(tape, padding, 3)];
  const split = (rows: Value, heads: number, order: number[]): Value =>
    transpose(tape, reshape(tape, rows, [batch, length, heads, rows.width / heads]), order);

  /** How much each word likes the others for where they stand. */
  function placeScores(name: string, words: Value, heads: number): Value {
    const liking = split(linear(tape, `${name}.places`, words, heads * OFFSETS), heads, [1, 0, 2, 3]);
    const scores = product(tape, reshape(tape, liking, [length, -1, OFFSETS]), offsets);
    return transpose(tape, reshape(tape, scores, [length, batch, heads, length]), [1, 2, 0, 3]);
  }

  function pairScores(name: string, askers: Value, answerers: Value, heads: number): Value {
    const queries = scale(tape, linear(tape, `${name}.queries`, askers, width), Math.sqrt(heads / width));
    const keys = linear(tape, `${name}.keys`, answerers, width);
    const content = product(tape, split(queries, heads, [0, 2, 1, 3]), split(keys, heads, [0, 2, 3, 1]));
    return add(tape, content, placeScores(name, askers, heads), padding);
  }

  function attended(name: string, words: Value): Value {
    const attention = softmax(tape, pairScores(name, words, words, ATTENTION_HEADS));
    const values = split(linear(tape, `${name}.values`, words, width), ATTENTION_HEADS, [0, 2, 1, 3]);
    return reshape(tape, transpose(tape, product(tape, attention, values), [0, 2, 1, 3]), [-1, width]);
  }

  const vectors = dropout(tape, standardizedInput(tape, PARSER_INPUT, inputWidth), INPUT_DROPOUT);
  let stream = linear(tape, 'input', vectors, width);
  const join = (name: string, update: Value): Value =>
    add(tape, stream, dropout(tape, linear(tape, name, update, width, 0.5), DROPOUT));
  for (let block = 1; block <= BLOCKS; block++) {
    stream = join(`block${block}.mix`, attended(`block${block}`, normalize(tape, stream)));
    const widened = linear(tape, `block${block}.widen`, normalize(tape, stream), 2 * width);
    stream = join(`block${block}.narrow`, relu(tape, widened));
  }
  const states = dropout(tape, normalize(tape, stream), DROPOUT);
  const asGovernor = transpose(tape, placeScores('governor', states, 1), [0, 1, 3, 2]);
  return {
    states,
    arcs: reshape(tape, add(tape, pairScores('arc', states, states, 1), asGovernor), [-1, length]),
    tags: COLUMNS.map(({ name, values }) => linear(tape, name, states, values.length)),
  };
}

/** Scores the relation of each word to the row that the input `governors` names. */
export function relationScores(tape: Tape, states: Value): Value {
  const governors = gather(tape, states, tape.input('governors', 1, 'int32'));
  const pairs = concat(tape, states, governors, multiply(tape, states, governors));
  return linear(
    tape,
    'relation',
    relu(tape, linear(tape, 'relation.hidden', pairs, states.width / 2)),
    RELATIONS.length,
  );
}

/** The inputs for sentences, each filled up to the length of the longest. */
export function sentenceFeeds(sentences: readonly Int8Array[], inputWidth: number): Feeds {
  const length = Math.max(...sentences.map((states) => states.length / inputWidth));
  const vectors = new Int8Array(sentences.length * length * inputWidth);
  const padding = new Float32Array(sentences.length * length);
  for (const [at, states] of sentences.entries()) {
    vectors.set(states, at * length * inputWidth);
    padding.fill(IMPOSSIBLE, at * length + states.length / inputWidth, (at + 1) * length);
  }
  return {
    [PARSER_INPUT]: matrix(vectors, inputWidth),
    padding: { values: padding, shape: [sentences.length, 1, 1, length] },
    offsets: { values: offsetsWithin(length), shape: [length, OFFSETS, length] },
  };
}

function offsetsWithin(length: number): Float32Array {
  const offsets = new Float32Array(length * OFFSETS * length);
  for (let distance = 1 - length; distance < length; distance++) {
    const far = DISTANCES.findLastIndex((least) => Math.abs(distance) >= least) + 1;
    const offset = DISTANCES.length + Math.sign(distance) * far;
    for (let from = Math.max(0, -distance); from < Math.min(length, length - distance); from++)
      offsets[(from * OFFSETS + offset) * length + from + distance] = 1;
  }
  return offsets;
}
