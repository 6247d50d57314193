import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { convert } from '../../src/commands/convert.ts';
import { mentionsOf } from '../../src/document/coreference.ts';
import { corpusFormat, writeCorpus } from '../../src/formats/corpora/corpus.ts';
import { AntecedeError } from '../../src/support/errors.ts';
import { antecede, recorder, scratch } from '../support/run.ts';
import { chains, read } from './reading.ts';
import { DIALECTS, SMALL_FILES, saved } from './small-files.ts';

const CAT = [['The old cat', 'It']];

it.each(['a.conllu', 'a.conll', 'a.jsonl', 'a.mrg'])('warns that %s is empty', async (name) => {
  const reporter = recorder();
  expect(await read(scratch(name, ''), { reporter })).toEqual([]);
  expect(reporter.warnings).toEqual([expect.stringContaining(`${name}: the file has no sentences`)]);
});

describe.each(['conll2012', 'jsonlines', 'brat', 'webanno', 'bbn', 'mmax2'])('%s', (format) => {
  it('reads as a file and as a folder', async () => {
    const file = saved(SMALL_FILES[format]);
    expect(await corpusFormat(file)).toBe(format);
    expect(chains(await read(file))).toEqual(CAT);
    expect(chains(await read(dirname(file)))).toEqual(CAT);
  });

  it('reads the same with a BOM, CRLF and blank lines at the end', async () => {
    const windows = (text, name) => (name === 'a.txt' ? text : `\uFEFF${text}\n\n`.replaceAll('\n', '\r\n'));
    expect(chains(await read(saved(SMALL_FILES[format], windows)))).toEqual(CAT);
  });
});

describe.each(Object.keys(DIALECTS))('%s', (dialect) => {
  const [format, files] = DIALECTS[dialect];

  it('reads as a file, as a folder, and with a BOM and CRLF', async () => {
    const file = saved(files);
    expect(await corpusFormat(file)).toBe(format);
    const reporter = recorder();
    for (const path of [file, dirname(file), saved(files, (text) => `\uFEFF${text}\n`.replaceAll('\n', '\r\n'))]) {
      expect(chains(await read(path, { reporter }))).toEqual(CAT);
    }
    expect(reporter.warnings).toEqual([]);
  });

  it.skipIf(format === 'brat')('is told by its content', async () => {
    expect(chains(await read(scratch('saved.txt', Object.values(files)[0])))).toEqual(CAT);
  });
});

const SAMPLES = [
  ...Object.entries(SMALL_FILES).map(([format, files]) => [format, format, files]),
  ...Object.entries(DIALECTS).map(([dialect, sample]) => [dialect, ...sample]),
];

it.each(SAMPLES)('damaged %s gives CoNLL-U that reads, or an error with its place', async (_, format, files) => {
  const piece = fc.constantFrom(
    '',
    '\n',
    '\t',
    ' ',
    '(',
    ')',
    '<',
    '"',
    '0',
    '9',
    '-',
    '*',
    '[',
    ']',
    'w4',
    'm2',
    '__proto__',
    '|',
    '{',
    '##',
    '😴',
  );
  const damage = fc.tuple(fc.constantFrom(...Object.keys(files)), fc.nat(), fc.nat(6), piece);
  const property = fc.asyncProperty(damage, async ([chosen, seed, length, inserted]) => {
    const change = (text, name) => {
      const at = seed % text.length;
      return name === chosen ? (text.slice(0, at) + inserted + text.slice(at + length)).toWellFormed() : text;
    };
    const documents = await read(saved(files, change), { format }).catch((error) => {
      if (!(error instanceof AntecedeError && error.file && error.line)) throw error;
      return [];
    });
    const output = scratch('out.conllu');
    await writeCorpus(output, documents);
    await read(output);
  });
  await fc.assert(property, { numRuns: 150 });
});

describe('heads', () => {
  const heads = ([document]) => mentionsOf(document).map(({ head }) => `${head.form} ${head.deprel}`);

  it("come from CoNLL-2012's parse column", async () => {
    expect(heads(await read(saved(SMALL_FILES.conll2012)))).toEqual(['cat nsubj', 'It nsubj']);
  });

  it("come to BBN's mentions from the treebank's file of the same article", async () => {
    const output = scratch('out.conllu');
    await convert(saved(SMALL_FILES.bbn), { output, trees: dirname(saved(SMALL_FILES.ptb)) });
    expect(heads(await read(output))).toEqual(['cat nsubj', 'It nsubj']);
  });
});

