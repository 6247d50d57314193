export const DEFAULT_ENCODER = 'FacebookAI/xlm-roberta-base';

export const CONFIG_FILE = 'config.json';
export const TOKENIZER_FILE = 'tokenizer.json';
/** In order of preference. */
export const WEIGHT_FILES: readonly string[] = ['model.safetensors', 'model.onnx', 'onnx/model.onnx'];

export const NAME_HINT: string = `give { encoder } a hub name, or a folder with ${CONFIG_FILE}, ${TOKENIZER_FILE} and ${WEIGHT_FILES[0]} or ${WEIGHT_FILES[1]}`;

export interface HubModel {
  name: string;
  /** A commit, a branch or a tag. */
  revision: string;
  /** By file name, where they are known beforehand. */
  checksums: Readonly<Record<string, string>>;
}

/** The shipped heads were trained on these very files. */
const PINNED: HubModel = {
  name: DEFAULT_ENCODER,
  revision: 'e73636d4f797dec63c3081bb6ed5c7b0bb3f2089',
  checksums: {
    'config.json': '1960141250d189366dfb76630ba794a9c104ec07',
    'tokenizer.json': '463f3414782c1c9405828c9b31bfa36dda1f45c5',
    'model.safetensors': '6fd4797bc397c3b8b55d6bb5740366b57e6a3ce91c04c77f22aafc0c128e6feb',
  },
};

/** Reads `OWNER/NAME` or `OWNER/NAME@REVISION`. Undefined for anything else, such as a path. */
export function parseHubModel(text: string): HubModel | undefined {
  const [, name, revision] = text.match(/^(\w[\w.-]*(?:\/\w[\w.-]*)?)(?:@(\w[\w.-]*))?$/) ?? [];
  if (!name) return undefined;
  if (name === PINNED.name && (revision ?? PINNED.revision) === PINNED.revision) return PINNED;
  return { name, revision: revision ?? 'main', checksums: {} };
}
