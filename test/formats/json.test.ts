import { describe, expect, it } from 'vitest';
import { score } from '../../src/commands/score.ts';
import { mentionsOf } from '../../src/document/coreference.ts';
import { nodeId } from '../../src/document/node.ts';
import { partKey } from '../../src/formats/corpora/conll2012/parts.ts';
import { corpusFormat } from '../../src/formats/corpora/corpus.ts';
import { scratch } from '../support/run.ts';
import { chains, converted, convertedText, read, sentencesOf, warningsOn, withTabs } from './reading.ts';
import { DIALECTS, saved } from './small-files.ts';

const file = (...lines) => scratch('a.jsonl', lines.join('\n'));
const ANN = [['Ann', 'She']];

describe('character offsets in JSON', () => {
  it.each([
    ['end after a mention', '{"text":"Ann sings. She smiles.","clusters":[[[0,3],[11,14]]]}'],
    ['end on its last character', '{"text":"Ann sings. She smiles.","clusters":[[[0,2],[11,13]]]}'],
    ["are Maverick's", '{"text":"Ann sings. She smiles.","clusters_char_offsets":[[[0,2],[11,13]]]}'],
    ['count code points', '{"text":"Ann 🎤🎤. She smiles.","clusters":[[[0,3],[8,11]]]}'],
    ['count UTF-16 units', '{"text":"Ann 🎤🎤. She smiles.","clusters":[[[0,3],[10,13]]]}'],
    ['count decomposed accents', '{"text":"Ann cafe\u0301e\u0301. She smiles.","clusters":[[[0,3],[13,16]]]}'],
  ])('may %s', async (_, line) => {
    expect(chains(await read(file(line)))).toEqual(ANN);
    expect(await warningsOn(file(line))).toEqual([]);
  });

  it('are refused where they count words, or miss the stated texts', async () => {
    const words = '{"text":"Annabel sings. She smiles.","clusters":[[[0,1],[3,4]]]}';
    await expect(read(file(words))).rejects.toThrow(/a\.jsonl:1: .*inside a word/);
    const other = '{"text":"Ann sings. She smiles.","clusters":[[[0,3],[11,14]]],"clusters_strings":[["Bob","He"]]}';
    await expect(read(file(other))).rejects.toThrow('does not spell "Bob"');
  });

  it('are found behind a text of any length', async () => {
    const long = file(`{"text":"Ann sings. She smiles.${' La la.'.repeat(1500)}","clusters":[[[0,3],[11,14]]]}`);
    expect(await corpusFormat(long)).toBe('jsonlines');
  });
});

describe('words in JSON', () => {
  it("are counted to after a mention's end where fastcoref was given a list", async () => {
    const line = '{"text":["Ann","sings","She"],"clusters":[[[0,1],[2,3]]],"clusters_strings":[[["Ann"],["She"]]]}';
    expect(chains(await read(file(line)))).toEqual(ANN);
  });

  it("have wl-coref's sentences and heads", async () => {
    const documents = await read(saved(DIALECTS['wl-coref'][1]));
    expect(sentencesOf(documents)).toEqual(['The old cat sleeps', 'It purrs']);
    expect(mentionsOf(documents[0]).map(({ head }) => head.form)).toEqual(['cat', 'It']);
  });

  it.each([
    ['WordPiece', ['[CLS]', 'Jö', '##rg', 'singt', '[SEP]'], undefined],
    ['SentencePiece', ['<s>', '▁Jö', 'rg', '▁singt', '</s>'], undefined],
    ['byte-level BPE', ['<s>', 'JÃ¶', 'rg', 'Ġsingt', '</s>'], undefined],
    ['the listed words', ['[CLS]', 'jo', '##rg', '[UNK]', '[SEP]'], ['Jörg', 'singt']],
  ])('are rejoined from %s', async (_, pieces, tokens) => {
    const record = { tokens, sentences: [pieces], subtoken_map: [0, 0, 0, 1, 1], clusters: [[[1, 2]]] };
    const documents = await read(file(JSON.stringify(record)));
    expect([sentencesOf(documents), chains(documents)]).toEqual([['Jörg singt'], [['Jörg']]]);
  });

  it('bring a warning that names clusters under another key', async () => {
    expect(await warningsOn(file('{"tokens":["Ann"],"mention_clusters":[[[0,0,1]]]}'))).toEqual([
      expect.stringMatching(/a\.jsonl:1: the key "mention_clusters" looks like coreference/),
    ]);
  });
});

