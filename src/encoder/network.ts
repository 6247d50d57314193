import { readFile } from 'node:fs/promises';
import type { InferenceSession, Tensor } from 'onnxruntime-common';
import { withOutput } from '../learn/onnx.ts';
import { type Runtime, sessionOptions } from '../learn/runtime.ts';
import { AntecedeError, fileError } from '../support/errors.ts';
import { bertGraph, GRAPH_INPUT, GRAPH_OUTPUT } from './bert-graph.ts';
import { alignmentLayer, firstPosition, MODEL_HINT, type ModelConfig } from './config.ts';
import { Safetensors } from './safetensors.ts';

const MODEL_TYPES = ['bert', 'xlm-roberta', 'roberta', 'camembert'];
const BATCH_TOKENS = 384;

export interface Network {
  /** How many tokens a batch should hold; 0 where each sequence must run alone. */
  batchTokens: number;
  /** Hidden states, sequences × tokens × width, for token ids of equal length. */
  run(sequences: readonly number[][]): Promise<Float32Array>;
  close(): Promise<void>;
}

export function openNetwork(runtime: Runtime, file: string, config: ModelConfig, threads: number): Promise<Network> {
  return (file.endsWith('.onnx') ? readyNetwork : builtNetwork)(runtime, file, config, threads);
}

async function builtNetwork(runtime: Runtime, file: string, config: ModelConfig, threads: number): Promise<Network> {
  const { model_type: type, hidden_act: activation, position_embedding_type: positions } = config;
  if (!MODEL_TYPES.includes(type) || activation !== 'gelu' || positions !== 'absolute') {
    const cause = `cannot build a model of the type ${type} with ${activation} and ${positions} positions`;
    throw new AntecedeError('UNSUPPORTED', cause, { file, hint: `${MODEL_HINT}, or export this one to ONNX` });
  }
  const weights = new Safetensors(file);
  try {
    const embed = embedder(config, weights);
    const graph = bertGraph(config, weights, alignmentLayer(config));
    const session = await guarded(file, runtime.InferenceSession.create(graph, sessionOptions(threads)));
    return {
      batchTokens: BATCH_TOKENS,
      async run(sequences) {
        const shape = [sequences.length, sequences[0].length, config.hidden_size];
        const feeds = { [GRAPH_INPUT]: new runtime.Tensor('float32', embed(sequences), shape) };
        return (await guarded(file, session.run(feeds)))[GRAPH_OUTPUT].data as Float32Array;
      },
      async close() {
        weights.close();
        await session.release();
      },
    };
  } catch (error) {
    weights.close();
    throw error;
  }
}

/** Sums the embeddings of each token, its position and the first segment. */
function embedder(config: ModelConfig, weights: Safetensors): (sequences: readonly number[][]) => Float32Array {
  const width = config.hidden_size;
  const tokenRow = weights.rows('embeddings.word_embeddings.weight', config.vocab_size, width);
  const positions = weights.tensor('embeddings.position_embeddings.weight', [config.max_position_embeddings, width]);
  const segment = weights.tensor('embeddings.token_type_embeddings.weight', [config.type_vocab_size, width]);
  return (sequences) => {
    const sums = new Float32Array(sequences.length * sequences[0].length * width);
    let at = 0;
    for (const ids of sequences) {
      for (const [position, id] of ids.entries()) {
        const token = tokenRow(id);
        const start = (firstPosition(config) + position) * width;
        for (let k = 0; k < width; k++) sums[at++] = token[k] + positions[start + k] + segment[k];
      }
    }
    return sums;
  };
}

async function readyNetwork(runtime: Runtime, file: string, config: ModelConfig, threads: number): Promise<Network> {
  const bytes = await readFile(file).catch((error) => {
    throw fileError(error, file);
  });
  const inner = innerLayerName(bytes, alignmentLayer(config));
  // Weights in a further file are only found from a path.
  const tapped = inner !== undefined && !bytes.includes('.onnx_data') && !bytes.includes('.onnx.data');
  const options = sessionOptions(threads);
  const { InferenceSession: Session } = runtime;
  const session = await guarded(
    file,
    tapped ? Session.create(withOutput(bytes, inner), options) : Session.create(file, options),
  );
  const output = tapped ? inner : session.outputNames[0];
  return {
    // A quantized export scales a whole batch at once, which would make sentences depend on each other.
    batchTokens: 0,
    async run([ids]) {
      const { [output]: states } = await guarded(file, session.run(feedsFor(runtime, session, ids), [output]));
      if (states.type === 'float32' && states.size === ids.length * config.hidden_size)
        return states.data as Float32Array;
      throw new AntecedeError('UNSUPPORTED', `the output ${output} is not a vector of floats for each token`, {
        file,
        hint: 'export the model for the task feature-extraction',
      });
    },
    close: () => session.release(),
  };
}

/** PyTorch's exporter names values after their modules, so a layer's result can be made an output. */
function innerLayerName(model: Buffer, layer: number): string | undefined {
  const names = ['/bert', '/roberta', ''].flatMap((prefix) =>
    ['LayerNormalization', 'Add_1'].map(
      (last) => `${prefix}/encoder/layer.${layer - 1}/output/LayerNorm/${last}_output_0`,
    ),
  );
  // In the file, a name follows its length.
  return names.find((name) => model.includes(`${String.fromCharCode(name.length)}${name}`));
}

function feedsFor(runtime: Runtime, session: InferenceSession, ids: readonly number[]): Record<string, Tensor> {
  const inputs = {
    input_ids: ids,
    attention_mask: ids.map(() => 1),
    token_type_ids: ids.map(() => 0),
  };
  return Object.fromEntries(
    Object.entries(inputs)
      .filter(([name]) => session.inputNames.includes(name))
      .map(([name, values]) => [
        name,
        new runtime.Tensor('int64', BigInt64Array.from(values, BigInt), [1, ids.length]),
      ]),
  );
}

function guarded<Result>(file: string, work: Promise<Result>): Promise<Result> {
  return work.catch((error: Error) => {
    throw new AntecedeError('BAD_FORMAT', `ONNX Runtime cannot run the model: ${error.message.trim()}`, {
      file,
      hint: 'download or export the model again, or update onnxruntime-node',
    });
  });
}