describe('bad input', () => {
  it.each([
    ['conll2012', 'Ann * 7)', 'Ann * -', /a\.conll:2: .*never closed/],
    ['conll2012', '#end document', '', /truncated/],
    ['jsonlines', '[4,4]', '[4,6]', /a\.jsonl:1: .*6 words/],
    ['brat', 'T1 T2', 'T1 T3', /a\.ann:3: .*T3 is dangling/],
    ['brat', '20 22', '23 25', /a\.ann:2: the offsets/],
    ['webanno', 'TSV 3.3', 'TSV 2', /a\.tsv:1: .*does not start with/],
    ['webanno', 'sleeps\t_\t_', 'sleeps\t_', /a\.tsv:9: the row has 1 column.* declares 2/],
    ['webanno', /2-2.*/, '', /a\.tsv:12: .*truncated/],
    ['webanno', '2-1\t19', '2-Jan\t19', /a\.tsv:12: the line is no token/],
    ['crac', 'cat|e1]', 'cat', /a\.txt:1: a mention of e1 is never closed/],
    ['crac', 'It|[e1]', 'It|e1]', /a\.txt:1: a mention of e1 is closed, but was not opened/],
    ['bbn', 'S2:1-1', 'S3:1-1', /a\.pron:4: .*no words S3:1-1/],
    ['mmax2', 'antecedent="m1"', 'antecedent="m9"', /a_c\.xml:3: .*m9 is dangling/],
    ['ptb', 'purrs))) )', 'purrs))', /mrg:3: .*not closed/],
    ['pml', 'm#m1', 'm#m2', /a\.a:4: .*m#m2 is dangling/],
  ])('%s with %s as %s', async (format, from, to, message) => {
    await expect(read(saved(SMALL_FILES[format], (text) => text.replace(from, to)))).rejects.toThrow(message);
  });

  it('a span in two entities is written to CoNLL-U once, with a count', async () => {
    const file = saved(SMALL_FILES.jsonlines, (text) => text.replace(']]]', ']],[[4,4]]]'));
    const [output, reporter] = [scratch('out.conllu'), recorder()];
    await convert(file, { output, reporter });
    expect(chains(await read(output))).toEqual(CAT);
    expect(reporter.warnings).toEqual([expect.stringContaining('1 mention that repeats')]);
  });
});

describe('a folder', () => {
  it('is read in natural order, with ids that stay unique', async () => {
    const text = (word) => `# global.Entity = eid\n# sent_id = 1\n1\t${word}\t_\tX\t_\t_\t0\troot\t_\tEntity=(e1)\n\n`;
    const folder = dirname(saved({ '10.conllu': text('ten'), '9.CONLLU': text('nine'), 'README.txt': 'Two files.' }));
    const output = scratch('all.conllu');
    await convert(folder, { output });
    const ids = (await read(output)).map(({ id, sentences, entities }) => [id, sentences[0].id, entities[0].id]);
    expect(ids).toEqual([
      ['9', '1', 'e1'],
      ['10', 'd2.1', 'd2.e1'],
    ]);
  });
});

describe('antecede convert', () => {
  it('tells the format of standard input from its content, and keeps parts and speakers', () => {
    const input = SMALL_FILES.conll2012['a.conll'].replace('part 000', 'part 002');
    const { stdout } = antecede(['convert', '-', '--to', 'jsonlines'], input);
    expect(JSON.parse(stdout)).toMatchObject({
      doc_key: 'story/part002',
      clusters: [
        [
          [0, 2],
          [4, 4],
        ],
      ],
      mention_heads: [[2, 4]],
    });
    const back = antecede(['convert', '-', '--to', 'conll2012'], stdout).stdout;
    expect(back).toMatch(/^#begin document \(story\); part 002\nstory\t2\t0\tThe\t.*\tAnn\t\*\t\(0\n/);
  });

  it('picks a side of a Treex file', () => {
    const output = scratch('out.tok');
    expect(antecede(['convert', saved(SMALL_FILES.treex), '--lang', 'ces', '-o', output]).status).toBe(0);
    expect(readFileSync(output, 'utf8')).toBe('Eva zpívá\nUsmívá se\n');
  });

  it('refuses a format that it cannot write, and leaves no file', () => {
    const output = scratch('out.mmax');
    const { status, stderr } = antecede(['convert', saved(SMALL_FILES.bbn), '-o', output]);
    expect([status, existsSync(output)]).toEqual([2, false]);
    expect(stderr).toContain('can be read but not written');
  });
});
