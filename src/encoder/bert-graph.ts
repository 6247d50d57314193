import { Graph } from '../learn/onnx.ts';
import type { ModelConfig } from './config.ts';
import type { Safetensors } from './safetensors.ts';

/** Weights keep 7 bits: with 8, processors without VNNI saturate when they add two products. */
const WEIGHT_RANGE = 63;
const ACTIVATION_RANGE = 127;
const ACTIVATION_ZERO = 128;
const SMALLEST_SCALE = 1e-12;

export const GRAPH_INPUT = 'embeddings';
export const GRAPH_OUTPUT = 'states';

/** Token vectors as bytes, each with a scale of its own, so that no token depends on the rest of its batch. */
interface Quantized {
  bytes: string;
  scales: string;
}

class BertBuilder {
  readonly graph = new Graph();
  private readonly one = this.graph.constant(Float32Array.of(1), []);
  private readonly zeroPoint = this.graph.constant(Uint8Array.of(ACTIVATION_ZERO), []);
  private readonly step = this.graph.constant(Float32Array.of(1 / ACTIVATION_RANGE), []);

  constructor(
    private readonly config: ModelConfig,
    private readonly weights: Safetensors,
  ) {}

  normalize(name: string, input: string): string {
    return this.graph.apply('LayerNormalization', [input, ...this.normWeights(name)], this.epsilon());
  }

  layer(name: string, input: string): string {
    const { graph } = this;
    const { hidden_size: width, intermediate_size: wide, num_attention_heads: heads } = this.config;
    const project = this.multiplier(input, width);
    const projections = ['query', 'key', 'value'].map((role) => {
      const dense = `${name}.attention.self.${role}`;
      return graph.apply('Add', [project(dense, width), this.bias(dense, width)]);
    });
    const context = graph.apply('com.microsoft:MultiHeadAttention', projections, { num_heads: { int: heads } });
    const attended = this.residual(`${name}.attention.output`, context, width, input);
    const dense = `${name}.intermediate.dense`;
    const widened = this.multiplier(attended, width)(dense, wide);
    const activated = graph.apply('com.microsoft:BiasGelu', [widened, this.bias(dense, wide)]);
    return this.residual(`${name}.output`, activated, wide, attended);
  }

  private residual(name: string, input: string, inputWidth: number, skipped: string): string {
    const width = this.config.hidden_size;
    const product = this.multiplier(input, inputWidth)(`${name}.dense`, width);
    const inputs = [product, skipped, ...this.normWeights(`${name}.LayerNorm`), this.bias(`${name}.dense`, width)];
    return this.graph.apply('com.microsoft:SkipLayerNormalization', inputs, this.epsilon());
  }

  /** Gives a function that multiplies `input` by a named matrix. */
  private multiplier(input: string, inputs: number): (name: string, outputs: number) => string {
    const { graph, weights } = this;
    if (this.config.model_type === 'bert') {
      const quantized = this.quantize(input);
      return (name, outputs) => this.multiplyBytes(name, quantized, inputs, outputs);
    }
    // A few dimensions of XLM-R are so large that a byte would leave too little for the others.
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

  private multiplyBytes(name: string, input: Quantized, inputs: number, outputs: number): string {
    const { graph } = this;
    const { bytes, scales } = quantizeTransposed(this.weights.tensor(`${name}.weight`, [outputs, inputs]), outputs);
    const product = graph.apply('com.microsoft:MatMulIntegerToFloat', [
      input.bytes,
      graph.constant(bytes, [inputs, outputs]),
      this.one,
      graph.constant(scales, [outputs]),
      this.zeroPoint,
    ]);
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

/** PyTorch stores a row for each output; the product wants a column, and gets one scale for each. */
function quantizeTransposed(matrix: Float32Array, outputs: number): { bytes: Int8Array; scales: Float32Array } {
  const inputs = matrix.length / outputs;
  const bytes = new Int8Array(matrix.length);
  const scales = new Float32Array(outputs);
  for (let output = 0; output < outputs; output++) {
    const row = matrix.subarray(output * inputs, (output + 1) * inputs);
    let largest = SMALLEST_SCALE;
    for (let input = 0; input < inputs; input++) largest = Math.max(largest, Math.abs(row[input]));
    scales[output] = largest / WEIGHT_RANGE;
    const factor = WEIGHT_RANGE / largest;
    for (let input = 0; input < inputs; input++)
      bytes[input * outputs + output] = Math.floor(row[input] * factor + 0.5);
  }
  return { bytes, scales };
}

/** An ONNX model from summed embeddings, batch × tokens × width, to the hidden states after so many layers. */
export function bertGraph(config: ModelConfig, weights: Safetensors, layers: number): Uint8Array {
  const builder = new BertBuilder(config, weights);
  let states = builder.normalize('embeddings.LayerNorm', builder.graph.input(GRAPH_INPUT));
  for (let layer = 0; layer < layers; layer++) states = builder.layer(`encoder.layer.${layer}`, states);
  builder.graph.output(GRAPH_OUTPUT, states);
  return builder.graph.serialize();
}
