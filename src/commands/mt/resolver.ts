import { type ModelOptions, Models } from '../../corpus/models.ts';
import type { Resolver } from '../../resolve/resolver.ts';

/** The models that resolve a source for `mt`, where the rules are the default: training text is long. */
export function mtModels(options: ModelOptions): Models {
  return new Models({
    ...options,
    resolver: options.resolver ?? (options.resolverModel === undefined ? 'rules' : 'learned'),
  });
}

export async function withResolver<Result>(
  options: ModelOptions,
  use: (resolver: Resolver) => Promise<Result>,
): Promise<Result> {
  const models = mtModels(options);
  try {
    return await use(await models.resolver());
  } finally {
    await models.close();
  }
}
