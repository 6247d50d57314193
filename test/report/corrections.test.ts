import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyze } from '../../src/commands/analyze.ts';
import { project } from '../../src/commands/project.ts';
import { writeCorpus } from '../../src/formats/corpora/corpus.ts';
import { applyCorrections } from '../../src/project/corrections/apply.ts';
import { projectPair } from '../../src/project/projection.ts';
import { AntecedeError } from '../../src/support/errors.ts';
import { documentOf, pairOf } from '../project/notation.ts';
import { noPython, ROOT } from '../support/environment.ts';
import { validatorErrors } from '../support/judges.ts';
import { recorder, scratch } from '../support/run.ts';
import { RELEASE_2, released } from './release-2.ts';
import { chainsOfFile, corpusFile, dogStory, ENGLISH, GERMAN, LINKS, lines, PROJECTED } from './texts.ts';

const STORED = join(ROOT, 'test/fixtures/corrections-v1.json');
const stored = readFileSync(STORED, 'utf8');
const CORRECTED = [['Hund', 'Er', 'das Tier'], ['ihrem', 'Sie'], ['ihrem Bruder', 'Er'], ['sang']];

async function correctedWith(text: string, more = {}) {
  const { source, target, options } = await dogStory();
  const [output, reporter] = [scratch('out.conllu'), recorder()];
  await project(source, target, { ...options, ...more, output, reporter, corrections: scratch('fixes.json', text) });
  return { chains: await chainsOfFile(output), warnings: reporter.warnings, output };
}

function withOnly(...corrections) {
  const file = JSON.parse(stored);
  file.documents[0].corrections = corrections;
  return JSON.stringify(file);
}

