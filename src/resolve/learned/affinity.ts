import { decoded } from '../../encoder/codes.ts';
import type { Layout } from '../../encoder/layout.ts';
import { type Feature, featureByte } from '../../learn/neural/features.ts';
import { type Feed, type Program, predictor, stacked } from '../../learn/neural/program.ts';
import { standardizedInput } from '../../learn/neural/standardizing.ts';
import type { Tape, Value, Weights } from '../../learn/neural/tape.ts';
import type { Runtime } from '../../learn/runtime.ts';
import type { Profile } from './profile.ts';
import { WORD_VECTORS } from './vectors.ts';

/** What the encoder itself says of two mentions: how alike their heads are, and what attention they pay each other. */

/** These bring both kinds of number to a spread of about 1. */
const COSINE_GAIN = 4;
const ATTENTION_GAIN = 0.4;

export interface Affinities {
  /**
   * For each encoder and each of its `affinityFeatures`, a row for each anaphor with a column for each mention of the
   * pool.
   */
  values: readonly Float32Array[];
  cells: number;
}

export interface AffinityCell {
  affinities: Affinities;
  cell: number;
}

export function affinityFeatures({ layers, attentionHeads }: Layout, encoder: number): Feature<AffinityCell> {
  const names = [
    // The last layer comes first, as it also picks the candidates.
    ...layers.toReversed().map((layer) => `cosine ${layer}`),
    ...['to', 'from'].flatMap((way) => attentionHeads.map(([layer, head]) => `attention ${way} ${layer}.${head}`)),
  ];
  return {
    names,
    write({ affinities: { values, cells }, cell }, row, at) {
      const own = values[encoder];
      for (let k = 0; k < names.length; k++) row[at + k] = featureByte(own[k * cells + cell]);
    },
  };
}

export class AffinityMeter {
  private constructor(
    readonly layouts: readonly Layout[],
    private readonly programs: readonly Program<'values'>[],
  ) {}

  static async open(runtime: Runtime, layouts: readonly Layout[], weights: Weights): Promise<AffinityMeter> {
    const opening = layouts.map((layout, encoder) =>
      predictor(runtime, weights, (tape) => affinityGraph(tape, layout, encoder)),
    );
    return new AffinityMeter(layouts, await Promise.all(opening));
  }

  /** The anaphors are the last mentions of the pool. */
  async measure(pool: readonly Profile[], anaphors: number): Promise<Affinities> {
    const values: Float32Array[] = [];
    for (const [encoder, { stateWidth, width }] of this.layouts.entries()) {
      const columns = (start: number, end: number): Feed =>
        stacked(
          pool.map(({ codes }) => codes[encoder].subarray(start, end)),
          end - start,
        );
      const outputs = await this.programs[encoder].run({
        [WORD_VECTORS.nameFor(encoder)]: columns(0, stateWidth),
        attention: {
          values: decoded(columns(stateWidth, width).values as Int8Array),
          shape: [pool.length, width - stateWidth],
        },
        start: { values: Int32Array.of(pool.length - anaphors), shape: [1] },
      });
      values.push(outputs.values);
    }
    return { values, cells: anaphors * pool.length };
  }

  async close(): Promise<void> {
    await Promise.all(this.programs.map((program) => program.close()));
  }
}

function affinityGraph(tape: Tape, layout: Layout, encoder: number): { values: Pick<Value, 'name'> } {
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

  const states = grouped(standardizedInput(tape, WORD_VECTORS.nameFor(encoder), stateWidth).name, layerWidth);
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
