import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCorpus, writeCorpus } from '../../src/formats/corpora/corpus.ts';
import { collect } from '../../src/support/collections.ts';
import { noPython } from '../support/environment.ts';
import { validatorErrors } from '../support/judges.ts';
import { scratch } from '../support/run.ts';

const AWKWARD = "  It's\ttwo  words\u00A0here. \n\n# not | a_comment\u2028x\ry \u200B_\n我喜欢猫。\n";

async function asConllu(content: string, tokenized = false) {
  const file = scratch('out.conllu');
  await writeCorpus(file, readCorpus(scratch('in', content), { format: 'text', language: 'en', tokenized }));
  return file;
}

async function asText(conllu: string) {
  const file = scratch('out.txt');
  await writeCorpus(file, readCorpus(conllu));
  return readFileSync(file, 'utf8');
}

test('text comes back exactly from its CoNLL-U', async () => {
  expect(await asText(await asConllu(AWKWARD))).toBe(AWKWARD);
  const line = fc.string({ unit: fc.constantFrom(..."ab1 .,'-_|#=\\\t\u00A0\u200B\u2028\u0085猫😀"), maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(line, line, fc.boolean(), async (start, end, tokenized) => {
      const content = `${start}x${end}\n`;
      expect(await asText(await asConllu(content, tokenized))).toBe(content);
    }),
  );
});

test.skipIf(noPython)('its CoNLL-U passes the UD validator', async () => {
  expect(validatorErrors(await asConllu(AWKWARD))).toBe('');
});

const outline = async (content: string, options: object) =>
  (await collect(readCorpus(scratch('in.txt', content), options))).map(({ id, sentences }) => [
    id,
    sentences.map(({ line }) => line),
  ]);

test('documents come from an id file or from blank lines', async () => {
  const docs = scratch('docs', 'news\tA\r\nnews\tA\r\nweb\tB\r\n\r\n');
  expect(await outline('a\n\nb\n', { docs })).toEqual([
    ['A', [1, 2]],
    ['B', [3]],
  ]);
  expect(await outline('a\nb\n\n\nc\n', { blankLines: 'documents' })).toEqual([
    ['', [1, 2]],
    ['', [5]],
  ]);
});

test('an id file of another length is refused', async () => {
  await expect(outline('a\nb\n', { docs: scratch('docs', 'A\n') })).rejects.toThrow(
    /docs:2: the file ends after 1 line/,
  );
  await expect(outline('a\n', { docs: scratch('docs', 'A\nB\n') })).rejects.toThrow(/docs:2: there are more ids/);
});