describe('a file of corrections', () => {
  it('opens in version 1, and counts in the summary and the signature', async () => {
    const { source, target, options } = await dogStory();
    const output = scratch('out.conllu');
    const result = await project(source, target, { ...options, corrections: STORED, output });
    expect(await chainsOfFile(output)).toEqual(CORRECTED);
    expect(result).toMatchObject({
      written: CORRECTED.flat().length,
      placed: { corrected: 2 },
      lost: { rejected: 1 },
      signature: expect.stringContaining('corrections:'),
    });
  });

  it('opens as Windows saves it, and may be empty', async () => {
    expect((await correctedWith(`\uFEFF${stored.replaceAll('\n', '\r\n')}`)).chains).toEqual(CORRECTED);
    expect((await correctedWith(withOnly())).chains).toEqual(PROJECTED);
  });

  it.each(RELEASE_2)('of version 1 reaches the same words of $name, which is split otherwise now', async (given) => {
    const [output, reporter] = [scratch('out.conllu'), recorder()];
    await given.run({ corrections: released(`${given.name}-corrections.json`), output, reporter });
    expect(await chainsOfFile(output)).toEqual(given.expected);
    expect(reporter.warnings.filter((warning) => warning.includes('corrections.json'))).toEqual([]);
  });

  it('opens in version 2', async () => {
    const { chains, warnings, output } = await correctedWith(readFileSync(STORED.replace('v1', 'v2'), 'utf8'));
    expect([chains, warnings]).toEqual([CORRECTED, []]);
    expect(readFileSync(output, 'utf8')).toMatch(/\(d1\.e2-animal-.*SplitAnte=d1\.e1<d1\.e4,d1\.e3<d1\.e4/s);
  });

  it('reaches analyze', async () => {
    const { source, options } = await dogStory();
    const dog = [
      'Anna fand einen kleinen [b Hund] .',
      '[b Er] folgte [c [a ihrem] Bruder] .',
      '[a Sie] fütterte [b das Tier] .',
      '[c Er] sang .',
    ];
    const gold = await corpusFile('gold.conllu', 'de', { dog });
    expect((await analyze(source, gold, options)).total.anaphora.f1).toBeLessThan(100);
    expect((await analyze(source, gold, { ...options, corrections: STORED })).total.anaphora.f1).toBe(100);
  });

  it('wins over a projection that has changed since, and says so', async () => {
    const { chains, warnings } = await correctedWith(
      withOnly(
        { remove: { sentence: 1, nodes: '2' } },
        { add: { sentence: 4, nodes: '1', entity: 'source:d1.e1' } },
        { add: { sentence: 1, nodes: '2 3', entity: 'source:d1.e2' } },
      ),
    );
    expect(chains).toEqual([['Anna', 'ihrem', 'Sie', 'Er'], ['fand einen', 'Er'], ['ihrem Bruder']]);
    expect(warnings).toEqual([
      expect.stringContaining('no longer has a mention'),
      expect.stringContaining('displaces the mention "einen kleinen Hund"'),
    ]);
  });

  it.each([
    ['a newer version', stored.replace('"version": 1', '"version": 3'), 'UNSUPPORTED', 'version 3'],
    ['one cut short', stored.slice(0, 300), 'BAD_FORMAT', 'cut short'],
    ['other JSON', '[]', 'BAD_FORMAT', 'not a file of corrections'],
    ['a misspelt key', withOnly({ delete: {} }), 'BAD_FORMAT', 'documents[0].corrections[0]'],
    ['a document too many', stored.replace('"number": 1', '"number": 2'), 'MISMATCH', 'has no document 2 (dog)'],
    ['a word too many', withOnly({ remove: { sentence: 4, nodes: '9' } }), 'MISMATCH', 'sentence 4 has no word 9'],
    ['an unknown entity', stored.replace('source:d1.e2', 'source:e9'), 'MISMATCH', 'no entity source:e9'],
  ])('is refused if it has %s', async (_, text, code, cause) => {
    await expect(correctedWith(text)).rejects.toMatchObject({ code, message: expect.stringContaining(cause) });
  });

  it('is refused by name for other text, and neither file is written', async () => {
    const { source, options } = await dogStory();
    const target = lines('other.txt', GERMAN.with(3, 'Er tanzte .'));
    const [output, report] = ['out.conllu', 'report.html'].map((name) => join(dirname(target), name));
    await expect(project(source, target, { ...options, output, report, corrections: STORED })).rejects.toThrow(
      /corrections-v1\.json: .*made for other text \(dog\.de\.txt\): document 1 \(dog\) has other words in .*other\.txt/,
    );
    expect(readdirSync(dirname(target))).toEqual(['other.txt']);
  });

  it('gives a result or a located error, however it is damaged', async () => {
    const compact = JSON.stringify(JSON.parse(stored));
    const sign = fc.constantFrom('', '0', '9', '.1', ' ', '"', '-', ',', '}');
    await fc.assert(
      fc.asyncProperty(fc.nat(compact.length - 1), sign, async (at, put) => {
        await correctedWith(compact.slice(0, at) + put + compact.slice(at + 1)).catch((error) => {
          expect(error).toBeInstanceOf(AntecedeError);
          expect(error.file).toMatch(/fixes\.json$/);
        });
      }),
      { numRuns: 60 },
    );
  });

  it.skipIf(noPython)('leaves valid CorefUD, whatever it asks for', async () => {
    const span = fc.record({
      sentence: fc.integer({ min: 1, max: 2 }),
      nodes: fc.subarray([1, 2, 3, 4, 5], { minLength: 1 }).map((ids) => ids.join(' ')),
    });
    const add = fc
      .tuple(span, fc.constantFrom('source:d1.e1', 'source:d1.e2', 'new:1'))
      .map(([where, entity]) => ({ ...where, entity }));
    const lists = fc.sample(fc.array(fc.record({ remove: span, add }), { minLength: 8, maxLength: 16 }), 60);
    const documents = lists.map((corrections, index) => {
      const target = { ...documentOf('de', ...GERMAN), id: `d${index}`, index };
      for (const sentence of target.sentences) {
        sentence.id += `-${index}`;
        for (const word of sentence.words) {
          Object.assign(
            word,
            { upos: 'X' },
            word.ord > 1 ? { parent: 1, deprel: 'dep' } : { parent: 0, deprel: 'root' },
          );
        }
      }
      const projection = projectPair(pairOf(documentOf('en', ...ENGLISH), target, ...LINKS));
      return applyCorrections(projection, corrections, { warn() {}, refuse: (cause) => expect.unreachable(cause) })
        .target;
    });
    const output = scratch('out.conllu');
    await writeCorpus(output, documents);
    expect(validatorErrors(output)).toBe('');
  });
});

describe('the path of a report', () => {
  it('is checked before the input is read', async () => {
    const report = join(scratch('absent'), 'report.html');
    await expect(project('no.conllu', 'no.txt', { report })).rejects.toMatchObject({
      code: 'FILE_ACCESS',
      file: report,
    });
  });

  it('may not be a folder, standard output or another file of the run', async () => {
    const { source, target, options } = await dogStory();
    const output = scratch('out.conllu');
    for (const report of [dirname(source), '-', source, output, options.alignment]) {
      await expect(project(source, target, { ...options, output, report })).rejects.toMatchObject({ code: 'BAD_CALL' });
    }
    expect(existsSync(output)).toBe(false);
  });

  it('stays empty if the output cannot be written, and else gets the same bytes each time', async () => {
    const { source, target, options } = await dogStory();
    const [first, second] = [scratch('report.html'), scratch('report.html')];
    const output = join(scratch('absent'), 'out.conllu');
    await expect(project(source, target, { ...options, output, report: first })).rejects.toThrow('no such file');
    expect(readdirSync(dirname(first))).toEqual([]);
    for (const report of [first, second]) await project(source, target, { ...options, report });
    expect(readFileSync(first).equals(readFileSync(second))).toBe(true);
  });
});
