import { buffer } from 'node:stream/consumers';
import { AntecedeError } from '../../support/errors.ts';
import { requireBuildable } from '../architecture.ts';
import { MODEL_HINT } from '../config.ts';
import type { HubClient, RemoteFile } from './client.ts';
import { type HubModel, NAME_HINT, WEIGHT_FILES } from './model.ts';

const LENGTH_BYTES = 8;
const MOST_HEADER_BYTES = 10_000_000;

/** The first of `names` that the hub has for a model, which must be the file that a pinned model names. */
export async function requireFile(client: HubClient, model: HubModel, names: readonly string[]): Promise<RemoteFile> {
  for (const name of names) {
    const file = await client.describe(name, model.revision);
    if (!file) continue;
    const checksum = model.checksums[name] ?? file.checksum;
    if (checksum === (file.checksum ?? checksum)) return { ...file, checksum };
    throw new AntecedeError('MISMATCH', `the hub offers another ${name} for ${model.name} than the pinned one`, {
      hint: 'if HF_ENDPOINT names a mirror, use another, or give { encoder } a folder with the model',
    });
  }
  throw new AntecedeError(
    'MISSING_DEPENDENCY',
    `${model.name} is no folder, and the hub offers no ${names[0]} for it`,
    {
      hint: `${NAME_HINT}; a private or gated model needs a valid HF_TOKEN`,
    },
  );
}

/** The model's weights, refused here if their format or the model's settings show that they would not run. */
export async function requireWeights(client: HubClient, model: HubModel, config: object): Promise<RemoteFile> {
  const file = await requireFile(client, model, WEIGHT_FILES);
  const refuse = (cause: string, remedy: string): never => {
    throw new AntecedeError('UNSUPPORTED', `the weights of ${model.name} ${cause}`, {
      hint: `${MODEL_HINT}, or ${remedy} and give { encoder } its folder`,
    });
  };
  if (file.name.endsWith('.onnx')) {
    for (const further of [`${file.name}_data`, `${file.name}.data`]) {
      if (await client.describe(further, file.revision))
        refuse(`lie in a further file, ${further}`, 'download it yourself');
    }
    return file;
  }
  requireBuildable(config, model.name);
  const types = await matrixTypes(client, file);
  if (!types) return refuse('are not a safetensors file', 'export it to ONNX');
  const other = types.find((type) => type !== 'F32');
  return other ? refuse(`are stored as ${other}`, 'save it with 32-bit floats') : file;
}

/** The number types of the weights, from the header of a safetensors file; undefined if it has none. */
async function matrixTypes(client: HubClient, file: RemoteFile): Promise<string[] | undefined> {
  const start = await buffer(client.read(file, 0, LENGTH_BYTES));
  const length = start.length === LENGTH_BYTES ? Number(start.readBigUInt64LE()) : Infinity;
  if (length > Math.min(MOST_HEADER_BYTES, file.size ?? Infinity)) return undefined;
  const header = await buffer(client.read(file, LENGTH_BYTES, LENGTH_BYTES + length));
  try {
    const tensors = Object.entries<{ dtype: string }>(JSON.parse(header.toString()));
    return tensors.filter(([name]) => name.endsWith('.weight')).map(([, { dtype }]) => dtype);
  } catch {
    return undefined;
  }
}
