import { dirname, win32 } from 'node:path';
import { describe, expect, it } from 'vitest';
import { corpusFormat } from '../../src/formats/corpora/corpus.ts';
import { outputFormatFor } from '../../src/formats/corpora/registry.ts';
import { nameInFolder } from '../../src/formats/corpora/treex/patch.ts';
import { recorder, scratch } from '../support/run.ts';
import { chains, converted, convertedText, read, sentencesOf, warningsOn } from './reading.ts';
import { SMALL_FILES, saved } from './small-files.ts';

describe('structured text that no format claims', () => {
  it.each([
    ['a.xml', '<?xml version="1.0"?>\n<TEI><text>Ann sings.</text></TEI>', 'XML with the root <TEI>'],
    ['a.txt', '<DOC id="1">\n<COREF ID="1">Ann</COREF> sings.\n</DOC>', 'XML with the root <DOC>'],
    ['a', '{"title": "Ann", "pages": 3}', 'JSON'],
    ['a.txt', '["Ann sings.", "She smiles."]', 'JSON'],
    ['a.tsv', '#FORMAT=Other 1.0\n1\tAnn\n', 'a table with a format header'],
    ['a.txt', '1\tAnn\tNNP\t2\n2\tsings\tVBZ\t0\n', 'a table of numbered words'],
  ])('is refused in %s as %j, unless it is named as text', async (name, content, kind) => {
    const file = scratch(name, content);
    await expect(read(file)).rejects.toThrow(`${name}:1: the file is ${kind},`);
    expect(sentencesOf(await read(file, { format: 'text' })).join()).toContain('Ann');
  });

  it.each(['<i>Ann sings.</i>\n', '<unk> sings\n', '<Ann> hello\n', '[1] Ann sings.\n', '{Applause}\n', 'a|b [e1]\n'])(
    'does not include the prose %j',
    async (content) => expect(await corpusFormat(scratch('a.txt', content))).toBe('text'),
  );

  it('is not read with the corpus beside it', async () => {
    const others = { 'stats.xml': '<stats/>', 'meta.json': '{"tokens": 6}', 'list.tsv': 'source\ttarget\na\tb\n' };
    expect(await read(dirname(saved({ ...SMALL_FILES.conll2012, ...others })))).toHaveLength(1);
    expect(sentencesOf(await read(dirname(saved({ 'a.txt': 'Hi', ...others }))))).toEqual(['Hi']);
  });
});

describe('coreference that is not read', () => {
  it('is named in CoNLL-U, where a named entity is none', async () => {
    const word = (misc) => scratch('a.conllu', `1\tAnn\t_\tX\t_\t_\t0\troot\t_\t${misc}\n`);
    expect(await warningsOn(word('ClusterId=c1'))).toEqual([expect.stringContaining('"ClusterId" looks like')]);
    expect(await warningsOn(word('NamedEntity=Yes|Gloss=chain'))).toEqual([]);
  });

  it('is named in CoNLL-2012 and MMAX2', async () => {
    expect(await warningsOn(scratch('a.conll', '0\tAnn\t(1)\t-\n'))).toEqual([
      expect.stringContaining('column 3 looks like'),
    ]);
    const renamed = saved(SMALL_FILES.mmax2, (text) => text.replaceAll('antecedent=', 'refers_to='));
    expect(await warningsOn(renamed)).toEqual([expect.stringContaining('refers_to')]);
  });
});

describe('an output', () => {
  it('is refused if it cannot hold the result', () => {
    expect(() => outputFormatFor('coreference', 'out.txt')).toThrow('the text format cannot hold coreference');
    expect(() => outputFormatFor('trees', 'out', 'brat')).toThrow('the brat format cannot hold trees');
    expect(outputFormatFor('coreference', 'out.tsv').name).toBe('webanno');
  });

  it('of bare text counts the mentions that it lacks', async () => {
    const reporter = recorder();
    await converted(saved(SMALL_FILES.jsonlines), 'out.txt', { reporter });
    expect(reporter.warnings).toEqual(['dropped what the text format cannot hold: 2 mentions']);
  });

  it.each([
    ['C:\\out', 'C:\\out\\part\\a.treex', 'part\\a.treex'],
    ['C:\\out', 'C:\\in\\a.treex', 'a.treex'],
    ['C:\\out', 'D:\\in\\a.treex', 'a.treex'],
  ])('folder %s on Windows takes %s as %s', (folder, file, name) => {
    expect(nameInFolder(folder, file, win32)).toBe(name);
  });
});

describe('XML in another encoding', () => {
  const latin1 = (text) =>
    Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>\n${text.replace(/^<\?.*?\?>/, '')}`, 'latin1');

  it('is read as it declares', async () => {
    const file = saved(SMALL_FILES.mmax2, (text) => latin1(text.replace('cat', 'bête')));
    expect(chains(await read(file))).toEqual([['The old bête', 'It']]);
  });

  it('is written back as Treex in UTF-8, and says so', async () => {
    const text = await convertedText(saved(SMALL_FILES.treex, latin1), 'out.treex');
    expect(text).toMatch(/^<\?xml version="1.0" encoding="UTF-8"\?>.*zpívá/s);
  });
});

it('reads an empty word of CoNLL-2012, with a warning', async () => {
  const file = scratch('a.conll', '# begin document \n0\tAnn\t(1)\n1\t\t_\n2\tshe\t(1)\n# end document\n');
  expect(chains(await read(file))).toEqual([['Ann', 'she']]);
  expect(await warningsOn(file)).toEqual([expect.stringContaining('a.conll:3: the word is empty')]);
});
