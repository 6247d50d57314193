import { Models } from '../../pipeline/models.ts';
import type { ModelOptions } from '../../pipeline/options.ts';
import { planRun } from '../../pipeline/plan.ts';
import type { Resolver } from '../../resolve/resolver.ts';

/** The models that resolve a source for `mt`, where the rules are the default: training text is long. */
export function mtModels(options: ModelOptions): Models {
  const resolver = options.resolver ?? ((options.resolverModel ?? options.scheme) === undefined ? 'rules' : 'learned');
  return new Models({ ...options, resolver: planRun('resolve', {}, { ...options, resolver }).resolver });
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
