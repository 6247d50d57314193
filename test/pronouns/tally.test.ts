import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pronounsTally } from '../../src/commands/pronouns/tally.ts';
import { tallyTables } from '../../src/report/tally-tables.ts';
import { AntecedeError } from '../../src/support/errors.ts';
import { ROOT } from '../support/environment.ts';
import { recorder, scratch } from '../support/run.ts';

const FIXTURE = join(ROOT, 'test/fixtures/pronouns/judgements-v1.tsv');
const stored = readFileSync(FIXTURE, 'utf8');
const tallyOf = (text: string) => pronounsTally([scratch('sheet.tsv', text)]);
const HEADER = 'id,judge,annotation_correct,better,correct_a,correct_b,understandable_a,understandable_b,sample,type';
const sheet = (rows: string[]) => [HEADER, ...rows.map((row) => `${row},,,,,difference,personal`)].join('\n');

test('opens a sheet of version 1', async () => {
  expect(await pronounsTally([FIXTURE])).toMatchObject({
    systems: { a: 'a.de', b: 'b.de' },
    judges: ['first'],
    differences: { personal: { better: { a: 0, b: 1, equal: 0 }, understandable: { a: { yes: 1, of: 1 } } } },
    matches: { possessive: { correct: { a: { yes: 1, of: 1 } } } },
  });
});

test("gives the paper's Table 3", async () => {
  const answers = Object.entries({ 'yes,a': 3, 'yes,b': 9, 'yes,equal': 6, 'no,a': 6, 'no,b': 2, 'no,equal': 5 });
  const rows = answers
    .flatMap(([answer, count]) => Array(count).fill(answer))
    .map((answer, id) => `p${id},j,${answer}`);
  expect(
    tallyTables(await tallyOf(sheet(rows)))[0]
      .rows.slice(0, 2)
      .map((row) => row.slice(2)),
  ).toEqual([
    ['9/31 (29.03%)', '11/31 (35.48%)', '11/31 (35.48%)'],
    ['3/18 (16.67%)', '9/18 (50.00%)', '6/18 (33.33%)'],
  ]);
});

test('measures agreement between judges', async () => {
  // Six of ten answers agree, and 14 of 20 are "no": alpha = 1 - 19 * 4 / (14 * 6).
  const judged = (judge: string, answers: string) => [...answers].map((answer, id) => `p${id},${judge},${answer},`);
  const { agreement } = await tallyOf(sheet([...judged('one', '0100000010'), ...judged('two', '1110010000')]));
  expect(agreement?.annotation_correct).toMatchObject({ pronouns: 10, observed: 60, alpha: expect.closeTo(0.095, 3) });
});

test('reads a sheet as a spreadsheet saves it', async () => {
  const saved = `\uFEFF${stored.replaceAll('\t', ';').replaceAll('yes', ' Yes').replaceAll('\n', '\r\n;;;\r\n')}`;
  expect(await tallyOf(saved)).toEqual(await tallyOf(stored));
});

test.each([
  [stored.replace('judgements 1', 'judgements 2'), 'format version 2'],
  [stored.slice(0, -30), ':4: the row ends before'],
  [stored.replace('\tno\t', '\tmaybe\t'), ':3: "maybe" is no answer to "correct_a"'],
  [stored + stored.replace('\tno\t', '\tyes\t').replaceAll('first', 'First'), 'First judged d1s2w1 otherwise'],
  [stored.replace('b.de', 'c.de'), 'the row compares a.de with b.de'],
])('refuses a faulty sheet: %#', (text, message) => expect(tallyOf(text)).rejects.toThrow(message));

test('a damaged sheet gives a result or a located error', () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(stored.length),
      fc.nat(30),
      fc.constantFrom('', '"', '\t', '\n', 'x'),
      async (at, cut, put) => {
        await tallyOf(stored.slice(0, at) + put + stored.slice(at + cut)).catch((error) => {
          expect(error).toBeInstanceOf(AntecedeError);
          expect(error.line).toBeGreaterThan(0);
        });
      },
    ),
  ));

const UNNAMED = [1, 2].map((number) => join(ROOT, `test/fixtures/viewer/unnamed-v1-${number}.tsv`));

test('takes two unnamed exports of version 1 for one judge, unless their answers differ', async () => {
  const reporter = recorder();
  expect(await pronounsTally(UNNAMED, { reporter })).toMatchObject({
    judges: [UNNAMED[0]],
    differences: { all: { judgements: 2, correct: { a: { yes: 2, of: 2 } } } },
  });
  const other = scratch('other.tsv', readFileSync(UNNAMED[0], 'utf8').replace('\tyes\ta\t', '\tyes\tb\t'));
  expect((await pronounsTally([UNNAMED[0], other], { reporter })).judges).toHaveLength(2);
  expect(reporter.warnings.filter((warning) => warning.includes('no judge is named'))).toEqual([
    expect.stringContaining("both count as one judge's"),
    expect.stringContaining("counts as another judge's"),
  ]);
});

test('warns of an unfinished sheet with the count, and of a finished one not at all', async () => {
  const reporter = recorder();
  await pronounsTally([FIXTURE], { reporter });
  for (const file of UNNAMED) await pronounsTally([file], { reporter });
  expect(reporter.warnings).toEqual([
    expect.stringContaining('unfinished: 1 of 2 rows have answers;'),
    expect.stringContaining('unfinished: 2 of 2 rows have answers, and 1 of those only some'),
  ]);
});
