import { Graph } from '../learn/onnx.ts';
import { ByteWeights, factorsOf } from './byte-weights.ts';
import type { ModelConfig } from './config.ts';
import type { Layout, Outliers } from './layout.ts';
import type { Safetensors } from './safetensors.ts';

const ACTIVATION_RANGE = 127;
const ACTIVATION_ZERO = 128;
const ROLES = ['query', 'key', 'value'];

export const GRAPH_INPUT = 'embeddings';
export const GRAPH_OUTPUT = 'states';

/** Vectors as bytes, each with a scale of its own, so that none spoils the others. */
interface Quantized {
  bytes: string;
  scales: string;
}

export interface Checkpoint {
  config: ModelConfig;
  weights: Safetensors;
  outliers: Outliers | undefined;
}

export interface BertGraph {
  graph: Graph;
  byteWeights: ByteWeights;
}

type Multiplier = (name: string, outputs: number) => string;

class BertBuilder {
  readonly graph = new Graph();
  readonly byteWeights = new ByteWeights();
  private readonly one = this.graph.constant(Float32Array.of(1), []);
  private readonly zeroPoint = this.graph.constant(Uint8Array.of(ACTIVATION_ZERO), []);
  private readonly step = this.graph.constant(Float32Array.of(1 / ACTIVATION_RANGE), []);
  private readonly config: ModelConfig;
  private readonly weights: Safetensors;
  private readonly outliers: Outliers | undefined;

  constructor({ config, weights, outliers }: Checkpoint) {
    [this.config, this.weights, this.outliers] = [config, weights, outliers];
  }

  normalize(name: string, input: string): string {
    return this.graph.apply('LayerNormalization', [input, ...this.normWeights(name)], this.epsilon());
  }

  /** The inputs of a layer's attention, in the order of `roles`. Layers count from 1. */
  projections(layer: number, input: string, roles: readonly string[]): string[] {
    const width = this.config.hidden_size;
    const project = this.multiplier(input, width, this.outliers);
    return roles.map((role) => {
      const dense = `encoder.layer.${layer - 1}.attention.self.${role}`;
      return this.graph.apply('Add', [project(dense, width), this.bias(dense, width)]);
    });
  }

  layer(layer: number, input: string, projections = this.projections(layer, input, ROLES)): string {
    const { graph } = this;
    const { hidden_size: width, intermediate_size: wide, num_attention_heads: heads } = this.config;
    const name = `encoder.layer.${layer - 1}`;
    const context = graph.apply('com.microsoft:MultiHeadAttention', projections, { num_heads: { int: heads } });
    const attended = this.residual(`${name}.attention.output`, context, width, input);
    const dense = `${name}.intermediate.dense`;
    const widened = this.multiplier(attended, width, this.outliers)(dense, wide);
    const activated = graph.apply('com.microsoft:BiasGelu', [widened, this.bias(dense, wide)]);
    return this.residual(`${name}.output`, activated, wide, attended);
  }

  /** The vectors whose products with the embeddings score each piece of the vocabulary. */
  predictions(input: string): string {
    const width = this.config.hidden_size;
    const { dense, norm } = languageModelHead(this.config);
    const product = this.floatMultiplier(input, width)(dense, width);
    return this.normalize(norm, this.graph.apply('com.microsoft:BiasGelu', [product, this.bias(dense, width)]));
  }

  private residual(name: string, input: string, inputWidth: number, skipped: string): string {
    const width = this.config.hidden_size;
    const product = this.multiplier(input, inputWidth)(`${name}.dense`, width);
    // Three steps take a third of the time of the runtime's SkipLayerNormalization.
    const dense = this.graph.apply('Add', [product, this.bias(`${name}.dense`, width)]);
    return this.normalize(`${name}.LayerNorm`, this.graph.apply('Add', [dense, skipped]));
  }

  /**
   * Gives a function that multiplies `input` by a named matrix. An outlier is divided by its factor and its weights are
   * multiplied by it, which leaves the product as it is (SmoothQuant: Xiao et al. 2023).
   */
  private multiplier(input: string, inputs: number, outliers: Outliers = {}): Multiplier {
    if (!this.outliers) return this.floatMultiplier(input, inputs);
    const { graph } = this;
    const factors = factorsOf(outliers, inputs);
    const isEven = factors.every((factor) => factor === 1);
    const quantized = this.quantize(isEven ? input : graph.apply('Div', [input, graph.constant(factors, [inputs])]));
    return (name, outputs) =>
      this.multiplyBytes(quantized, this.byteWeights.add(graph, { name: `${name}.weight`, inputs, outputs, outliers }));
  }

