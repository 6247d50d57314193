import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { storedAlignment, storedLinks } from '../../src/align/stored.ts';
import { withoutCoreference } from '../../src/document/coreference.ts';
import { readCorpus, writeCorpus } from '../../src/formats/corpora/corpus.ts';
import { writeTreexAlignment } from '../../src/formats/corpora/treex/alignment-writer.ts';
import { projectPair } from '../../src/project/projection.ts';
import { collect } from '../../src/support/collections.ts';
import { data, noData } from '../support/environment.ts';
import { recorder, scratch } from '../support/run.ts';
import { aligned, EVA, refers } from './treex-text.ts';

const read = (file, language, reporter?) => collect(readCorpus(file, { language, reporter }));
const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split('\n').length;
const PROJECTED = EVA.replace(aligned('en2w1'), `${aligned('en2w1')}\n  ${refers('cs1w1')}`);

async function projected(file, method = 'paper') {
  const [[source], [target]] = [await read(file, 'en'), await read(file, 'cs')];
  return projectPair({ source, target, beads: storedAlignment(source, target) }, { method }).target;
}

describe('reading Treex', () => {
  it('makes a generated subject an empty node with nsubj', async () => {
    const [{ sentences }] = await read(scratch('a.treex', EVA), 'cs');
    expect(sentences[1].nodes[0]).toMatchObject({ ord: 0, emptyOrd: 1, lemma: '#PersPron', deps: '1:nsubj' });
    expect(sentences[0].words[0]).toMatchObject({ upos: 'NOUN', feats: 'Case=Nom|Gender=Fem|Number=Sing' });
  });

  it.each([
    ['an antecedent', refers('en1w1', 'gram'), refers('gone', 'gram')],
    ['a word', '<lex.rf>a-en2w1<', '<lex.rf>gone<'],
    ['a counterpart', '<t_lemma>smile</t_lemma>', `<t_lemma>smile</t_lemma>${aligned('gone')}`],
  ])('refuses a dangling reference to %s', async (_, from, to) => {
    const text = EVA.replace(from, to);
    const message = expect.stringContaining('gone is dangling');
    await expect(read(scratch('a.treex', text), 'en')).rejects.toMatchObject({ line: lineOf(text, 'gone'), message });
  });

  it('warns of a cycle, and keeps its entity', async () => {
    const reporter = recorder();
    const text = EVA.replace('<t_lemma>Eva</t_lemma>', `$&${refers('en2w1')}`);
    const [{ entities }] = await read(scratch('a.treex', text), 'en', reporter);
    expect(entities.map(({ mentions }) => mentions.length)).toEqual([2]);
    expect(reporter.warnings).toEqual([expect.stringMatching(/a\.treex:\d+: .*cycle/)]);
  });

  it('names the languages that there are', async () => {
    const file = scratch('a.treex', EVA);
    await expect(read(file, 'de')).rejects.toMatchObject({ hint: expect.stringContaining('en, cs') });
    await expect(read(file, undefined)).rejects.toMatchObject({ code: 'BAD_CALL' });
    const oneSided = EVA.replace(/(id="s2".*)language="cs"/s, '$1language="de"');
    await expect(read(scratch('a.treex', oneSided), 'cs')).rejects.toThrow('sentence s2 has no language zone cs');
  });

  it('expands no entity from another file', async () => {
    const doctype = `<!DOCTYPE treex_document [<!ENTITY name SYSTEM "${scratch('name.txt', 'Eva')}">]>`;
    const text = EVA.replace('<treex_document>', `${doctype}$&`).replace('<form>Eva', '<form>&name;');
    await expect(read(scratch('a.treex', text), 'en')).rejects.toThrow('undefined entity');
  });

  it.skipIf(noData)('names the missing layer file of a PDT document', async () => {
    const file = scratch('sample9.t.gz');
    copyFileSync(data('pml/pdt20-sample/sample/sample9.t.gz'), file);
    await expect(read(file, undefined)).rejects.toThrow(/a-layer file .*sample9\.a\.gz is missing/);
  });
});

describe('writing back into Treex', () => {
  it.each(['paper', 'treex', 'refined'])('adds the link that %s projects, in place', async (method) => {
    const file = scratch('a.treex.gz', gzipSync(EVA));
    await writeCorpus(file, [await projected(file, method)]);
    expect(gunzipSync(readFileSync(file)).toString()).toBe(PROJECTED);
  });

  it('keeps a BOM, CRLF and decomposed accents', async () => {
    const saved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n').normalize('NFD')}`;
    const file = scratch('a.treex', saved(EVA));
    await writeCorpus(file, [await projected(file)]);
    expect(readFileSync(file, 'utf8')).toBe(saved(PROJECTED));
  });

  it('writes several files into a folder, and refuses to join them', async () => {
    const folder = dirname(scratch('1.treex', EVA));
    writeFileSync(join(folder, '2.treex'), PROJECTED);
    const output = scratch('out');
    mkdirSync(output);
    await writeCorpus(output, (await read(folder, 'cs')).map(withoutCoreference), { format: 'treex' });
    expect(readdirSync(output).map((name) => readFileSync(join(output, name), 'utf8'))).toEqual([EVA, EVA]);
    await expect(writeCorpus(scratch('one.treex'), await read(folder, 'cs'))).rejects.toThrow('several Treex files');
  });

  it('replaces alignment links, whichever side stores them', async () => {
    const file = scratch('a.treex', EVA);
    const [[source], [target]] = [await read(file, 'en'), await read(file, 'cs')];
    const links = storedLinks(source, target, 'deep').flat();
    await writeTreexAlignment(file, [{ source, target, links }]);
    expect(readFileSync(file, 'utf8')).toBe(EVA);
    const moved = { source: source.sentences[1].words[0], target: target.sentences[1].words[0], types: ['supervised'] };
    await writeTreexAlignment(file, [{ source, target, links: [links[0], moved] }]);
    const [[english], [czech]] = [await read(file, 'en'), await read(file, 'cs')];
    const stored = storedLinks(english, czech, 'deep').flat();
    expect(stored.map(({ source, target, types }) => `${source.form} ${target.form} ${types}`)).toEqual([
      'sings zpívá int',
      'She Usmívá supervised',
    ]);
  });

  it.skipIf(noData)('removes and restores the links of a real file, and touches nothing else', async () => {
    const original = data('treex/wsj_0079.treex.gz');
    const text = gunzipSync(readFileSync(original)).toString();
    const [same, bare, restored] = [scratch('same.treex'), scratch('bare.treex'), scratch('restored.treex')];
    const [document] = await read(original, 'cs');
    await writeCorpus(same, [document]);
    expect(readFileSync(same, 'utf8')).toBe(text);
    await writeCorpus(bare, [withoutCoreference(document)]);
    expect(readFileSync(bare, 'utf8')).toBe(text.replace(/\s*<coref_\w+\.rf>T-[^<]*<[^>]*>/g, ''));
    await writeCorpus(restored, [{ ...document, file: bare }]);
    expect(readFileSync(restored, 'utf8').split('\n').sort()).toEqual(text.split('\n').sort());
  });
});
