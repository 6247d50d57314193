import { AntecedeError } from '../support/errors.ts';
import { MODEL_HINT, type ModelConfig } from './config.ts';

const MODEL_TYPES = ['bert', 'xlm-roberta', 'roberta', 'camembert'];

/** Refuses a model whose network cannot be built from its bare weights. */
export function requireBuildable(config: Partial<ModelConfig>, file: string): void {
  const { model_type: type = 'unknown', hidden_act: activation = 'gelu' } = config;
  const { position_embedding_type: positions = 'absolute' } = config;
  const refuse = (kind: string): never => {
    throw new AntecedeError('UNSUPPORTED', `cannot run a model ${kind}`, { file, hint: MODEL_HINT });
  };
  if (!MODEL_TYPES.includes(type)) refuse(`of the type ${type}`);
  if (activation !== 'gelu') refuse(`with the activation ${activation}`);
  if (positions !== 'absolute') refuse(`with ${positions} positions`);
}
