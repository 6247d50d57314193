import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { align } from '../../src/commands/align.ts';
import { openParallelCorpus, openTranslations } from '../../src/commands/parallel.ts';
import { TextEdits } from '../../src/corpus/edits.ts';
import { openParallelText } from '../../src/corpus/text.ts';
import { sentenceText } from '../../src/document/sentence.ts';
import { collect } from '../../src/support/collections.ts';
import { ENGLISH, GERMAN, SEGMENT_FILES } from '../formats/segment-files.ts';
import { recorder, scratch } from '../support/run.ts';
import { conlluFile, inDocuments, madeUpLines, textFile } from './texts.ts';

const LANGUAGES = { sourceLang: 'en', targetLang: 'de' };
const lines = madeUpLines(12);
const named = (own: string[], ids: string[]) => conlluFile(ids.map((id, at) => [id, own.slice(4 * at, 4 * at + 4)]));
const idsOf = async (source: string, target: string, options = {}) =>
  (await collect((await openParallelText(source, target, { ...LANGUAGES, ...options })).pairs())).map(
    (pair) => `${pair.source.id}=${pair.target.id}`,
  );

describe('ids', () => {
  test.each([
    ['text1en text2en', 'text2de text1de'],
    ['open.en tender.en', 'tender.deu open.deu'],
    ['EN-US_1 EN-US_10', 'de_10 de_1'],
    ['a b', 'b-de a-de'],
    ['1.fr 2.fr', '2.it 1.it'],
    ['talk_0 talk_2', 'talk/part002 talk'],
  ])('%s pair with %s', async (sources, targets) => {
    const [source, target] = [sources.split(' '), targets.split(' ')];
    const expected = [`${source[1]}=${target[0]}`, `${source[0]}=${target[1]}`];
    expect(await idsOf(named(lines.source, source), named(lines.target, target))).toEqual(expected);
  });

  test('that differ in more than the language do not pair by order', async () => {
    const pairing = idsOf(named(lines.source, ['t1en', 't2en']), named(lines.target, ['t2de', 't3de']));
    await expect(pairing).rejects.toThrow(/document t3de has no counterpart .* t1en is left over/);
  });

  test.each([
    'cat\tKatze\ndog\tHund\n',
    '\uFEFFPairs;\r\nsource;target\r\n"cat";"Katze"\r\n;\r\ndog;Hund',
    'dog Hund\ncat  Katze\n',
    'Katze,cat\nHund,dog\n',
  ])('pair by the map %j', async (map) => {
    const files = [named(lines.source, ['cat', 'dog']), named(lines.target, ['Hund', 'Katze'])] as const;
    expect(await idsOf(...files, { documentMap: scratch('map', map) })).toEqual(['dog=Hund', 'cat=Katze']);
  });

  test('that a map does not have are refused', async () => {
    const pairing = idsOf(named(lines.source, ['cat']), named(lines.target, ['Katze']), {
      documentMap: scratch('map', 'cat\tKater\n'),
    });
    await expect(pairing).rejects.toThrow(/map: no row pairs a document/);
  });
});

describe('skipping', () => {
  const source = conlluFile(inDocuments(lines.source, 4));
  const skipping = async (from: string, target: string) => {
    const reporter = recorder();
    const options = { ...LANGUAGES, skipDocuments: true, reporter };
    const { skipped } = await openParallelText(from, target, options);
    expect(reporter.warnings).toEqual(
      skipped.map(({ document }) => expect.stringContaining(`skipped document ${document}`)),
    );
    return [
      await idsOf(from, target, { skipDocuments: true }),
      skipped.map(({ document, reason }) => `${document}: ${reason}`),
    ];
  };

  test('passes over documents without a counterpart, on either side', async () => {
    expect(await skipping(source, named(lines.target, ['d0', 'new', 'd2']))).toEqual([
      ['d0=d0', 'd2=d2'],
      [expect.stringMatching(/^new: it has no counterpart/), expect.stringMatching(/^d1: it has no counterpart/)],
    ]);
  });

  test('passes over a document whose lines are empty', async () => {
    const target = textFile(lines.target.map((line, at) => (at >> 2 === 1 ? '' : line)));
    expect(await skipping(source, target)).toEqual([['d0=d0', 'd2=d2'], [expect.stringMatching(/^d1: .* no words/)]]);
  });

  test('passes over a broken document, and pairs the rest by order', async () => {
    const broken = scratch('broken.conllu', readFileSync(source, 'utf8').replace('Entity=(e1)', 'Entity=(e1'));
    const target = named(lines.target, ['x', 'y', 'z']);
    await expect(idsOf(broken, target)).rejects.toThrow(/broken.conllu:\d+/);
    expect(await skipping(broken, target)).toEqual([
      ['d0=x', 'd2=z'],
      [expect.stringMatching(/^d1: .*broken.conllu:\d+/)],
    ]);
  });

  test('for one translation holds for all', async () => {
    const targets = [textFile(lines.target), named(lines.target, ['d0', 'd2'])];
    const [whole] = await openTranslations(source, targets, { ...LANGUAGES, skipDocuments: true });
    expect((await collect(whole.pairs())).map((pair) => pair.source.id)).toEqual(['d0', 'd2']);
  });

  test('everything is an error', async () => {
    await expect(skipping(source, textFile(lines.target.map(() => '')))).rejects.toThrow(/every document was skipped/);
  });
});

