import { existsSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { mentionsOf, mentionText } from '../../src/document/coreference.ts';
import { nodeId } from '../../src/document/node.ts';
import { unparsedSentence } from '../../src/document/sentence.ts';
import { antecede, recorder, scratch } from '../support/run.ts';
import { anew, read, SAMPLE, written } from './conllu-sample.ts';

describe('reading CoNLL-U', () => {
  it('finds nested, discontinuous and zero mentions with their heads and links', async () => {
    const [document] = await read(SAMPLE);
    expect(mentionsOf(document).map((mention) => [mentionText(mention), nodeId(mention.head)])).toEqual([
      ['Inés', '1'],
      ['un café de el puerto', '4'],
      ['el puerto', '8'],
      ['∅', '0.1'],
    ]);
    expect(document.entities[2].mentions[0].bridges).toEqual([{ antecedent: document.entities[1], relation: 'part' }]);
    expect(document.entities[3].splitAntecedents.map(({ id }) => id)).toEqual(['e1', 'e2']);
    expect(document.sentences[0].multiwordTokens).toMatchObject([{ first: 6, last: 7, form: 'del' }]);
  });

  it('keeps the empty nodes 1.1 and 1.10 apart', async () => {
    const empties = Array.from({ length: 10 }, (_, index) => `1.${index + 1}\t_\t_\t_\t_\t_\t_\t_\t1:dep\t_\n`);
    const text = `1\ta\t_\t_\t_\t_\t0\troot\t_\t_\n${empties.join('')}\n`;
    expect(await written(await read(text))).toBe(text);
  });

  it('reads the end of a very long document as it reads its start', async () => {
    const copies = 3000;
    const text = SAMPLE + SAMPLE.replace(/^# (newdoc|global).*\n/gm, '').repeat(copies - 1);
    const documents = await read(text);
    const [{ sentences, entities }] = documents;
    const placeless = ({ nodes, comments }) => [comments, nodes.map((node) => ({ ...node, sentence: 0 }))];
    expect(placeless(sentences.at(-1))).toEqual(placeless(sentences[1]));
    expect(entities.map(({ mentions }) => mentions.length)).toEqual([copies, copies, copies, copies]);
    expect(await written(documents)).toBe(text);
  });

  it.each([
    ['a BOM', `\uFEFF${SAMPLE}`],
    ['CRLF', SAMPLE.replaceAll('\n', '\r\n')],
    ['CRLF converted twice', SAMPLE.replaceAll('\n', '\r\r\n')],
    ['a BOM where files were joined', SAMPLE.replace('# sent_id = s2', '\uFEFF$&')],
    ['decomposed accents', SAMPLE.normalize('NFD')],
    ['no final blank line', SAMPLE.trimEnd()],
    ['more blank lines', `\n${SAMPLE.replaceAll('\n\n', '\n\n \n\t\n')}`],
    ['blanks after the last column', SAMPLE.replace(/^\d.*$/gm, '$& \t')],
  ])('gives the clean result for %s', async (_, text) => {
    expect(await written(await read(text))).toBe(SAMPLE);
  });

  it('reads a character that lies across two chunks of the file', async () => {
    const text = `# note = x${'é€'.repeat(120_000)}\n${SAMPLE}`;
    expect(await written(await read(text))).toBe(text);
  });

  it('warns of a cycle, and does not take it for a tree', async () => {
    const reporter = recorder();
    const [document] = await read(SAMPLE.replace('\t0\troot\t0:root', '\t1\troot\t0:root'), reporter);
    expect(document.sentences.map(({ syntax }) => syntax)).toEqual(['placeholder', 'given']);
    expect(reporter.warnings).toEqual([expect.stringContaining('leads back to it')]);
  });
});

const lineOf = (part) => SAMPLE.slice(0, SAMPLE.indexOf(part)).split('\n').length;
const upTo = (part) => SAMPLE.slice(0, SAMPLE.indexOf(part));

describe('bad CoNLL-U', () => {
  it.each([
    ['an unclosed bracket', SAMPLE.replace('e3)e2[2/2])', 'e2[2/2])'), '(e3', 'e3 crosses the end of sentence s1'],
    ['an unopened bracket', SAMPLE.replace('(e1-person-1)', 'e1)'), '(e1', 'a mention that was not opened'],
    ['a malformed value', SAMPLE.replace('(e1-person-1)', 'e1'), '(e1', 'Entity=e1 is malformed'],
    [
      'a part without the one before',
      SAMPLE.replaceAll('e2[2/2]', 'e9[2/2]'),
      '(e2[2/2]',
      'does not follow an earlier part',
    ],
    ['a head outside its mention', SAMPLE.replace('(e3-place-2', '(e3-place-3'), '(e3', 'head index 3 is outside'],
    ['too few columns', SAMPLE.replace('\tabrir', ''), '\tabrir', 'has 9 tab-separated columns'],
    ['too many columns', SAMPLE.replace('\tabrir', '\ta\tb'), '\tabrir', 'has 11 tab-separated columns'],
    ['spaces for tabs', SAMPLE.replaceAll('\t', ' '), '1\tInés', 'has 1 tab-separated column,'],
    ['an empty column', SAMPLE.replace('\tabrir', '\t'), '\tabrir', 'column 3 is empty'],
    ['a skipped id', SAMPLE.replace('2\tabrió', '3\tabrió'), '\tabrir', 'where word 2 should come'],
    ['a HEAD that is no number', SAMPLE.replace('\t0\troot', '\tx\troot'), '\tabrir', 'HEAD "x" is not'],
    ['a HEAD past the end', SAMPLE.replace('\t0\troot', '\t40\troot'), '\tabrir', 'HEAD 40 is past the last word'],
    ['a missing blank line', SAMPLE.replace('\n\n', '\n'), '\n# sent_id = s2', 'a comment follows a word'],
    ['a cut within a line', upTo('\tprosperar'), '\tprosperar', 'has 2 tab-separated columns'],
    ['a cut between words', upTo('2\tjuntos'), '\tprosperar', 'looks truncated'],
    ['a cut after comments', upTo('0.1\t'), '# text = Prosperan', 'looks truncated'],
    ['Latin-1', Buffer.from(SAMPLE, 'latin1'), 'Inés', 'not UTF-8'],
    ['UTF-16', Buffer.from(`\uFEFF${SAMPLE}`, 'utf16le'), '# newdoc', 'not UTF-8'],
    ['lone carriage returns', SAMPLE.replaceAll('\n', '\r'), '# newdoc', 'lone carriage return'],
  ])('names the line and the cause of %s', async (_, content, place, cause) => {
    await expect(read(content)).rejects.toMatchObject({
      name: 'AntecedeError',
      line: lineOf(place),
      message: expect.stringContaining(cause),
    });
  });

  it.each([
    ['in.conllu', SAMPLE.repeat(200) + upTo('\tprosperar'), /in\.conllu:\d+: the line has 2/],
    ['in.conllu.gz', gzipSync(SAMPLE).subarray(0, 200), /in\.conllu\.gz: the gzip data is cut short/],
  ])('ends the command with status 1 and no output file: %s', (name, content, message) => {
    const output = scratch('out.conllu');
    const { status, stderr } = antecede(['convert', scratch(name, content), '-o', output]);
    expect([status, existsSync(output)]).toEqual([1, false]);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

describe('writing CoNLL-U', () => {
  it('spells the same values from the model as the file had', async () => {
    expect(await written((await read(SAMPLE)).map(anew))).toBe(SAMPLE);
  });

  it('gives a file back byte for byte through the command line', () => {
    const output = scratch('out.conllu');
    expect(antecede(['convert', '-', '-o', output], SAMPLE).status).toBe(0);
    expect(readFileSync(output, 'utf8')).toBe(SAMPLE);
  });

  it('lets neither an empty nor a long sentence shift those after it', async () => {
    const lengths = [0, 2, 0, 0, 500, 1, 0];
    const sentences = lengths.map((length, index) =>
      unparsedSentence({ index, id: `s${index}`, line: index + 1 }, new Array(length).fill({ form: 'w' })),
    );
    const text = await written([{ id: 'd', index: 0, file: '', sentences, entities: [] }]);
    const documents = await read(text);
    expect(documents[0].sentences.map(({ words }) => words.length)).toEqual(lengths);
    expect(await written(documents)).toBe(text);
    expect(await written(documents.map(anew))).toBe(text);
  });
});
