import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { project } from '../../src/commands/project.ts';
import { latestStates, settled } from '../../src/project/corrections/merge.ts';
import { statesOf } from '../../src/project/corrections/version-1.ts';
import { ROOT } from '../support/environment.ts';
import { antecede, recorder, scratch } from '../support/run.ts';
import { chainsOfFile, dogStory, PROJECTED } from './texts.ts';

const STORED = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/corrections-v1.json'), 'utf8'));

const fileOf = (name: string, corrections, more = {}) =>
  scratch(name, JSON.stringify({ ...STORED, documents: [{ ...STORED.documents[0], corrections, ...more }] }));
const added = (sentence: number, entity: string) => ({ add: { sentence, nodes: '2', entity } });
const dog = { sentence: 1, nodes: '3 4 5', text: 'einen kleinen Hund' };
const moved = (from, nodes: string) => ({ remove: from, add: { sentence: 1, nodes, entity: 'source:d1.e2' } });

async function correctedWith(...corrections: string[]) {
  const { source, target, options } = await dogStory();
  const [output, reporter] = [scratch('out.conllu'), recorder()];
  await project(source, target, { ...options, output, reporter, corrections });
  return { chains: await chainsOfFile(output), warnings: reporter.warnings };
}

describe('several files of corrections', () => {
  it("all apply, and two people's new entities stay apart", async () => {
    const { source, target, options } = await dogStory();
    const output = scratch('out.conllu');
    const flags = [
      '--source-lang',
      'en',
      '--target-lang',
      'de',
      '--tokenized',
      '--resolver',
      'rules',
      '--alignment',
      options.alignment,
    ];
    const files = [1, 4].flatMap((sentence) => ['--corrections', fileOf('fixes.json', [added(sentence, 'new:1')])]);
    antecede(['project', source, target, ...flags, ...files, '-o', output]);
    expect(await chainsOfFile(output)).toEqual([PROJECTED[0], ['fand'], ...PROJECTED.slice(1), ['sang']]);
  });

  it('apply once where one continues another', async () => {
    const first = [added(1, 'new:1'), moved(dog, '4 5')];
    const second = [...first, added(4, 'new:1'), moved({ sentence: 1, nodes: '4 5' }, '5')];
    const files = [fileOf('first.json', first), fileOf('second.json', second)];
    const alone = await correctedWith(files[1]);
    expect(alone.chains).toContainEqual(['fand', 'sang']);
    expect(await correctedWith(...files)).toEqual(alone);
    expect(await correctedWith(...files.toReversed())).toEqual(alone);
  });

  it.each([
    ['two moves', [moved(dog, '4 5')], [moved(dog, '5')], ['Hund', 'Er']],
    [
      'a move and a rejection',
      [moved(dog, '4 5'), moved({ sentence: 1, nodes: '4 5' }, '5')],
      [{ remove: dog }],
      ['Er'],
    ],
    ['a rejection and a move', [{ remove: dog }], [moved(dog, '5')], ['Hund', 'Er']],
  ])('name a conflict between %s, and the later holds', async (_, first, second, chain) => {
    const { chains, warnings } = await correctedWith(fileOf('first.json', first), fileOf('second.json', second));
    expect(chains).toEqual([PROJECTED[0], chain, PROJECTED[2]]);
    expect(warnings).toEqual([
      expect.stringMatching(/second\.json: .*conflict over "einen kleinen Hund" in sentence 1: .*first\.json/),
    ]);
  });

  it('blame the one that does not fit', async () => {
    const wrong = fileOf('wrong.json', [added(9, 'new:1')]);
    await expect(correctedWith(fileOf('right.json', [{ remove: dog }]), wrong)).rejects.toMatchObject({ file: wrong });
  });

  it('of version 1 hold a mention once that was added, exported and then resized', async () => {
    const files = ['4', '3 4'].map((nodes) => fileOf('fixes.json', [{ add: { sentence: 3, nodes, entity: 'new:1' } }]));
    expect((await correctedWith(...files)).chains).toEqual([...PROJECTED, ['das Tier']]);
  });

  it('apply once where both have a mention that the run now finds by itself', async () => {
    const file = fileOf('fixes.json', [{ add: { sentence: 4, nodes: '1', entity: 'source:d1.e2' } }]);
    expect(await correctedWith(file, file)).toEqual({
      chains: [PROJECTED[0], ['einen kleinen Hund', 'Er', 'Er'], ['ihrem Bruder']],
      warnings: [],
    });
  });

  it('add nothing to themselves', () => {
    const span = fc.record({ sentence: fc.nat(2), nodes: fc.constantFrom('1', '2', '1 2') });
    const add = fc
      .tuple(span, fc.constantFrom('new:1', 'new:2', 'source:e1'))
      .map(([at, entity]) => ({ ...at, entity }));
    const list = fc.array(fc.oneof(fc.record({ remove: span }), fc.record({ add }), fc.record({ remove: span, add })));
    fc.assert(
      fc.property(list, (steps) => {
        const once = statesOf(steps, []);
        expect(settled(latestStates([...once, ...statesOf(steps, once)])).corrections).toEqual(
          settled(once).corrections,
        );
      }),
    );
  });
});

it('finds an entity by its first mention where another resolver has given it another id', async () => {
  const withLabel = (label: string) =>
    correctedWith(fileOf('fixes.json', [moved(dog, '5')], { entities: { 'source:d1.e2': label } }));
  expect(await withLabel('a small dog')).toEqual({ chains: PROJECTED.with(1, ['Hund', 'Er']), warnings: [] });
  expect(await withLabel('her brother')).toMatchObject({ chains: { 1: ['Hund', 'ihrem Bruder', 'Er'] }, warnings: [] });
  expect(await withLabel('small dog')).toMatchObject({ warnings: [expect.stringContaining('is taken to be')] });
  expect(await withLabel('a cat')).toMatchObject({
    chains: { 1: ['Hund'] },
    warnings: [expect.stringContaining('no entity has "a cat" any more')],
  });
});
