import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openParallelCorpus } from '../../src/commands/parallel.ts';
import { inOrder } from '../../src/corpus/pair/reorder.ts';
import { openParallelText } from '../../src/corpus/text.ts';
import { segmentRanges } from '../../src/document/segments.ts';
import { collect } from '../../src/support/collections.ts';
import { AntecedeError } from '../../src/support/errors.ts';
import { data, noData } from '../support/environment.ts';
import { recorder, scratch } from '../support/run.ts';
import { conlluFile, inDocuments, madeUpLines, textFile } from './texts.ts';

const lines = madeUpLines(120);
const [sources, targets] = [inDocuments(lines.source, 40), inDocuments(lines.target, 40)];
const source = conlluFile(sources);
const LANGUAGES = { sourceLang: 'en', targetLang: 'de' };

const pairsOf = async (target: string, options = {}, pairing = {}, from = source) =>
  collect((await openParallelText(from, target, { ...LANGUAGES, ...options }, pairing)).pairs());
const ids = (pairs) => pairs.map((pair) => `${pair.source.id}=${pair.target.id}/${pair.target.sentences.length}`);
/** The beads that are not 1:1, as "document:first source sentence:shape". */
const segmentsIn = ({ sentences }, { start, end }) => segmentRanges({ sentences: sentences.slice(start, end) }).length;
const oddBeads = (pairs) =>
  pairs
    .flatMap(({ source, target, beads }) =>
      beads.map(
        (bead) =>
          `${source.id}:${bead.source.start}:${segmentsIn(source, bead.source)}-${segmentsIn(target, bead.target)}`,
      ),
    )
    .filter((name) => !name.endsWith(':1-1'));
const ALL = ['d0=d0/40', 'd1=d1/40', 'd2=d2/40'];

describe('documents', () => {
  test("pair by id, in the target's order", async () => {
    expect(ids(await pairsOf(conlluFile(targets.toReversed())))).toEqual(ALL.toReversed());
  });

  test('pair by order only where no ids match and the counts agree', async () => {
    const renamed = targets.map(([id, own]): [string, string[]] => [`${id}.2`, own]);
    expect(ids(await pairsOf(conlluFile(renamed)))).toEqual(['d0=d0.2/40', 'd1=d1.2/40', 'd2=d2.2/40']);
    await expect(pairsOf(conlluFile(renamed.slice(1)))).rejects.toThrow(/2 documents .* no ids match/);
    await expect(pairsOf(conlluFile(targets.with(1, renamed[1])))).rejects.toThrow(
      /:\d+: document d1.2 has no counterpart/,
    );
  });

  test('of an empty file are missed', async () => {
    await expect(pairsOf(scratch('empty.txt', ''))).rejects.toThrow(/empty.txt: the file has no sentences/);
  });

  test('may be missing from the target only where the command allows it', async () => {
    const some = conlluFile([targets[1]]);
    await expect(pairsOf(some)).rejects.toThrow(/document d0 has no counterpart/);
    expect(ids(await pairsOf(some, {}, { partialTarget: true }))).toEqual([ALL[1]]);
  });

  test.each([
    ['plain text', () => textFile(lines.target)],
    ['plain text with final blank lines', () => textFile([...lines.target, '', ' '])],
    ['running text', () => textFile([lines.target.slice(0, 70).join(' '), '', lines.target.slice(70).join(' ')])],
    ['CoNLL-U without newdoc', () => conlluFile([[null, lines.target]])],
    ["a parser's one document", () => conlluFile([['input.txt', lines.target]])],
  ])("%s takes the source's", async (_, target) => {
    const pairs = await pairsOf(target());
    expect([ids(pairs), oddBeads(pairs)]).toEqual([ALL, []]);
    expect(pairs[2].target.sentences[3].words[0]).toMatchObject({ sentence: 3, form: lines.target[83].split(' ')[0] });
  });

  test('that are cut keep their mentions', async () => {
    const { target } = (await pairsOf(conlluFile([[null, lines.target]])))[1];
    expect(target.entities[0].mentions.map(({ head }) => head)).toEqual(target.sentences.map(({ words }) => words[0]));
  });

  test('come in any order, though the file must be read again', async () => {
    const outlines = Array.from({ length: 6 }, () => ({ id: '', size: 9000 }));
    async function* read() {
      yield* outlines.keys();
    }
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray([...outlines.keys()]), async (order) => {
        expect(await collect(inOrder(read, outlines, order))).toEqual(order);
      }),
    );
  });
});

