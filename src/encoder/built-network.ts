import type { InferenceSession } from 'onnxruntime-common';
import { requireBuildable } from './architecture.ts';
import {
  type BertGraph,
  GRAPH_INPUT,
  GRAPH_OUTPUT,
  languageModelHead,
  predictionGraph,
  vectorGraph,
} from './bert-graph.ts';
import { firstPosition } from './config.ts';
import { outliersOf } from './layout.ts';
import { guarded, type Model, type Network, openSession } from './network.ts';
import { Safetensors } from './safetensors.ts';

/** A model whose graph we build from its safetensors. */
export async function openBuiltNetwork(model: Model): Promise<Network> {
  requireBuildable(model.config, model.files.weights);
  const weights = new Safetensors(model.files.weights);
  try {
    return await networkOf(model, weights);
  } catch (error) {
    weights.close();
    throw error;
  }
}

export function hasLanguageModelHead({ files, config }: Model): boolean {
  const weights = new Safetensors(files.weights);
  weights.close();
  return weights.has(languageModelHead(config).bias);
}

async function networkOf(model: Model, weights: Safetensors): Promise<Network> {
  const { runtime, files, config, layout } = model;
  const width = config.hidden_size;
  const checkpoint = { config, weights, outliers: outliersOf(files, config) };
  const embeddingOf = weights.rows('embeddings.word_embeddings.weight', config.vocab_size, width);
  const positions = weights.tensor('embeddings.position_embeddings.weight', [config.max_position_embeddings, width]);
  const segment = weights.tensor('embeddings.token_type_embeddings.weight', [config.type_vocab_size, width]);
  const head = languageModelHead(config);
  const open = async ({ graph, byteWeights }: BertGraph): Promise<InferenceSession> =>
    openSession(model, graph.serialize(), await byteWeights.data(files, weights));
  const lower = await open(vectorGraph(checkpoint, layout));
  let upper: Promise<{ session: InferenceSession; biases: Float32Array }> | undefined;

  async function pass(session: InferenceSession, states: Float32Array): Promise<Float32Array> {
    const feeds = { [GRAPH_INPUT]: new runtime.Tensor('float32', states, [1, states.length / width, width]) };
    return (await guarded(files.weights, session.run(feeds)))[GRAPH_OUTPUT].data as Float32Array;
  }

  /** Starts from the summed embeddings of each piece, its position and the first segment. */
  function run(ids: readonly number[]): Promise<Float32Array> {
    const sums = new Float32Array(ids.length * width);
    for (const [position, id] of ids.entries()) {
      const embedding = embeddingOf(id);
      const start = (firstPosition(config) + position) * width;
      for (let k = 0; k < width; k++) sums[position * width + k] = embedding[k] + positions[start + k] + segment[k];
    }
    return pass(lower, sums);
  }

  async function predict(ids: readonly number[], position: number, pieces: readonly number[]): Promise<number[]> {
    upper ??= open(predictionGraph(checkpoint, layout.layers[layout.layers.length - 1])).then((session) => ({
      session,
      biases: weights.tensor(head.bias, [config.vocab_size]),
    }));
    const { session, biases } = await upper;
    const vectors = await run(ids);
    const states = new Float32Array(ids.length * width);
    for (const piece of ids.keys()) {
      const end = piece * layout.width + layout.stateWidth;
      states.set(vectors.subarray(end - width, end), piece * width);
    }
    const prediction = (await pass(session, states)).subarray(position * width, (position + 1) * width);
    return pieces.map((id) => embeddingOf(id).reduce((total, value, k) => total + value * prediction[k], biases[id]));
  }

  return {
    run,
    predict: weights.has(head.bias) ? predict : undefined,
    async close() {
      weights.close();
      await lower.release();
      await (await upper?.catch(() => undefined))?.session.release();
    },
  };
}
