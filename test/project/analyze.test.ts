import { describe, expect, it } from 'vitest';
import { analyze } from '../../src/commands/analyze.ts';
import { fileOf } from '../score/notation.ts';
import { data, noData } from '../support/environment.ts';
import { antecede, recorder, scratch } from '../support/run.ts';

/**
 * Worked out step by step; the annotation is model-labelled. Word i is aligned to word i, but for "sich".
 *
 *   gold link        projected link     charge
 *   sie → Anna       sie → Anna         correct
 *   ihn → Bernd      ihn → Bernd        correct
 *   sich → sie       none               missing: alignment
 *   er → ihn         er → sie           missing and wrong: selection
 *   Mann → er        none               missing: matching
 *   none             Haus → Heim        wrong: matching
 */
const SOURCE = `so [a Ann ] met [b Bob ] at [c home ]
[a she ] liked [b him ] herself
[a he ] left man [c house ]`;
const GOLD = `so [a Anna ] traf [b Bernd ] im Heim
[a sie ] mochte [b ihn ] [a sich ]
[b er ] verließ [b Mann/NOUN ] Haus/NOUN`;
const LINKS = '0-0 1-1 2-2 3-3 4-4 5-5\n0-0 1-1 2-2\n0-0 1-1 2-2 3-3\n';

const call = (...flags) => [
  ...['analyze', fileOf(SOURCE), fileOf(GOLD), '--alignment', scratch('links.align', LINKS)],
  ...['--method', 'paper', '--source-lang', 'en', '--target-lang', 'de', ...flags],
];

const tablesOf = (flags) =>
  antecede(call('--table-format', 'tsv', ...flags))
    .stdout.trim()
    .split('\n\n')
    .map((table) => table.split('\n').map((row) => row.replaceAll('\t', ' ')));

describe('analyze', () => {
  it('prints every cell of a worked case, and dashes in the other rows', () => {
    const tables = tablesOf([]).map(([, ...rows]) => rows);
    expect(tables.map(({ length }) => length)).toEqual([13, 13, 13]);
    const [anaphora, factors, errors] = tables.map((rows) =>
      rows.filter((row) => !/^\D*(1st\/2nd\D*)?( -)+$/.test(row)),
    );
    expect(anaphora).toEqual([
      'Personal pron. 3 66.67 66.67 66.67',
      'Reflexive pron. 1 0.00 0.00 0.00',
      'Named entities 2 - - -',
      'Nominal group 1 0.00 0.00 0.00',
      'Total 7 50.00 40.00 44.44',
    ]);
    expect(factors).toEqual([
      'Personal pron. 100.00 100.00 100.00 66.67 66.67 66.67',
      'Reflexive pron. 0.00 - - - - -',
      'Named entities 100.00 100.00 100.00 - - -',
      'Nominal group 100.00 0.00 0.00 - - -',
      'Total 85.71 71.43 83.33 66.67 66.67 66.67',
    ]);
    expect(errors).toEqual([
      'Personal pron. 0 0 1 0 1',
      'Reflexive pron. 1 0 0 0 0',
      'Named entities 0 0 0 0 0',
      'Nominal group 0 1 0 1 0',
      'Total 1 1 1 1 1',
    ]);
  });

  it('gives both directions, lengths and the errors with their sentence pairs as JSON', () => {
    const result = JSON.parse(antecede(call('--json', '--both-directions', '--by', 'length', '--list-errors')).stdout);
    expect(Object.keys(result.types)).toHaveLength(12);
    expect(result.types['personal-pronoun']).toMatchObject({ mentions: 3, aligned: 100, matching: { f1: 100 } });
    expect(result.lengths['1 word']).toEqual(result.total);
    expect(result.reverse).toMatchObject({
      direction: 'de→en',
      total: { links: { gold: 4, projected: 4, correct: 2 } },
    });
    expect(result.errors).toHaveLength(5);
    expect(result.errors[0]).toMatchObject({
      anaphor: 'sich',
      antecedents: ['sie'],
      factor: 'alignment',
      source: 'she liked him herself',
      target: 'sie mochte ihn sich',
    });
  });

  it('needs gold for only some documents, and refuses a translation without any', async () => {
    const bare = GOLD.replace(/\[\w | \]/g, '');
    const reporter = recorder();
    const options = { alignment: scratch('links.align', LINKS + LINKS), method: 'paper', reporter };
    const result = await analyze(fileOf(SOURCE, SOURCE), fileOf(bare, GOLD), options);
    expect(result).toMatchObject({ documents: 1, total: { anaphora: { precision: 50, recall: 40 } } });
    expect(reporter.warnings).toContain('left out 1 document without gold annotation');
    await expect(analyze(fileOf(SOURCE, SOURCE), fileOf(bare, bare), options)).rejects.toThrow('no coreference links');
  });

  it.skipIf(noData)('runs on Treex in both directions, with its own alignment', async () => {
    const file = data('treex/f00001.treex.gz');
    const options = { sourceLang: 'en', targetLang: 'cs', method: 'paper', bothDirections: true };
    const { total, types, reverse, signature } = await analyze(file, file, options);
    expect([total.links.gold, reverse.total.links.gold]).toEqual([103, 123]);
    expect(types['zero-subject'].links.correct).toBeGreaterThan(0);
    expect(signature).toContain('aligner:stored');
  });

  it.skipIf(noData)('infers heads for unparsed gold, says so, and gives intervals', async () => {
    const reporter = recorder();
    const [source, gold] = ['source', 'gold'].map((name) => data(`projection/news-en-pt/${name}.conllu`));
    const { matchedBy, total } = await analyze(source, gold, { reporter, aligner: 'statistical' });
    expect(matchedBy).toBe('inferred-head');
    expect(reporter.infos.join()).toContain('heads inferred on both sides');
    expect(total.intervals.anaphora.low).toBeLessThan(total.anaphora.f1);
    expect(total.intervals.anaphora.high).toBeGreaterThan(total.anaphora.f1);
  });
});
