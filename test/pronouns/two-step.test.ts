import { existsSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { mtTrain } from '../../src/commands/mt/train.ts';
import { mtTranslate } from '../../src/commands/mt/translate.ts';
import { antecede, scratch } from '../support/run.ts';
import { linesOf } from '../translate/oracle.ts';
import { toyCorpus } from '../translate/toy.ts';

const TEXT = 'The cow is here.\nNow Peter sees it.\n\nThe train is there.\nNow Peter sees it.\n\n';
const AGREEING = ['Kráva je tady.', 'Teď Petr vidí ji.', '', 'Vlak je tam.', 'Teď Petr vidí ho.', ''];
const model = scratch('model');

beforeAll(async () => {
  const { source, target, options } = toyCorpus();
  await mtTrain(source, target, { ...options, output: model, pronouns: true });
});

async function translate(input: string, options = {}) {
  const output = scratch('out.cs');
  const result = await mtTranslate(model, input, { output, blankLines: 'documents', ...options });
  return { ...result, lines: linesOf(output) };
}

test('the second step makes a pronoun agree that the Baseline gets wrong', async () => {
  const input = scratch('in.en', TEXT);
  expect((await translate(input, { baseline: true })).lines).toEqual(AGREEING.with(1, 'Teď Petr vidí ho.'));
  const run = antecede(['mt', 'translate', model, input, '--blank-lines', 'documents']);
  expect(run.stdout).toBe(`${AGREEING.join('\n')}\n`);
  expect(run.stderr).toContain(
    "annotated 2 of 2 coreferential pronouns; for 0 of them the antecedent's translation changed",
  );
});

test('so does repair, without a second step', async () => {
  expect(await translate(scratch('in.en', TEXT), { baseline: true, mend: true })).toMatchObject({
    lines: AGREEING,
    mended: 1,
  });
});

test('no antecedent is taken from another document', async () => {
  const input = scratch('in.en', 'The cow is here.\nNow Peter sees it.\n');
  expect((await translate(input, { sourceDocs: scratch('in.docs', 'a\nb\n') })).steps?.annotated).toBe(0);
});

test("a CorefUD file's own coreference is followed", async () => {
  const sentence = (text: string, marked: number) =>
    text
      .split(' ')
      .map((form, at) => `${at + 1}\t${form}\t_\t_\t_\t_\t0\t_\t_\t${at === marked ? 'Entity=(e1)' : '_'}\n`)
      .join('');
  const sentences = [
    sentence('The cow is here .', 1),
    sentence('The train is there .', -1),
    sentence('Now Peter sees it .', 3),
  ];
  const input = scratch('in.conllu', `# newdoc id = a\n# global.Entity = eid\n${sentences.join('\n')}\n`);
  expect(await translate(input)).toMatchObject({
    coreference: 'given',
    lines: ['Kráva je tady.', 'Vlak je tam.', 'Teď Petr vidí ji.'],
  });
});

test('a tag that training never saw backs off to the plain pronoun', async () => {
  const { steps, lines } = await translate(
    scratch('in.en', 'The auto is here.\nNow Peter sees it.\nNow Peter sees its auto.\n'),
  );
  expect(steps?.annotated).toBe(2);
  expect(lines.slice(1)).toEqual([expect.stringMatching(/^Teď Petr vidí (ho|ji)\.$/), 'Teď Petr vidí its auto.']);
});

describe('an engine', () => {
  const script = scratch(
    'engine.cjs',
    `const words = { 'The cow is here': 'Kráva je tady', 'The train is there': 'Vlak je tam', 'Now Peter sees': 'Teď Petr vidí', 'it.fem.sg': 'ji', ' it': ' ho' };
    let text = require('fs').readFileSync(0, 'utf8');
    for (const [from, to] of Object.entries(words)) text = text.replaceAll(from, to);
    process.stdout.write(text);`,
  );
  const engine = `"${process.execPath}" "${script}"`;

  test('runs both steps, and a tag that it copies is removed', () => {
    const { source, target } = toyCorpus();
    const flags = [
      '--target-lang',
      'cs',
      '--blank-lines',
      'documents',
      '--bitext-source',
      source,
      '--bitext-target',
      target,
    ];
    expect(antecede(['mt', 'translate', '--engine', engine, scratch('in.en', TEXT), ...flags]).stdout).toBe(
      `${AGREEING.join('\n')}\n`,
    );
  });

  test('gets the text as text', async () => {
    const witness = scratch('witness');
    const line = `"; touch ${witness}; $(touch ${witness})`;
    expect((await translate(scratch('in.en', `${line}\n`), { engine: [engine] })).lines).toEqual([line]);
    expect(existsSync(witness)).toBe(false);
  });

  test.each([
    ['exit 3', 'ended with status 3 in step 1'],
    ['echo one', 'gave 1 line for 4 in step 1'],
  ])('that fails is named: %s', async (command, message) => {
    await expect(translate(scratch('in.en', TEXT), { engine: [command] })).rejects.toThrow(message);
  });
});
