import { describe, expect, it, vi } from 'vitest';
import { load, project, pronounsEvaluate, resolve } from '../../src/index.ts';
import { planRun } from '../../src/pipeline/plan.ts';
import { scratch } from '../support/run.ts';

const ANNOTATED = { coreference: true };
const stagesOf = (...call: Parameters<typeof planRun>) => {
  const { resolver, links, resolvesTarget, encodes } = planRun(...call);
  return [resolver, links, resolvesTarget && 'target', encodes && 'encoder'].filter(Boolean).join(' ');
};

it.each([
  ['project', {}, {}, 'learned neural target encoder'],
  ['project', ANNOTATED, {}, 'neural target encoder'],
  ['check', ANNOTATED, {}, 'neural target encoder'],
  ['transfer', ANNOTATED, {}, 'neural encoder'],
  ['align', {}, {}, 'statistical'],
  ['resolve', {}, {}, 'learned encoder'],
  ['project', {}, { resolver: 'rules' }, 'rules statistical'],
  ['project', {}, { resolver: 'rules', aligner: 'neural' }, 'rules neural encoder'],
  ['project', {}, { aligner: 'statistical' }, 'learned statistical target encoder'],
  ['project', ANNOTATED, { aligner: 'statistical' }, 'statistical'],
  ['project', ANNOTATED, { alignerModel: 'saved' }, 'statistical'],
  ['project', { ...ANNOTATED, links: 'stored' }, {}, 'stored'],
  ['project', { ...ANNOTATED, links: 'given' }, {}, 'given'],
  ['project', { ...ANNOTATED, links: 'given' }, { resolver: 'learned' }, 'given target encoder'],
  ['project', { ...ANNOTATED, lacksHeads: true }, { encoder: 'other' }, 'neural encoder'],
] as const)('plans to %s %j with %j as: %s', (job, inputs, options, stages) => {
  expect(stagesOf(job, inputs, options)).toBe(stages);
});

describe('without the encoder', () => {
  it.each([
    ['load', () => load()],
    ['resolve', () => resolve('examples/book.en.txt')],
    ['project from an annotated source', () => project('examples/story.en.conllu', 'examples/story.de.txt')],
    ['a check', () => pronounsEvaluate('examples/story.en.conllu', ['examples/story.de.txt'])],
  ])('%s is an error that names the weaker methods', async (_, call) => {
    vi.stubEnv('HF_HUB_CACHE', scratch('hub'));
    vi.stubEnv('HF_HUB_OFFLINE', '1');
    await expect(call().finally(() => vi.unstubAllEnvs())).rejects.toMatchObject({
      code: 'MISSING_DEPENDENCY',
      hint: expect.stringMatching(/resolver: 'rules'.*aligner: 'statistical'/),
    });
  });
});