describe('stated beads', () => {
  const files = [textFile(['a b', 'c', 'd e']), textFile(['x y', 'z'])] as const;
  const wordsOf = async (beads: string) => {
    const text = await openParallelText(...files, { ...LANGUAGES, sentenceAlignment: scratch('beads', beads) });
    return (await collect(text.sentencePairs())).map(({ source, target }) => `${source.join('')}:${target.join('')}`);
  };

  test.each([
    ['a ladder', '0\t0\t0.4\n2\t1\t-0.3\n3\t2\t0\n', ['abc:xy', 'de:z']],
    ['a ladder with a gap, saved on Windows', '\uFEFF0 0 1e-05\r\n1 0 0.3\r\n\r\n3 2\r\n', ['ab:', 'cde:xyz']],
    ['a bead that skips a sentence', '[0, 2]:[0]\n[1]:[]\n[]:[1]\n', ['abde:xy', 'c:', ':z']],
    ['crossed beads', '[1]:[0]\n[0]:[1]\n[2]:[]\n', ['c:xy', 'ab:z', 'de:']],
  ])('may be %s', async (_, beads, expected) => {
    expect(await wordsOf(beads)).toEqual(expected);
  });

  test.each([
    ['0 0 1\n2 1 1\n1 2 1\n', /beads:3: the rung lies before/],
    ['1 1 1\n3 2 0\n', /beads:1: the ladder does not start at 0 0/],
    ['0 0 1\n99999999999 2 0\n', /beads:2: the rung lies over 10,000/],
    ['[0, 2]:[0, 1]\n', /beads:1: no bead names source sentence 1/],
    ['[0, 1]:[0]\n[1, 2]:[1]\n', /beads:2: source sentence 1 is named twice/],
  ])('are checked: %j', async (beads, message) => {
    await expect(wordsOf(beads)).rejects.toThrow(message);
  });

  test('with a gap count only their own words, and are saved as they were', async () => {
    const beads = '# document\n[0, 2]:[0]\n[1]:[1]\n';
    const saveSentenceAlignment = scratch('saved');
    const given = { sentenceAlignment: scratch('beads', beads), alignment: scratch('links', '2-1\n0-0\n') };
    const corpus = await openParallelCorpus(...files, { ...LANGUAGES, ...given, saveSentenceAlignment });
    const [pair] = await collect(corpus.pairs());
    expect(pair.beads.flatMap(({ links }) => links.map(({ source, target }) => source.form + target.form))).toEqual([
      'dy',
      'cz',
    ]);
    expect(readFileSync(saveSentenceAlignment, 'utf8')).toBe(beads);
  });
});