describe("the CRAC shared task's forms", () => {
  const KEY = withTabs(`# global.Entity = eid-etype-head-other
1 San·José _ X _ _ 2 nsubj 2:nsubj Entity=(e1--1)
2 llegó _ X _ _ 0 root 0:root _

0.1 _ _ _ _ _ _ _ 2:nsubj Entity=(e1--1)
1 Luego _ X _ _ 2 advmod 2:advmod _
2 venció _ X _ _ 0 root 0:root _
`).replace('·', ' ');

  it.each([
    ['a.txt', 'San_José|[e1] llegó Luego venció ##|[e1]\n'],
    [
      'a.json',
      '[{"doc_id":"a","tokens":["San_José","llegó","Luego","venció","##"],"clusters_token_offsets":[[[0,0],[4,4]]]}]',
    ],
  ])("%s has zeros after their governors, which pair with the key's", async (name, text) => {
    const response = scratch(name, text);
    const { head } = mentionsOf((await read(response))[0])[1];
    expect([nodeId(head), head.deps]).toEqual(['4.1', '4:dep']);
    const { conll, metrics } = await score(scratch('key.conllu', KEY), response);
    expect([conll, metrics.zero.f1]).toEqual([100, 100]);
  });

  it('close a mention before they open the next on the same word, and keep a bar that is a word', async () => {
    const documents = await read(scratch('a.txt', 'a|[e1 b|[e1,e1] c|e1] ||[e2] d|e\n'));
    expect(chains(documents)).toEqual([['a b', 'b c'], ['|']]);
    expect(sentencesOf(documents)).toEqual(['a b c | d|e']);
  });
});

describe('documents in JSON', () => {
  const keyed = (...keys) => file(...keys.map((key) => JSON.stringify({ doc_key: key, sentences: [['Hi']] })));
  const headers = async (input) => (await convertedText(input, 'out.conll')).match(/(?<=#begin document ).*/g);

  it('are parts of CoNLL-2012 where their keys end in a number, and keep those keys', async () => {
    const input = keyed('story_0', 'story_12', 'wsj_0079');
    expect(await headers(input)).toEqual(['(story); part 000', '(story); part 012', '(wsj_0079); part 000']);
    const [ours, theirs] = [await read(input), await read(await converted(input, 'out.conll'))];
    expect(ours.map(({ id }) => id)).toEqual(['story_0', 'story_12', 'wsj_0079']);
    expect(theirs.map(({ id }) => partKey(id))).toEqual(ours.map(({ id }) => partKey(id)));
  });

  it("are known for OntoNotes' parts even after CoNLL-U, where other ids stay whole", async () => {
    const conllu = await converted(keyed('bc/cnn/00/cnn_0001_2', 'chapter_2'), 'out.conllu');
    expect(await headers(conllu)).toEqual(['(bc/cnn/00/cnn_0001); part 002', '(chapter_2); part 000']);
  });

  it('form an array in a .json file', async () => {
    expect(JSON.parse(await convertedText(keyed('a', 'b'), 'out.json')).map((record) => record.doc_key)).toEqual([
      'a',
      'b',
    ]);
  });

  it('are refused, with their line, in an array that is cut short', async () => {
    await expect(read(scratch('a.json', '[\n{"tokens":["a"]},\n{"tokens":["b"]}'))).rejects.toThrow(
      /json:3: .*truncated/,
    );
  });
});