  private floatMultiplier(input: string, inputs: number): Multiplier {
    const { graph, weights } = this;
    return (name, outputs) => {
      const matrix = graph.constant(weights.tensor(`${name}.weight`, [outputs, inputs]), [outputs, inputs]);
      return graph.apply('MatMul', [input, graph.apply('Transpose', [matrix])]);
    };
  }

  private quantize(input: string): Quantized {
    const { graph } = this;
    const largest = graph.apply('ReduceMax', [graph.apply('Abs', [input])], { axes: { ints: [-1] } });
    const scales = graph.apply('Mul', [largest, this.step]);
    const scaled = graph.apply('Mul', [input, graph.apply('Reciprocal', [scales])]);
    return { bytes: graph.apply('QuantizeLinear', [scaled, this.one, this.zeroPoint]), scales };
  }

  private multiplyBytes(input: Quantized, matrix: Quantized): string {
    const { graph } = this;
    const operands = [input.bytes, matrix.bytes, this.one, matrix.scales, this.zeroPoint];
    const product = graph.apply('com.microsoft:MatMulIntegerToFloat', operands);
    return graph.apply('Mul', [product, input.scales]);
  }

  private vector(name: string, width: number): string {
    return this.graph.constant(this.weights.tensor(name, [width]), [width]);
  }

  private bias(name: string, width: number): string {
    return this.vector(`${name}.bias`, width);
  }

  private normWeights(name: string): string[] {
    return [this.vector(`${name}.weight`, this.config.hidden_size), this.bias(name, this.config.hidden_size)];
  }

  private epsilon(): { epsilon: { float: number } } {
    return { epsilon: { float: this.config.layer_norm_eps } };
  }
}

/** An ONNX model from summed embeddings, 1 × pieces × width, to a vector in the layout for each piece. */
export function vectorGraph(checkpoint: Checkpoint, { layers, attentionHeads, headWidth }: Layout): BertGraph {
  const builder = new BertBuilder(checkpoint);
  const { graph } = builder;
  const last = layers[layers.length - 1];
  const [kept, queries, keys]: string[][] = [[], [], []];
  let states = builder.normalize('embeddings.LayerNorm', graph.input(GRAPH_INPUT));
  for (let layer = 1; layer <= Math.max(last, ...attentionHeads.map(([layer]) => layer)); layer++) {
    const projections = builder.projections(layer, states, layer > last ? ROLES.slice(0, 2) : ROLES);
    for (const [, head] of attentionHeads.filter(([own]) => own === layer)) {
      const range = [[head * headWidth], [(head + 1) * headWidth], [-1]].map((values) => graph.integers(values));
      queries.push(graph.apply('Slice', [projections[0], ...range]));
      keys.push(graph.apply('Slice', [projections[1], ...range]));
    }
    if (layer <= last) states = builder.layer(layer, states, projections);
    if (layers.includes(layer)) kept.push(states);
  }
  graph.output(GRAPH_OUTPUT, graph.apply('Concat', [...kept, ...queries, ...keys], { axis: { int: -1 } }));
  return builder;
}

/** An ONNX model from the states after a layer, through the layers above it, to the language model's predictions. */
export function predictionGraph(checkpoint: Checkpoint, after: number): BertGraph {
  const builder = new BertBuilder(checkpoint);
  let states = builder.graph.input(GRAPH_INPUT);
  for (let layer = after + 1; layer <= checkpoint.config.num_hidden_layers; layer++)
    states = builder.layer(layer, states);
  builder.graph.output(GRAPH_OUTPUT, builder.predictions(states));
  return builder;
}

export function languageModelHead({ model_type: type }: ModelConfig): { dense: string; norm: string; bias: string } {
  if (type !== 'bert') return { dense: 'lm_head.dense', norm: 'lm_head.layer_norm', bias: 'lm_head.bias' };
  const name = 'cls.predictions';
  return { dense: `${name}.transform.dense`, norm: `${name}.transform.LayerNorm`, bias: `${name}.bias` };
}