describe('sentences', () => {
  const joined = lines.target.toSpliced(90, 3, lines.target.slice(90, 93).join(' ')).toSpliced(50, 1);
  const drifted = lines.target.toSpliced(100, 0, madeUpLines(1, 7).target[0]).toSpliced(10, 1);

  test('that were joined or dropped are found', async () => {
    expect(oddBeads(await pairsOf(textFile(joined)))).toEqual(['d1:10:1-0', 'd2:10:3-1']);
  });

  test('that drift across documents are found, though the counts agree', async () => {
    const reporter = recorder();
    const pairs = await pairsOf(textFile(drifted), { reporter });
    expect(ids(pairs)).toEqual(['d0=d0/39', 'd1=d1/40', 'd2=d2/41']);
    expect(reporter.warnings.join()).toMatch(/drift apart in document d0/);
    expect(oddBeads(await pairsOf(textFile(drifted), {}, { beads: 'trust-counts' }))).toEqual([]);
  });

  test('that drift within a document are found', async () => {
    const own = targets[1][1].toSpliced(30, 2, targets[1][1].slice(30, 32).join(' '));
    const split = own.toSpliced(5, 1, ...own[5].split(/(?<=^\S+ \S+ \S+) /));
    expect(oddBeads(await pairsOf(conlluFile(targets.with(1, ['d1', split]))))).toEqual(['d1:5:1-2', 'd1:30:2-1']);
  });

  test('that are empty or very long shift nothing', async () => {
    const odd = lines.target.with(0, '').with(41, '').with(42, '').with(60, 'kkk '.repeat(500)).with(119, '');
    expect(oddBeads(await pairsOf(textFile(odd)))).toEqual([]);
  });

  test('are found after a long gap', async () => {
    const long = madeUpLines(700);
    const pairs = await pairsOf(textFile(long.target.toSpliced(300, 100)), {}, {}, textFile(long.source));
    const shifted = pairs[0].beads.filter(({ source, target }) => source.start === target.start + 100);
    expect(shifted.length).toBeGreaterThan(295);
  });

  test('of machine translation must match line by line', async () => {
    await expect(pairsOf(textFile(joined), {}, { beads: 'line-by-line' })).rejects.toThrow(
      /117 lines, but .* 120 sentences/,
    );
  });

  test('lie in exactly one bead each, whatever the texts', async () => {
    const text = fc.array(fc.string({ unit: fc.constantFrom(...'ab 1'), maxLength: 60 }), {
      minLength: 1,
      maxLength: 40,
    });
    await fc.assert(
      fc.asyncProperty(text, text, async (first, second) => {
        const [pair] = await pairsOf(textFile(second), {}, {}, textFile(first));
        for (const role of ['source', 'target'] as const) {
          const ends = pair.beads.map((bead) => bead[role].end);
          expect([...pair.beads.map((bead) => bead[role].start), pair[role].sentences.length]).toEqual([0, ...ends]);
        }
      }),
    );
  });

  test.skipIf(noData).each([
    ['projection/ted-en-fr/source.conllu', 'projection/ted-en-fr/target.conllu'],
    ['en-cs/coref-ted.en.conllu', 'en-cs/coref-ted.cs'],
    ['en-cs/test.en', 'en-cs/test.cs'],
  ])('of line-parallel %s stay 1:1', async (from, to) => {
    expect(oddBeads(await pairsOf(data(to), { targetLang: undefined }, {}, data(from)))).toEqual([]);
  });

  describe('in a bead file', () => {
    const short = () => [conlluFile(inDocuments(lines.source.slice(0, 4), 2)), textFile(lines.target.slice(0, 4))];
    const stated = (beads: string, [from, to] = short()) =>
      pairsOf(to, { sentenceAlignment: scratch('beads', beads) }, {}, from);
    const BEADS = '# document d0\n[0, 1]:[0]\n# document d1\n[]:[1]\n[2]:[2]\n[3]:[3]\n';

    test('are read, and written alike', async () => {
      const [from, to] = short();
      const saved = scratch('saved');
      const pairs = await pairsOf(
        to,
        { sentenceAlignment: scratch('beads', BEADS), saveSentenceAlignment: saved },
        {},
        from,
      );
      expect(oddBeads(pairs)).toEqual(['d0:0:2-1', 'd1:0:0-1']);
      expect(readFileSync(saved, 'utf8')).toBe(BEADS);
    });

    test.each([
      ['[0]:[0]:0.2\n1 1\n', /beads:2: the line is not a bead/],
      ['[1]:[1]\n[2]:[2]\n', /beads:1: found source sentence 1 where 0 should come/],
      ['[0]:[0]\n[1,2]:[1]\n[3]:[2,3]\n', /beads:2: the bead runs past the end of source document d0/],
      ['[0,1]:[0,1]\n', /beads:1: the beads end before document d1 does/],
    ])('are checked: %j', async (beads, message) => {
      await expect(stated(beads)).rejects.toThrow(message);
    });

    test('give pairs or a located error when damaged', async () => {
      const files = short();
      const edit = fc.tuple(
        fc.nat(BEADS.length),
        fc.nat(4),
        fc.string({ unit: fc.constantFrom(...'[]:,019#\n '), maxLength: 4 }),
      );
      await fc.assert(
        fc.asyncProperty(edit, async ([at, removed, added]) => {
          const outcome = await stated(BEADS.slice(0, at) + added + BEADS.slice(at + removed), files).catch(
            (error) => error,
          );
          expect(Array.isArray(outcome) || (outcome instanceof AntecedeError && outcome.file !== undefined)).toBe(true);
        }),
      );
    });
  });
});

test('a given alignment counts words through a bead', async () => {
  const options = {
    ...LANGUAGES,
    sentenceAlignment: scratch('beads', '[0,1]:[0]\n'),
    alignment: scratch('links', '2-0\n'),
  };
  const corpus = await openParallelCorpus(textFile(['a b', 'c']), textFile(['x y z']), options);
  const [{ beads }] = await collect(corpus.pairs());
  expect(beads[0].links).toMatchObject([{ source: { form: 'c', sentence: 1 }, target: { form: 'x' } }]);
});

test("a second source takes over the first one's cut of the target", async () => {
  const target = textFile(lines.target);
  const options = { ...LANGUAGES, alignment: scratch('links', '0-0\n'.repeat(120)) };
  const first = await openParallelCorpus(source, target, options);
  const second = await openParallelCorpus(conlluFile([[null, lines.source]]), target, options, { sameTargetAs: first });
  expect(ids(await collect(second.pairs()))).toEqual(ALL);
});
