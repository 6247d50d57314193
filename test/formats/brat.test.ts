import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { isZero, mentionsOf } from '../../src/document/coreference.ts';
import { nodeId } from '../../src/document/node.ts';
import { noPython } from '../support/environment.ts';
import { validatorErrors } from '../support/judges.ts';
import { scratch } from '../support/run.ts';
import { chains, converted, convertedText, read, sentencesOf, warningsOn } from './reading.ts';
import { SMALL_FILES, saved } from './small-files.ts';

const pair = (text, ...lines) => saved({ 'a.ann': `${lines.join('\n')}\n`, 'a.txt': text });
const LINK = 'R1\tCoref Arg1:T2 Arg2:T1';

describe("brat's offsets", () => {
  it.each([
    ['count a BOM', '\uFEFFAnn sings.\nShe smiles.', '1 4', '12 15'],
    ['skip a BOM', '\uFEFFAnn sings.\nShe smiles.', '0 3', '11 14'],
    ['count CR', 'Ann sings.\r\nShe smiles.', '0 3', '12 15'],
    ['skip CR', 'Ann sings.\r\nShe smiles.', '0 3', '11 14'],
    ['count a CR that the file has lost', 'Ann sings.\nShe smiles.', '0 3', '12 15'],
    ['count code points', 'Ann 🎤🎤. She smiles.', '0 3', '8 11'],
    ['count UTF-16 units', 'Ann 🎤🎤. She smiles.', '0 3', '10 13'],
    ['count UTF-16 units and a BOM, and skip CR', '\uFEFFAnn 🎤🎤.\r\nShe smiles.', '1 4', '11 14'],
  ])('may %s', async (_, text, first, second) => {
    expect(chains(await read(pair(text, `T1\tP ${first}\tAnn`, `T2\tP ${second}\tShe`, LINK)))).toEqual([
      ['Ann', 'She'],
    ]);
  });

  it('must all count in one way', async () => {
    const file = pair('Ann\r\nShe\r\nher', 'T1\tP 0 3\tAnn', 'T2\tP 4 7\tShe', 'T3\tP 10 13\ther');
    await expect(read(file)).rejects.toThrow(/a\.ann:\d: the offsets point/);
  });
});

describe('a mention in brat', () => {
  const TEXT = 'I met the old\nbaker today.\nHe smiled.\n';

  it.each([
    ['as two fragments', 'T1\tP 6 13;14 19\tthe old baker'],
    ['as one', 'T1\tP 6 19\tthe old baker'],
    ['with the break in the annotation', 'T1\tP 6 19\tthe old\nbaker'],
  ])('may run over a line break %s', async (_, bound) => {
    const file = pair(TEXT, bound, 'T2\tP 27 29\tHe', LINK);
    expect(chains(await read(file))).toEqual([['the old baker', 'He']]);
    expect(sentencesOf(await read(file))).toEqual(['I met the old baker today .', 'He smiled .']);
    expect(await warningsOn(file)).toEqual([]);
  });

  const ZERO = { 'b.ann': `T1\tP 0 5\tPablo\nT2\tP 19 19\t\n${LINK}\n`, 'b.txt': 'Pablo llegó. Luego venció.\n' };

  it('is a zero if it has no width', async () => {
    const [, zero] = mentionsOf((await read(saved(ZERO)))[0]);
    expect([isZero(zero), nodeId(zero.head), zero.head.deps]).toEqual([true, '4.1', '5:dep']);
  });

  it.skipIf(noPython)('gives valid CorefUD where only a later document has a zero', async () => {
    expect(validatorErrors(await converted(dirname(saved({ ...SMALL_FILES.brat, ...ZERO })), 'out.conllu'))).toBe('');
  });

  it('keeps a line separator inside a word', async () => {
    const rows = '1 a\u2028b _ X _ _ 0 root _ Entity=(e1--1)\n2 it _ X _ _ 1 dep _ Entity=(e1--1)\n'.replaceAll(
      ' ',
      '\t',
    );
    const folder = await converted(scratch('a.conllu', rows), 'brat', { to: 'brat' });
    expect(chains(await read(folder))).toEqual([['a\u2028b', 'it']]);
  });
});

describe("brat's relations", () => {
  const file = pair(
    'Ann met Bob .\nThey left the house .\nThe door shut .\n',
    ...['T1\tMarkable 0 3\tAnn', 'T2\tMarkable 8 11\tBob', 'T3\tMarkable 14 18\tThey'],
    ...['T4\tMarkable 24 33\tthe house', 'T5\tMarkable 36 44\tThe door'],
    ...[
      'R1\tSplit_antecedent Arg1:T3 Arg2:T1\t',
      'R2\tSplit_antecedent Arg1:T3 Arg2:T2\t',
      'R3\tBridging Arg1:T5 Arg2:T4\t',
    ],
  );

  it("give NARC's split antecedents and bridging, which are written back too", async () => {
    const text = await convertedText(file, 'out.conllu');
    expect(text).toMatch(/\tThey\t.*SplitAnte=d1\.e1<d1\.e3,d1\.e2<d1\.e3\n/);
    expect(text).toMatch(/\tThe\t.*Bridge=d1\.e4<d1\.e5\|/);
    expect(await convertedText(await converted(file, 'a.ann'), 'out.conllu')).toBe(text);
  });

  it("join nothing in LitBank, whose types become CorefUD's", async () => {
    const litbank = pair(
      'Mr. Lee , a baker , left .\n',
      ...['T1\tPROP_PER 0 7\tMr. Lee', 'T2\tMr__Lee-0 0 7\tMr. Lee', 'T3\tNOM_PER 10 17\ta baker'],
      'R1\tappos Arg1:T3 Arg2:T1',
    );
    const documents = await read(litbank);
    expect(chains(documents)).toEqual([['Mr. Lee'], ['a baker']]);
    expect(documents[0].entities.map(({ type }) => type)).toEqual(['person', 'person']);
  });

  it('are missed aloud where attributes hold the chains, or text lies among them', async () => {
    expect(await warningsOn(pair('Ann sings', 'T1\tP 0 3\tAnn', 'Some pasted text', 'A1\tClusterId T1 7'))).toEqual([
      expect.stringMatching(/a\.ann:2: left out 1 line of text/),
      expect.stringMatching(/a\.ann:3: .*"ClusterId" looks like coreference/),
    ]);
  });
});
