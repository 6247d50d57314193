import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { project } from '../../src/commands/project.ts';
import { score } from '../../src/commands/score.ts';
import { isZero, mentionsOf, mentionText } from '../../src/document/coreference.ts';
import { readCorpus, writeCorpus } from '../../src/formats/corpora/corpus.ts';
import { collect } from '../../src/support/collections.ts';
import { data, noData, noPython, ROOT } from '../support/environment.ts';
import { validatorErrors } from '../support/judges.ts';
import { noEncoder } from '../support/models.ts';
import { scratch } from '../support/run.ts';
import { chainsIn, documentOf } from './notation.ts';

const example = (name: string) => join(ROOT, 'examples', name);
const fault = (name: string) => join(ROOT, 'test/fixtures/faults', name);

async function projected(source: string, target: string, options = {}) {
  const output = scratch('out.conllu');
  const result = await project(source, target, { output, threads: 1, ...options });
  return { output, result, documents: await collect(readCorpus(output)) };
}

describe.skipIf(noEncoder)('with the encoder', () => {
  it('annotates two pasted texts, marks what it predicted, and writes valid CorefUD', async () => {
    const report = scratch('book.html');
    const { output, result, documents } = await projected(example('book.en.txt'), example('book.de.txt'), { report });
    expect(documents.flatMap(chainsIn)).toContainEqual(expect.arrayContaining(['Helena Brandt', 'Sie', 'Helena']));
    expect(documents[0].resolution?.resolver).toBe('learned');
    expect(new Set(documents[0].sentences.map(({ syntax }) => syntax))).toEqual(new Set(['predicted']));
    for (const { fields } of mentionsOf(documents[0])) expect(fields.other).toMatch(/^confidence:.*side:/);
    expect(result.signature).toMatch(/aligner:neural.*resolver:learned.*parser:/);
    expect(readFileSync(report, 'utf8')).toContain('book.de.txt');
    if (!noPython) expect(validatorErrors(output)).toBe('');
  });

  it('keeps every mention of a repeated name', async () => {
    const { documents } = await projected(fault('names.en.txt'), fault('names.cs.txt'));
    const brook = expect.stringContaining('Brook');
    expect(documents.flatMap(chainsIn)).toContainEqual([brook, brook, brook]);
  });

  it('finds attached pronouns, and puts a zero beside its verb', async () => {
    const { documents } = await projected(fault('clitic.en.txt'), fault('clitic.es.txt'));
    expect(documents.flatMap(chainsIn)).toContainEqual([
      expect.stringContaining('ladrón'),
      'lo',
      'lo',
      'El ladrón',
      '∅',
    ]);
    expect(documents[0].sentences[4].nodes[0].emptyOrd).toBe(1);
  });

  it('writes the source too, and gives both texts types, speakers and split antecedents', async () => {
    const english = scratch(
      'en.txt',
      'Jonas met Clara at noon. They walked to the harbour.\n"I am tired," Clara said.\n',
    );
    const german = scratch(
      'de.txt',
      'Jonas traf Clara am Mittag. Sie gingen zum Hafen.\n„Ich bin müde“, sagte Clara.\n',
    );
    const sourceOutput = scratch('source.conllu');
    const { output, documents } = await projected(english, german, { sourceOutput });
    const [source] = await collect(readCorpus(sourceOutput));
    const described = ({ entities }) =>
      entities.map(({ id, type, mentions, splitAntecedents }) => [id, type, mentions.length, splitAntecedents?.length]);
    expect(chainsIn(documents[0])).toEqual([['Jonas'], ['Clara', 'Ich', 'Clara'], ['Sie']]);
    expect(described(documents[0])).toEqual(described(source));
    expect(described(source)[2]).toEqual(['d1.e3', 'person', 1, 2]);
    for (const file of [output, sourceOutput]) expect(readFileSync(file, 'utf8')).toContain('Speaker=Clara');
    if (!noPython) expect(validatorErrors(output) + validatorErrors(sourceOutput)).toBe('');
  });

  it('follows a scheme in both texts', async () => {
    const english = scratch('en.txt', 'I know a woman who sells boats. I like her.\n');
    const german = scratch('de.txt', 'Ich kenne eine Frau, die Boote verkauft. Ich mag sie.\n');
    const chains = async (scheme?: string) => chainsIn((await projected(english, german, { scheme })).documents[0]);
    expect(await chains()).toContainEqual(['Ich', 'Ich']);
    expect(await chains('parcorfull')).toEqual([['eine Frau', 'die', 'sie']]);
  });

  it('keeps the subject and the possessor that Turkish drops', async () => {
    const english = scratch('en.txt', 'Ayşe came home late.\nShe opened her bag.\n');
    const turkish = scratch('tr.txt', 'Ayşe eve geç geldi.\nÇantasını açtı.\n');
    const by = (dropped: string) => projected(english, turkish, { sourceLang: 'en', targetLang: 'tr', dropped });
    expect((await by('host')).documents.flatMap(chainsIn)).toEqual([['Ayşe', 'Çantasını', 'açtı']]);
    const { output, documents } = await by('zero');
    const zeros = mentionsOf(documents[0]).filter(isZero);
    expect(zeros.map(({ head }) => head.deps)).toEqual(['1:nmod:poss', '2:nsubj']);
    if (!noPython) expect(validatorErrors(output)).toBe('');
  });

  // Within two points of what these documents gave when the weights were fitted.
  it.skipIf(noData).each([
    ['tv-en-zh', 'omit', 69.3],
    ['tv-en-fa', 'host', 63.2],
  ])('projects the first scenes of %s', async (set, dropped, floor) => {
    const [source, gold] = [scratch('source.conllu'), scratch('gold.conllu')];
    for (const [side, file] of Object.entries({ source, gold }))
      await writeCorpus(file, (await collect(readCorpus(data(`projection/${set}/${side}.conllu`)))).slice(0, 6));
    const { output } = await projected(source, gold, { aligner: 'neural', existing: 'replace', dropped });
    expect((await score(gold, output, { match: 'exact' })).conll).toBeGreaterThan(floor);
  });
});

// Four sentences are too few for the statistical aligner.
const JAPANESE_LINKS = '0-0 1-4 3-2 4-6\n1-2 2-0 3-4\n0-0 1-6 2-2 3-4 4-8\n1-2 2-0 3-4\n';

describe.each([
  ['without the encoder', { alignment: scratch('ja.align', JAPANESE_LINKS) }, false],
  ['with the encoder', {}, noEncoder],
])('raw Japanese %s', (_, options, skip) => {
  it.skipIf(skip)('gets nouns, pronouns and zeros, and no particles or verbs', async () => {
    const english = scratch('en.conllu');
    await writeCorpus(english, [
      documentOf(
        'en',
        '[a Nora] bought [b a boat] .',
        '[a She] painted [b it] .',
        '[c Tom] lost [d [c his] key] .',
        '[c He] found [d it] .',
      ),
    ]);
    const japanese = scratch(
      'ja.txt',
      'ノラはボートを買った。\nそれを塗った。\nトムは自分の鍵をなくした。\nそれを見つけた。\n',
    );
    const { documents } = await projected(english, japanese, { sourceLang: 'en', targetLang: 'ja', ...options });
    const texts = mentionsOf(documents[0]).map(mentionText);
    expect(texts).toEqual(expect.arrayContaining(['自分', '∅']));
    for (const text of texts) expect(text).toMatch(/∅|ノラ|トム|ボート|自分|それ|鍵/);
  });
});
