import { decoded } from '../../encoder/codes.ts';
import type { Encoder } from '../../encoder/encoder.ts';
import type { Layout } from '../../encoder/layout.ts';
import { amounts, type Feature } from '../../learn/neural/features.ts';
import { type Feed, type Program, predictor, stacked } from '../../learn/neural/program.ts';
import { standardizedInput } from '../../learn/neural/standardizing.ts';
import type { Tape, Value, Weights } from '../../learn/neural/tape.ts';
import { WORD_VECTORS } from './mention-network.ts';
import type { Profile } from './profile.ts';

/** What the encoder itself says of two mentions: how alike their heads are, and what attention they pay each other. */

/** These bring both kinds of number to a spread of about 1. */
const COSINE_GAIN = 4;
const ATTENTION_GAIN = 0.4;

export interface Affinities {
  /** For each of `affinityFeatures`, a row for each anaphor with a column for each mention of the pool. */
  values: Float32Array;
  cells: number;
}

export interface AffinityCell {
  affinities: Affinities;
  cell: number;
}

export function affinityFeatures({ layers, attentionHeads }: Layout): Feature<AffinityCell> {
  const names = [
    // The last layer comes first, as it also picks the candidates.
    ...layers.toReversed().map((layer) => `cosine ${layer}`),
    ...['to', 'from'].flatMap((way) => attentionHeads.map(([layer, head]) => `attention ${way} ${layer}.${head}`)),
  ];
  return amounts(names, ({ affinities: { values, cells }, cell }, at) => values[at * cells + cell]);
}

export class AffinityMeter {
  private constructor(
    private readonly layout: Layout,
    private readonly program: Program<'values'>,
  ) {}

  static async open({ layout, model }: Encoder, weights: Weights): Promise<AffinityMeter> {
    return new AffinityMeter(layout, await predictor(model.runtime, weights, (tape) => affinityGraph(tape, layout)));
  }

  /** The anaphors are the last mentions of the pool. */
  async measure(pool: readonly Profile[], anaphors: number): Promise<Affinities> {
    const { stateWidth, width } = this.layout;
    const attention = stacked(
      pool.map(({ codes }) => codes.subarray(stateWidth)),
      width - stateWidth,
    );
    const start: Feed = { values: Int32Array.of(pool.length - anaphors), shape: [1] };
    const { values } = await this.program.run({
      [WORD_VECTORS]: stacked(
        pool.map(({ codes }) => codes.subarray(0, stateWidth)),
        stateWidth,
      ),
      attention: { values: decoded(attention.values as Int8Array), shape: [pool.length, width - stateWidth] },
      start,
    });
    return { values, cells: anaphors * pool.length };
  }

  close(): Promise<void> {
    return this.program.close();
  }
}

function affinityGraph(tape: Tape, layout: Layout): { values: Pick<Value, 'name'> } {
  const { layers, layerWidth, stateWidth, attentionHeads, headWidth } = layout;
  const { graph } = tape;
  const start = graph.cast(tape.input('start', 1, 'int32').name, 'int64');
  const swapped = (name: string, ints: number[]): string => tape.op('Transpose', [name], { perm: { ints } });
  /** Groups × mentions × size. */
  const grouped = (rows: string, size: number): string =>
    swapped(tape.op('Reshape', [rows, graph.integers([0, -1, size])]), [1, 0, 2]);
  const ofAnaphors = (name: string): string =>
    tape.op('Slice', [name, start, graph.integers([2 ** 31]), graph.integers([1])]);
  const products = (own: string, others: string): string =>
    tape.op('com.microsoft:FusedMatMul', [ofAnaphors(own), others], { transB: { int: 1 } });
  const times = (name: string, factor: number): string => tape.op('Mul', [name, tape.scalar(factor)]);

  const states = grouped(standardizedInput(tape, WORD_VECTORS, stateWidth).name, layerWidth);
  const lastFirst = tape.op('Gather', [states, graph.integers([...layers.keys()].reverse())]);
  const directions = tape.op('LpNormalization', [lastFirst]);
  const parts = [times(products(directions, directions), COSINE_GAIN)];
  if (attentionHeads.length > 0) {
    const [queries, keys] = graph.applyMany('Split', [grouped(tape.input('attention').name, headWidth)], 2);
    // Attention is only known up to a constant for each query, so it is measured against that paid to the word itself.
    const toItself = tape.op('ReduceSum', [tape.op('Mul', [queries, keys]), graph.integers([2])]);
    const to = tape.op('Sub', [products(queries, keys), ofAnaphors(toItself)]);
    const from = tape.op('Sub', [products(keys, queries), swapped(toItself, [0, 2, 1])]);
    parts.push(...[to, from].map((name) => times(name, ATTENTION_GAIN / Math.sqrt(headWidth))));
  }
  return { values: { name: tape.op('Concat', parts, { axis: { int: 0 } }) } };
}
