import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { score } from '../../src/commands/score.ts';
import { mentionsOf } from '../../src/document/coreference.ts';
import { nodeId } from '../../src/document/node.ts';
import { noPython } from '../support/environment.ts';
import { udapiMentionCount, validatorErrors } from '../support/judges.ts';
import { recorder, scratch } from '../support/run.ts';
import { chains, converted, convertedText, read, warningsOn, withTabs } from './reading.ts';
import { DIALECTS, SMALL_FILES, saved } from './small-files.ts';

const file = (...texts) => scratch('a.conllu', texts.join(''));

/** "The cat purrs", with these values in MISC. */
const sentence = (id, [first, second, third = '_'], header = '') =>
  withTabs(`${header}# sent_id = ${id}
# text = The cat purrs
1 The the DET _ _ 2 det _ ${first}
2 cat cat NOUN _ _ 3 nsubj _ ${second}
3 purrs purr VERB _ _ 0 root _ ${third}

`);
const document = (id, fields, ...misc) =>
  sentence(`${id}1`, misc, `# newdoc id = ${id}\n# global.Entity = ${fields}\n`);

describe('a head that nobody knows', () => {
  it('is not written, so the scorer still warns', async () => {
    const [key, reporter] = [await converted(saved(SMALL_FILES.jsonlines), 'key.conllu'), recorder()];
    await score(key, key, { reporter });
    expect(reporter.warnings).toEqual([expect.stringContaining('the key has no mention heads')]);
  });

  it.skipIf(noPython)('is marked where CorefUD needs a number: before further fields, and in parts', async () => {
    const gum = document('a', 'GRP-etype-infstat', 'Entity=(1-animal-new', 'Entity=1)');
    const gapped = saved({ 'b.ann': 'T1\tP 0 3;8 13\tThe purrs\n', 'b.txt': 'The cat purrs\n' });
    const folder = dirname(saved({ 'a.conllu': gum, 'b.conllu': await convertedText(gapped, 'b.conllu') }));
    const output = await converted(folder, 'all.conllu');
    expect([validatorErrors(output), udapiMentionCount(output)]).toEqual(['', 2]);
    const mentions = (await read(output)).flatMap(mentionsOf);
    expect(mentions.map(({ headOrigin, fields }) => [headOrigin, fields])).toEqual([
      ['placeholder', { infstat: 'new' }],
      ['placeholder', {}],
    ]);
  });
});

describe('documents that declare different fields', () => {
  const standard = document('a', 'eid-etype-head-other', 'Entity=(e1-animal-2-note:x', 'Entity=e1)');
  const longer = document('b', 'eid-etype-head-other-minspan', 'Entity=(e2-animal-2--1,2', 'Entity=e2)');
  const shorter = document('c', 'eid-head', 'Entity=(e3-2', 'Entity=e3)');

  it.each([
    [[standard, longer, shorter], 'minspan:1%2C2'],
    [[longer, standard, shorter], '(e2-animal-2--1,2'],
    [[shorter, longer, standard], 'minspan:1%2C2'],
  ])('are written under one declaration, with all their values (%#)', async (documents, kept) => {
    const text = await convertedText(file(...documents), 'out.conllu');
    expect(new Set(text.match(/^# global.Entity.*/gm)).size).toBe(1);
    expect(text).toContain(kept);
    expect(text).toContain('note:x');
    expect((await read(file(text))).flatMap(mentionsOf).map(({ head }) => head.form)).toEqual(['cat', 'cat', 'cat']);
  });
});

describe('a repeated newdoc id', () => {
  const part = (id, number) => sentence(number, ['_', '_'], `# newdoc id = ${id}\n`);
  const sizes = async (path) => (await read(path)).map(({ id, sentences }) => `${id}${sentences.length}`);

  it('goes on with the document, without a warning where there is no coreference', async () => {
    const path = file(part('a', 1), part('a', 2), part('b', 3), part('b', 4));
    expect([await sizes(path), await warningsOn(path)]).toEqual([['a2', 'b2'], []]);
  });

  it('starts another where the sentence ids start again, or another came between', async () => {
    expect(await sizes(file(part('a', 1), part('a', 1), part('b', 2), part('a', 3)))).toEqual(['a1', 'a1', 'b1', 'a1']);
  });
});

it.each([
  ['two types', ['Entity=(e1-person)', 'Entity=(e1-animal)'], ':6: entity e1 has the two types person and animal'],
  ['a lone split antecedent', ['Entity=(e1)', 'Entity=(e2)|SplitAnte=e1<e2'], ':6: SplitAnte gives e2 only one'],
])('invalid CorefUD with %s gets a warning', async (_, misc, warning) => {
  expect(await warningsOn(file(document('a', 'eid-etype', ...misc)))).toEqual([expect.stringContaining(warning)]);
});

describe("Stanza's CoNLL-U", () => {
  const unparsed = DIALECTS["Stanza's CoNLL-U"][1]['a.conllu'];

  it('has no tree where each word only hangs on the one before, and a document wherever its offsets restart', async () => {
    const documents = await read(file(unparsed, unparsed));
    expect(documents.map(({ entities, sentences }) => [entities[0].mentions.length, sentences[0].syntax])).toEqual([
      [2, 'placeholder'],
      [2, 'placeholder'],
    ]);
  });

  it('is a response to the Entity values beside it, with heads from its tree', async () => {
    const both = (last) =>
      file(
        document('a', 'eid-etype-head', 'Entity=(e1--2|coref_chains=start-id0', 'Entity=e1)|coref_chains=end-id0'),
        sentence('a2', ['_', 'Entity=(e1--1)']).replace(new RegExp(`(\t${last}\t.*)\n`), '$1|coref_chains=unit-id0\n'),
      );
    expect((await score(both('cat'), both('cat'))).conll).toBe(100);
    expect((await score(both('purrs'), both('purrs'))).metrics.muc.f1).toBe(0);
  });

  it('has zeros, which get a number of their own and a governor', async () => {
    const zero = withTabs('0.2 _ _ _ _ _ _ _ _ coref_chains=unit-id0\n1 purrs _ _ _ _ 0 _ _ _\n\n');
    const documents = await read(file(unparsed, zero));
    const { head } = mentionsOf(documents[0])[2];
    expect([chains(documents), nodeId(head), head.deps]).toEqual([[['The old cat', 'It', '∅']], '0.1', '1:dep']);
    expect(await warningsOn(file(unparsed, zero))).toEqual([]);
  });
});
