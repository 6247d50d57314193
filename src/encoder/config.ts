import { join } from 'node:path';
import { z } from 'zod';
import { AntecedeError } from '../support/errors.ts';
import { readSmallText } from '../support/input.ts';

/** The part of config.json that matters here, under its own names. */
export interface ModelConfig {
  model_type: string;
  hidden_act: string;
  position_embedding_type: string;
  hidden_size: number;
  intermediate_size: number;
  num_attention_heads: number;
  num_hidden_layers: number;
  max_position_embeddings: number;
  vocab_size: number;
  type_vocab_size: number;
  layer_norm_eps: number;
  pad_token_id: number;
}

const count = z.int().positive();
const CONFIG = z.object({
  model_type: z.string(),
  hidden_act: z.string().default('gelu'),
  position_embedding_type: z.string().default('absolute'),
  hidden_size: count,
  intermediate_size: count,
  num_attention_heads: count,
  num_hidden_layers: count,
  max_position_embeddings: z.int().min(32),
  vocab_size: count,
  type_vocab_size: count.default(2),
  layer_norm_eps: z.number().default(1e-12),
  pad_token_id: z.int().nonnegative().default(0),
});

export const MODEL_HINT = 'name a BERT or XLM-R model, such as FacebookAI/xlm-roberta-base';

export async function readJson(file: string): Promise<object> {
  // Normalizing the text would merge entries of a vocabulary.
  const text = await readSmallText(file, { verbatim: true });
  try {
    return Object(JSON.parse(text));
  } catch {
    throw new AntecedeError('BAD_FORMAT', 'the file is not JSON', { file, hint: 'download the model again' });
  }
}

export async function readConfig(folder: string): Promise<ModelConfig> {
  const file = join(folder, 'config.json');
  const { data, error } = CONFIG.safeParse(await readJson(file));
  if (data) return data;
  const cause = `the setting ${error.issues[0].path.join('.')} is missing or invalid`;
  throw new AntecedeError('UNSUPPORTED', cause, { file, hint: MODEL_HINT });
}

/** RoBERTa's kin count positions from after the padding id. */
export function firstPosition(config: ModelConfig): number {
  return config.model_type === 'bert' ? 0 : config.pad_token_id + 1;
}

/** The tokens that the model can take at once. */
export function windowSize(config: ModelConfig): number {
  return config.max_position_embeddings - firstPosition(config);
}
