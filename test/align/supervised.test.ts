import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readSupervisedModel } from '../../src/align/supervised/model-file.ts';
import { align } from '../../src/commands/align.ts';
import { openParallelCorpus } from '../../src/commands/parallel.ts';
import { collect } from '../../src/support/collections.ts';
import { AntecedeError } from '../../src/support/errors.ts';
import { data, noData, ROOT } from '../support/environment.ts';
import { antecede, recorder, scratch } from '../support/run.ts';

const FIXTURE = join(ROOT, 'test/fixtures/supervised-aligner-1.json');
const lines = (texts: string[]) => `${texts.join('\n')}\n`;

/** Spanish drops the subject and puts the object first. The base alignment takes both pronouns by position. */
function corpus(names: string[]) {
  const files = {
    source: scratch('en.txt', lines(names.map((name) => `he saw them in ${name}`))),
    target: scratch('es.txt', lines(names.map((name) => `les vio en ${name}`))),
    alignment: scratch('base', lines(names.map(() => '0-0 1-1 3-2 4-3'))),
    gold: scratch('gold', lines(names.map(() => '1-1 2-0 3-2 4-3'))),
  };
  const options = {
    aligner: 'supervised',
    tokenized: true,
    sourceLang: 'en',
    targetLang: 'es',
    alignment: files.alignment,
  } as const;
  return { ...files, options };
}

const TOWNS = 'Lugo Vigo Soria Cuenca Toledo Burgos Murcia Teruel Huesca Girona Zamora Sevilla'.split(' ');

test('it trains, cross-validates and is saved, through the command line', async () => {
  const { source, target, alignment, gold, options } = corpus(TOWNS);
  const [model, output] = [scratch('model.json'), scratch('links')];
  const call = ['align', source, target, '--aligner', 'supervised', '--alignment', alignment, '--tokenized', '--quiet'];
  call.push('--source-lang', 'en', '--target-lang', 'es');
  const trained = JSON.parse(
    antecede([...call, '--gold', gold, '--save-aligner', model, '-o', output, '--json']).stdout,
  );
  expect(trained).toMatchObject({ aer: 0, nodes: { source: { pronouns: { count: 24, baseErrors: 24, errors: 0 } } } });
  expect(readFileSync(output, 'utf8')).toBe(readFileSync(gold, 'utf8'));
  const again = scratch('links');
  await align(source, target, { ...options, alignerModel: model, output: again });
  expect(readFileSync(again, 'utf8')).toBe(readFileSync(gold, 'utf8'));
  expect(antecede([...call, '--gold', gold]).stdout).toMatch(/source pronouns +24 +24 +0\n/);
});

test('copies of a sentence share a fold, so none is aligned by a ranker that has seen another', async () => {
  const { source, target, options } = corpus(new Array(30).fill('Lugo'));
  const gold = scratch('gold', '0-3 1-1\n'.repeat(30));
  const model = scratch('model.json');
  const blind = await align(source, target, { ...options, gold, saveAligner: model });
  const seen = await align(source, target, { ...options, gold, alignerModel: model });
  expect(blind.nodes?.source.pronouns.errors).toBeGreaterThanOrEqual(30);
  expect(seen.nodes?.source.pronouns.errors).toBe(0);
});

test('an empty gold line is not annotated, and is aligned by the whole model', async () => {
  const { source, target, options } = corpus(TOWNS);
  const [gold, output] = [scratch('gold', `${'1-1 2-0\n'.repeat(11)}\n`), scratch('links')];
  const { nodes } = await align(source, target, { ...options, gold, output });
  expect(nodes?.source.pronouns.count).toBe(22);
  expect(readFileSync(output, 'utf8')).toBe('1-1 2-0 3-2 4-3\n'.repeat(12));
});

