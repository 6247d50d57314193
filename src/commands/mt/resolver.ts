import { Models } from '../../pipeline/models.ts';
import type { ModelOptions } from '../../pipeline/options.ts';
import { planRun } from '../../pipeline/plan.ts';
import { openStages } from '../../pipeline/stages.ts';
import type { Resolver } from '../../resolve/resolver.ts';

/** Opens only once a source turns out to need it. */
export interface SourceResolver {
  open(): Promise<Resolver>;
  close(): Promise<void>;
}

export function sourceResolver(options: ModelOptions): SourceResolver {
  const [plan, models] = [planRun('mt', {}, options), new Models(options)];
  return { open: async () => (await openStages(plan, models)).resolver as Resolver, close: () => models.close() };
}

export async function withResolver<Result>(
  options: ModelOptions,
  use: (resolver: Resolver) => Promise<Result>,
): Promise<Result> {
  const { open, close } = sourceResolver(options);
  try {
    return await use(await open());
  } finally {
    await close();
  }
}
