import type { ModelConfig } from './config.ts';
import type { ModelFiles } from './model-files.ts';

/**
 * What a word's vector holds: the states of some layers, then the queries of some attention heads, then their keys.
 * A query times a key is the attention that one word would pay another, however far apart they are.
 */
export interface Layout {
  /** Counted from 1, in rising order. */
  layers: readonly number[];
  /** The one of them in which languages are closest. */
  alignmentLayer: number;
  attentionHeads: readonly (readonly [layer: number, head: number])[];
  layerWidth: number;
  headWidth: number;
  /** The numbers of all layers together, and of the whole vector. */
  stateWidth: number;
  width: number;
}

/** How a network is run in 8 bits: by how much to shrink each dimension that would take a byte's whole range. */
export type Outliers = Readonly<Record<number, number>>;

const XLM_R_BASE = {
  identity: 'addd2e3a112c2f47',
  layers: [4, 7, 9],
  alignmentLayer: 7,
  // Those that best tell a mention's antecedent in GUM's training part, by a ranker with an L1 penalty.
  attentionHeads: [
    [3, 8],
    [4, 7],
    [5, 8],
    [6, 2],
    [6, 7],
    [6, 9],
    [7, 0],
    [7, 8],
    [7, 9],
    [8, 0],
    [8, 5],
    [8, 9],
    [9, 4],
    [9, 7],
    [10, 4],
    [10, 5],
    [10, 6],
    [10, 9],
  ],
  outliers: { 588: 4, 741: 2, 459: 2, 259: 2 },
} as const;

const XLM_R_LARGE = {
  identity: 'eb9c6a9bfcd0df3d',
  layers: [12, 17, 19],
  alignmentLayer: 17,
  // Chosen one by one, each for what it adds to a ranker of antecedents on a sample of GUM's training part.
  attentionHeads: [
    [2, 11],
    [4, 2],
    [10, 8],
    [11, 5],
    [11, 10],
    [12, 0],
    [12, 4],
    [14, 7],
    [14, 8],
    [15, 14],
    [16, 0],
    [16, 6],
    [16, 12],
    [17, 0],
    [18, 4],
    [18, 7],
    [19, 3],
    [19, 5],
    [20, 2],
    [20, 3],
  ],
  outliers: { 386: 6, 297: 3 },
} as const;

function knownModel({ identity }: ModelFiles): typeof XLM_R_BASE | typeof XLM_R_LARGE | undefined {
  return [XLM_R_BASE, XLM_R_LARGE].find((model) => model.identity === identity);
}

export function layoutOf(files: ModelFiles, config: ModelConfig): Layout {
  const { layers, alignmentLayer, attentionHeads } = knownModel(files) ?? generalChoice(files, config);
  const layerWidth = config.hidden_size;
  const headWidth = layerWidth / config.num_attention_heads;
  const stateWidth = layers.length * layerWidth;
  const width = stateWidth + 2 * attentionHeads.length * headWidth;
  return { layers, alignmentLayer, attentionHeads, layerWidth, headWidth, stateWidth, width };
}

function generalChoice(
  files: ModelFiles,
  config: ModelConfig,
): Pick<Layout, 'layers' | 'alignmentLayer' | 'attentionHeads'> {
  // Languages are closest at two thirds of the depth: layer 8 of 12 (Jalili Sabet et al. 2020).
  const alignmentLayer = Math.ceil((config.num_hidden_layers * 2) / 3);
  if (isExported(files)) return { layers: [alignmentLayer], alignmentLayer, attentionHeads: [] };
  return {
    layers: [...new Set([Math.ceil(alignmentLayer / 2), alignmentLayer])],
    alignmentLayer,
    attentionHeads: Array.from({ length: config.num_attention_heads }, (_, head) => [alignmentLayer, head] as const),
  };
}

export function hasBuiltInHeads({ identity }: ModelFiles): boolean {
  return identity === XLM_R_BASE.identity;
}

/** A ready ONNX graph, of which only one layer can be read. */
export function isExported({ weights }: ModelFiles): boolean {
  return weights.endsWith('.onnx');
}

/** None where the network must run in floats: RoBERTa's kin have outliers, and we know only those of XLM-R base and large. */
export function outliersOf(files: ModelFiles, config: ModelConfig): Outliers | undefined {
  return knownModel(files)?.outliers ?? (config.model_type === 'bert' ? {} : undefined);
}

/** The columns from `start` to `end` of each word's codes. */
export function columnsOf(codes: Int8Array, { width }: Layout, start: number, end: number): Int8Array {
  const words = codes.length / width;
  const columns = new Int8Array(words * (end - start));
  for (let word = 0; word < words; word++)
    columns.set(codes.subarray(word * width + start, word * width + end), word * (end - start));
  return columns;
}

/** The states of the layers, without the queries and keys. */
export function statesOf(codes: Int8Array, layout: Layout): Int8Array {
  return columnsOf(codes, layout, 0, layout.stateWidth);
}