describe('a saved aligner of version 1', () => {
  const linksOf = async (...call: Parameters<typeof openParallelCorpus>) => {
    const [{ beads }] = await collect((await openParallelCorpus(...call)).pairs());
    return beads[0].links.map(({ source, target }) => `${source.form}-${target.form}`);
  };

  test('repairs the links that every command reads, in either direction', async () => {
    const { source, target, options } = corpus(['Jaca']);
    const reporter = recorder();
    const saved = { ...options, alignerModel: FIXTURE, reporter };
    expect(await linksOf(source, target, saved)).toEqual(['saw-vio', 'them-les', 'in-en', 'Jaca-Jaca']);
    const reversed = { ...saved, sourceLang: 'es', targetLang: 'en', alignment: scratch('base', '0-0 1-1 2-3 3-4\n') };
    expect(await linksOf(target, source, reversed)).toEqual(['les-them', 'vio-saw', 'en-in', 'Jaca-Jaca']);
    expect(reporter.warnings).toEqual([]);
    await linksOf(source, target, { ...saved, targetLang: 'pt' });
    expect(reporter.warnings.join()).toMatch(/trained on en-es, but the text is en-pt/);
  });

  test('is refused when it is newer, truncated or something else', async () => {
    const text = readFileSync(FIXTURE, 'utf8');
    const open = (content: string) => readSupervisedModel(scratch('model.json', content));
    await expect(open(text.replace('"version": 1', '"version": 2'))).rejects.toThrow(/version 2, newer/);
    await expect(open(text.slice(0, -20))).rejects.toThrow(/truncated/);
    await expect(open(text.replace('"diagonal"', '"slant"'))).rejects.toThrow(/"slant", which is no feature/);
    await expect(open('0-0 1-1\n')).rejects.toThrow(/not a saved supervised aligner/);
    expect(await open(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(await open(text));
  });

  test('opens or gives a located error when mutated', async () => {
    const bytes = Uint8Array.from(readFileSync(FIXTURE));
    await fc.assert(
      fc.asyncProperty(fc.nat(bytes.length - 1), fc.nat(255), async (at, byte) => {
        const result = await readSupervisedModel(scratch('model.json', bytes.with(at, byte))).catch((error) => error);
        expect(result instanceof AntecedeError ? result.file : result.layer).toMatch(/model.json$|^words$/);
      }),
    );
  });
});

test('calls that cannot work are refused', async () => {
  const { source, target, gold, options } = corpus(TOWNS);
  await expect(align(source, target, options)).rejects.toThrow(/no gold links/);
  await expect(openParallelCorpus(source, target, options)).rejects.toThrow('needs { alignerModel }');
  await expect(align(source, target, { ...options, gold, sourceLang: 'et', targetLang: 'fi' })).rejects.toThrow(
    /no pronoun is known/,
  );
  await expect(align(source, target, { folds: 5 })).rejects.toThrow('{ folds } is for');
});

describe.skipIf(noData)('on real data', () => {
  test('it makes a fifth fewer errors on pronouns than the statistical aligner', async () => {
    const [source, target, gold] = ['source.txt', 'target.txt', 'gold.align'].map((name) =>
      data(`alignment/en-es/${name}`),
    );
    const options = {
      aligner: 'supervised',
      tokenized: true,
      sourceLang: 'en',
      targetLang: 'es',
      gold,
      folds: 4,
      threads: 1,
    } as const;
    const { errors, baseErrors } = (await align(source, target, options)).nodes?.source.pronouns ?? expect.fail();
    expect(errors).toBeLessThanOrEqual(0.8 * baseErrors);
  });

  // The samples have no gold links, so the links of Treex's rules for zeros stand in for them.
  test("it learns zeros from a Treex file's gold links, and replaces them", async () => {
    const original = gunzipSync(readFileSync(data('treex/f00001.treex.gz'))).toString();
    const corpus = scratch(
      'gold.treex',
      original.replace(
        /<type>(rule-based|[a-z.]*\bint\b[a-z.]*)</g,
        (_, type) => `<type>${type === 'rule-based' ? 'gold' : `${type}.gold`}<`,
      ),
    );
    const [output, saveAligner] = [scratch('out.treex'), scratch('model.json')];
    const { nodes } = await align(corpus, corpus, {
      aligner: 'supervised',
      sourceLang: 'en',
      targetLang: 'cs',
      folds: 4,
      output,
      saveAligner,
    });
    expect((await readSupervisedModel(saveAligner)).weights.target?.has('parents linked')).toBe(true);
    const { errors, baseErrors } = nodes?.target.zeros ?? expect.fail();
    expect(errors).toBeLessThan(baseErrors / 2);
    const deepTrees =
      readFileSync(output, 'utf8')
        .match(/<t_tree.*?<\/t_tree>/gs)
        ?.join() ?? '';
    expect(deepTrees).toContain('<type>supervised</type>');
    expect(deepTrees).not.toMatch(/gold<\/type>/);
  });
});
