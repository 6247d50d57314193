import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { pronounsEvaluate } from '../../src/commands/pronouns/evaluate.ts';
import { pronounsRepair } from '../../src/commands/pronouns/repair.ts';
import { data, noData } from '../support/environment.ts';
import { antecede, scratch } from '../support/run.ts';

const file = (name: string, ...lines: string[]) => scratch(name, `${lines.join('\n')}\n`);
const source = file('source.txt', 'The table is old.', 'It wobbles.', 'It is raining.');
const right = file('right.txt', 'Der Tisch ist alt.', 'Er wackelt.', 'Es regnet.');
const wrong = file('wrong.txt', 'Der Tisch ist alt.', 'Sie wackelt.', 'Es regnet.');
const variant = file('variant.txt', 'Der Tisch ist alt.', 'Der wackelt.', 'Es regnet.');
const links = file('links.align', '0-0 1-1 2-2 3-3 4-4', '0-0 1-1 2-2', '0-0 2-1 3-2');
const flags = (texts: number) => [
  '--target-lang',
  'de',
  '--resolver',
  'rules',
  ...Array(texts).fill(['--alignment', links]).flat(),
];
const options = (texts: number) => ({ targetLang: 'de', resolver: 'rules', alignment: Array(texts).fill(links) });

describe('pronouns evaluate', () => {
  test('prints the contract, and ranks the systems', () => {
    const { stdout } = antecede(['pronouns', 'evaluate', source, wrong, right, '--json', ...flags(2)]);
    const counts = { pronouns: 2, coreferential: 1, annotated: 1, aligned: 1, translatedAsPronoun: 1, valid: 1 };
    const item = { document: '', line: 2, pronoun: 'It', antecedent: 'table' };
    expect(JSON.parse(stdout)).toMatchObject({
      coreference: 'automatic',
      systems: [
        {
          file: wrong,
          rank: 2,
          accuracy: 0,
          counts: { ...counts, agreeing: 0 },
          causes: { wrongForm: 1 },
          items: [{ ...item, translation: 'Sie', verdict: 'disagrees' }],
        },
        {
          file: right,
          rank: 1,
          accuracyWithDrops: 100,
          counts: { ...counts, agreeing: 1 },
          items: [{ ...item, verdict: 'agrees' }],
        },
      ],
      comparisons: [{ translatedDifferently: 100, difference: 100, p: 1 }],
    });
  });

  test('matches references, widened by their variants', async () => {
    const { systems } = await pronounsEvaluate(source, [right, variant, wrong], { ...options(4), reference: [right] });
    expect(systems.map(({ items }) => items[0].reference)).toEqual(['identical', 'variant', 'different']);
    expect(systems[1].referenceMatch).toEqual({ identical: 0, withVariants: 100 });
  });

  test('counts wrong heads and wrong links against gold data', async () => {
    const goldLinks = file('gold.align', '1-3', '0-0', '');
    const linked = await pronounsEvaluate(source, [right], {
      ...options(2),
      reference: [variant],
      goldAlignment: [links, goldLinks],
    });
    expect(linked.systems[0].goldErrors).toEqual({
      wrongHead: null,
      wrongHeadTranslation: 0,
      wrongTrainingAlignment: 1,
    });
    const sentences = [
      ['The', 'table', 'is', 'old', '.'],
      ['It', 'wobbles', '.'],
      ['It', 'is', 'raining', '.'],
    ];
    const goldHeads = scratch(
      'gold.jsonlines',
      `${JSON.stringify({
        doc_key: 'a',
        sentences,
        clusters: [
          [
            [3, 3],
            [5, 5],
          ],
        ],
      })}\n`,
    );
    const headed = await pronounsEvaluate(source, [right], { ...options(1), goldHeads });
    expect(headed.systems[0].goldErrors?.wrongHead).toBe(1);
  });

  test('refuses a language without a grammar, and a translation that lacks a line', async () => {
    await expect(pronounsEvaluate(source, [right], { targetLang: 'fi' })).rejects.toMatchObject({
      code: 'UNSUPPORTED',
    });
    const short = file('short.txt', 'Der Tisch ist alt.', 'Er wackelt.');
    await expect(pronounsEvaluate(source, [short], options(0))).rejects.toMatchObject({ code: 'MISMATCH' });
  });

  test.skipIf(noData)(
    'tells the wrong translations of ContraPro from the right ones',
    { timeout: 120_000 },
    async () => {
      const [english, ...german] = ['source.conllu', 'wrong.de', 'right.de'].map((name) =>
        data(`pronouns/contrapro-en-de/${name}`),
      );
      const { systems, comparisons } = await pronounsEvaluate(english, german, { threads: 1, aligner: 'statistical' });
      const [ofWrong, ofRight] = systems.map(({ verdicts, items }) => verdicts.disagrees / items.length);
      expect(ofWrong).toBeGreaterThan(0.9);
      expect(ofRight).toBeLessThan(0.03);
      expect(comparisons[0].p).toBeLessThan(0.01);
    },
  );
});

test('pronouns annotate keeps the spacing of the source', () => {
  const { stdout } = antecede(['pronouns', 'annotate', source, right, ...flags(1)]);
  expect(stdout).toBe('The table is old.\nIt.masc.sg wobbles.\nIt is raining.\n');
});

describe('pronouns repair', () => {
  test('lists its changes', () => {
    const { stdout, stderr } = antecede(['pronouns', 'repair', source, wrong, ...flags(1)]);
    expect(stdout).toBe(readFileSync(right, 'utf8'));
    expect(stderr).toContain(`${wrong}:2: Sie → Er ("It" = Tisch, masc.sg)`);
  });

  test('leaves a BOM, line ends, spaces and decomposed accents alone, even in place', async () => {
    const text = (pronoun: string) =>
      `\uFEFFDer Tisch  ist alt.\r\n Früh\twackelt ${pronoun}. \r\nEs regnet.`.normalize('NFD');
    const output = scratch('odd.txt', text('sie'));
    const alignment = [file('odd.align', '1-1', '0-2 1-1', '')];
    await pronounsRepair(source, output, { targetLang: 'de', resolver: 'rules', alignment, output });
    expect(readFileSync(output, 'utf8')).toBe(text('er'));
  });
});

test('a sheet from pronouns sample, once filled in, is read by pronouns tally', () => {
  const { stdout } = antecede(['pronouns', 'sample', source, wrong, right, '--judge', 'first', ...flags(2)]);
  expect(stdout).toContain(
    'The table* is old. It(table,Tisch).masc.sg wobbles.\tDer Tisch* ist alt. Sie(It.masc.sg) wackelt.',
  );
  const sheet = scratch('sheet.tsv', stdout.replace('\t\t\t\t\t\t\tfirst', '\tno\tyes\tyes\t\tyes\tB\tfirst'));
  expect(antecede(['pronouns', 'tally', sheet]).stdout).toMatch(
    /Overall quality +personal +0\/1 \(0.00%\) +1\/1 \(100.00%\)/,
  );
});