describe('segments', () => {
  const textsOf = (pairs, role: string) => pairs.flatMap((pair) => pair[role].sentences.map(sentenceText));

  test.each(SEGMENT_FILES)('of %s are a translation, which can be edited', async (name, _, content) => {
    const file = scratch(name, content);
    const text = await openParallelText(textFile(ENGLISH), file, LANGUAGES, { beads: 'translations' });
    const pairs = await collect(text.pairs());
    expect(textsOf(pairs, 'target')).toEqual(GERMAN);
    const [edits, output] = [new TextEdits(text.target), scratch(name)];
    await edits.patch([{ line: 2, start: 0, text: 'Er', to: 'Sie' }]);
    await edits.write(output);
    expect(readFileSync(output, 'utf8').replace(/ (state|subState)="[^"]*"/g, '')).toBe(
      content.replace('Er ist', 'Sie ist'),
    );
  });

  test.each(SEGMENT_FILES.filter(([, , content]) => content.includes('Buy')))(
    'of %s are both texts',
    async (name, _, content) => {
      const [corpus, ...others] = await openTranslations(scratch(name, content), []);
      const pairs = await collect(corpus.pairs());
      expect([textsOf(pairs, 'source'), textsOf(pairs, 'target'), others]).toEqual([ENGLISH, GERMAN, []]);
    },
  );

  test('are read in the other direction if the source language says so', async () => {
    const [[name, , content]] = SEGMENT_FILES.filter(([, format]) => format === 'tmx');
    const file = scratch(name, content);
    const text = await openParallelText(file, file, { sourceLang: 'de' });
    expect(textsOf(await collect(text.pairs()), 'target')).toEqual(ENGLISH);
  });

  describe('of several systems', () => {
    const { source, target } = madeUpLines(60);
    const garbled = madeUpLines(60, 5).target;
    const segs = (own: string[]) => own.map((line, at) => `<seg id="${at + 1}">${line}</seg>`).join('');
    const file = scratch(
      'test.xml',
      `<dataset><doc id="d"><src lang="en">${segs(source)}</src><ref lang="de" translator="R">${segs(target)}</ref>
<hyp lang="de" system="good">${segs(target)}</hyp><hyp lang="de" system="bad">${segs(garbled)}</hyp></doc></dataset>`,
    );
    const linksOf = async (corpus) =>
      (await collect<{ beads }>(corpus.pairs())).flatMap(({ beads }) =>
        beads.map(({ links }) => links.map((link) => [link.source.ord, link.target.ord, link.probability])),
      );

    test('are translations of one source object, each aligned as if it were alone', async () => {
      const corpora = await openTranslations(file, [], {}, { beads: 'translations' });
      expect(corpora.map(({ name, isReference }) => [name, isReference])).toEqual([
        ['refR', true],
        ['good', false],
        ['bad', false],
      ]);
      const firsts = await Promise.all(corpora.map(async (corpus) => (await collect(corpus.pairs()))[0]));
      expect(new Set(firsts.map((pair) => pair.source)).size).toBe(1);
      const alone = await openParallelCorpus(textFile(source), textFile(target), LANGUAGES);
      expect(await linksOf(corpora[1])).toEqual(await linksOf(alone));
    });

    test('need a choice where one is wanted', async () => {
      await expect(align(file)).rejects.toMatchObject({ hint: expect.stringMatching(/targetText }: good.*bad/) });
      expect(await align(file, undefined, { targetText: 'good' })).toMatchObject({ pairs: 60 });
    });
  });
});

describe('align', () => {
  const { source, target } = madeUpLines(200);

  test('gives a stray line a low probability, and the same links as without probabilities', async () => {
    const files = [textFile(source), textFile(target.with(70, madeUpLines(1, 9).target[0]))] as const;
    const [plain, rated] = [scratch('links'), scratch('links.jsonl')];
    await align(...files, { ...LANGUAGES, output: plain });
    await align(...files, { ...LANGUAGES, output: rated, probabilities: true });
    const records = readFileSync(rated, 'utf8')
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(records.filter(({ probability }) => probability < 0.5)).toMatchObject([
      { sourceSentences: [70], targetSentences: [70] },
    ]);
    const pharaoh = records.map(({ links }) => `${links.map(([from, to]) => `${from}-${to}`).join(' ')}\n`);
    expect(pharaoh.join('')).toBe(readFileSync(plain, 'utf8'));
  });

  test.each([
    ['one file', () => [textFile(['a b ||| c d', ' ||| c d', 'a b ||| ', '', 'a ||| c']), undefined]],
    ['two files', () => [textFile(['a b', '', 'a b', '', 'a']), textFile(['c d', 'c d', '', '', 'c'])]],
  ])('names the lines with an empty side in %s', async (_, files) => {
    const reporter = recorder();
    const [first, second] = files();
    await align(first as string, second, { reporter });
    expect(reporter.warnings.join()).toMatch(/lines 2 and 3 have an empty side/);
  });
});
