import { expect, it } from 'vitest';
import { load } from '../../src/pipeline/antecede.ts';
import { noEncoder } from '../support/models.ts';
import { judgeCases } from './suite/judge.ts';

it.skipIf(noEncoder)('resolves nine in ten of the generated cases', async () => {
  const antecede = await load({ threads: 1 });
  const cases = await judgeCases(antecede).finally(() => antecede.close());
  const failed = cases.filter(({ passed }) => !passed).map(({ kind, text }) => `${kind}: ${text}`);
  expect(cases.length).toBeGreaterThanOrEqual(200);
  expect(failed.length, failed.join('\n\n')).toBeLessThanOrEqual(0.1 * cases.length);
});
