import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { entitiesFrom } from '../../src/document/coreference.ts';
import { createNode, nodeId } from '../../src/document/node.ts';
import { unparsedSentence } from '../../src/document/sentence.ts';
import { AntecedeError } from '../../src/support/errors.ts';
import { anew, read, SAMPLE, written } from './conllu-sample.ts';

const NODES = 8;

/** Six words, with an empty node before the first and another after the third. */
function sentenceAt(index) {
  const sentence = unparsedSentence({ index, id: `s${index}`, line: 1 }, new Array(6).fill({ form: 'w' }));
  const empty = (ord) => createNode({ sentence: index, ord, emptyOrd: 1, deps: '1:dep' });
  const { words } = sentence;
  return { ...sentence, nodes: [empty(0), ...words.slice(0, 3), empty(3), ...words.slice(3)] };
}

/** For each sentence at most one mention, of any nodes and with any head. */
const entity = fc.array(
  fc.option(fc.record({ places: fc.subarray([...new Array(NODES).keys()], { minLength: 1 }), head: fc.nat() })),
  { minLength: 2, maxLength: 2 },
);

const annotation = ({ entities }) =>
  Object.fromEntries(
    entities.map(({ id, mentions }) => [
      id,
      mentions.map(({ nodes, head }) => [head.sentence, nodes.map(nodeId), nodeId(head)]),
    ]),
  );

describe('CoNLL-U', () => {
  it('carries any mentions there and back: nested, crossing, discontinuous or on empty nodes', async () => {
    const survives = async (plans) => {
      const sentences = [sentenceAt(0), sentenceAt(1)];
      const groups = plans.map((plan) => ({
        mentions: plan.flatMap((mention, index) => {
          const nodes = mention?.places.map((place) => sentences[index].nodes[place]);
          return nodes ? [{ nodes, head: nodes[mention.head % nodes.length], headOrigin: 'given' }] : [];
        }),
      }));
      const document = { id: 'd', index: 0, file: '', sentences, entities: entitiesFrom({ index: 0 }, groups) };
      const text = await written([document]);
      const [copy] = await read(text);
      expect(annotation(copy)).toEqual(annotation(document));
      expect(await written([copy])).toBe(text);
    };
    await fc.assert(fc.asyncProperty(fc.array(entity, { maxLength: 6 }), survives), { numRuns: 200 });
  });

  it('gives a result or a located error for a mutated file', async () => {
    const piece = fc.constantFrom(
      '',
      '\t',
      '\n',
      '\n\n',
      '#',
      '(',
      ')',
      '[',
      ']',
      '-',
      '.',
      '|',
      '<',
      '=',
      '0',
      '9',
      '_',
      '(e1',
      'e2)',
    );
    const edit = fc.record({ at: fc.noBias(fc.nat(SAMPLE.length)), cut: fc.nat(3), piece });
    const endings = new Set();
    const isHandled = async (edits) => {
      const text = edits.reduce((text, { at, cut, piece }) => text.slice(0, at) + piece + text.slice(at + cut), SAMPLE);
      const outcome = await read(text).catch((error) => error);
      endings.add(outcome instanceof Error ? 'error' : 'result');
      if (!(outcome instanceof Error)) return void (await written(outcome.map(anew)));
      expect(outcome).toBeInstanceOf(AntecedeError);
      expect(outcome.line).toBeGreaterThan(0);
    };
    await fc.assert(fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), isHandled), { numRuns: 1000 });
    expect(endings.size).toBe(2);
  });
});
