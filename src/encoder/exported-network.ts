import { readFile } from 'node:fs/promises';
import type { InferenceSession, Tensor } from 'onnxruntime-common';
import { withOutput } from '../learn/onnx.ts';
import type { Runtime } from '../learn/runtime.ts';
import { AntecedeError, fileError } from '../support/errors.ts';
import { guarded, type Model, type Network, openSession } from './network.ts';

/** A model that was exported to ONNX by others. */
export async function openExportedNetwork(model: Model): Promise<Network> {
  const { runtime, config, layout } = model;
  const file = model.files.weights;
  const bytes = await readFile(file).catch((error) => {
    throw fileError(error, file);
  });
  const inner = innerLayerName(bytes, layout.alignmentLayer);
  // Weights in a further file are only found from a path.
  const tapped = inner !== undefined && !bytes.includes('.onnx_data') && !bytes.includes('.onnx.data');
  const session = await openSession(model, tapped ? withOutput(bytes, inner) : file);
  const output = tapped ? inner : session.outputNames[0];
  return {
    async run(ids) {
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
