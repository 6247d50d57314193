import { dirname } from 'node:path';
import { expect, it } from 'vitest';
import { readCorpus } from '../../src/formats/corpora/corpus.ts';
import { scratch } from '../support/run.ts';
import { read } from './reading.ts';
import { saved } from './small-files.ts';

const word = (misc) => `1\tAnn\t_\tX\t_\t_\t0\troot\t_\t${misc}\n\n`;
const conllu = (id, ...sentences) =>
  `# newdoc id = ${id}\n# global.Entity = eid-etype-head-other\n${sentences.map(word).join('')}`;
const conll = (id, cell) => `#begin document (${id}); part 000\n${id} 0 0 Ann ${cell}\n\n#end document\n`;
const json = (id, rest) => `{"doc_key":"${id}","sentences":[["Ann"]],"clusters":${rest}\n`;
const around = (name, good, bad) => scratch(name, good('a') + bad + good('c'));
const goodConllu = (id) => conllu(id, `Entity=(${id}1)`);
const goodConll = (id) => conll(id, '(1)');
const goodJson = (id) => json(id, '[[[0,0]]]}');

it.each([
  [
    'an unclosed bracket in CoNLL-U',
    () => around('a.conllu', goodConllu, conllu('b', 'Entity=(b2)', 'Entity=(b1', '_')),
  ],
  ['a malformed link', () => around('a.conllu', goodConllu, conllu('b', 'Bridge=x|Entity=(b1)'))],
  ['a line cut short', () => around('a.conllu', goodConllu, '# newdoc id = b\n1\tAnn\n')],
  ['an unclosed bracket in CoNLL-2012', () => around('a.conll', goodConll, conll('b', '(1'))],
  ['a row without a word', () => around('a.conll', goodConll, conll('b', '-\nb 0'))],
  ['a mention past the words in JSON', () => around('a.jsonl', goodJson, json('b', '[[[0,5]]]}'))],
  ['JSON that is cut short', () => around('a.jsonl', goodJson, json('b', '[[[0,'))],
  [
    'a file of a folder',
    () => dirname(saved({ 'a.conllu': goodConllu('a'), 'b.ann': 'T1\tP 0 3\tAnn', 'c.conllu': goodConllu('c') })),
  ],
])('passes over a document with %s only on request, and tells of it in its turn', async (_, make) => {
  const path = make();
  const events = [];
  const onBroken = ({ id, error }) => events.push([id, error.code !== undefined && error.file !== undefined]);
  for await (const { id, index, entities } of readCorpus(path, { onBroken })) events.push([id, index, entities.length]);
  expect(events).toEqual([
    ['a', 0, 1],
    ['b', true],
    ['c', 1, 1],
  ]);
  await expect(read(path)).rejects.toMatchObject({ name: 'AntecedeError' });
});
