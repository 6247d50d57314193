export const DEFAULT_ENCODER = 'FacebookAI/xlm-roberta-base';
export const LARGE_ENCODER = 'FacebookAI/xlm-roberta-large';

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
const PINNED: readonly HubModel[] = [
  {
    name: DEFAULT_ENCODER,
    revision: 'e73636d4f797dec63c3081bb6ed5c7b0bb3f2089',
    checksums: {
      'config.json': '1960141250d189366dfb76630ba794a9c104ec07',
      'tokenizer.json': '463f3414782c1c9405828c9b31bfa36dda1f45c5',
      'model.safetensors': '6fd4797bc397c3b8b55d6bb5740366b57e6a3ce91c04c77f22aafc0c128e6feb',
    },
  },
  {
    name: LARGE_ENCODER,
    revision: 'c23d21b0620b635a76227c604d44e43a9f0ee389',
    checksums: {
      'config.json': '8e5fb14e1352fd8fc678a7b293b63cfb5cf091f6',
      'tokenizer.json': '463f3414782c1c9405828c9b31bfa36dda1f45c5',
      'model.safetensors': '2dfa19f172412917cab174da04b46e2134811b723666965fd0aabd97caa6e23b',
    },
  },
];

/** Reads `OWNER/NAME` or `OWNER/NAME@REVISION`. Undefined for anything else, such as a path. */
export function parseHubModel(text: string): HubModel | undefined {
  const [, name, revision] = text.match(/^(\w[\w.-]*(?:\/\w[\w.-]*)?)(?:@(\w[\w.-]*))?$/) ?? [];
  if (!name) return undefined;
  const pinned = PINNED.find((model) => model.name === name && (revision ?? model.revision) === model.revision);
  return pinned ?? { name, revision: revision ?? 'main', checksums: {} };
}
