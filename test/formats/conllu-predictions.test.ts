import { describe, expect, it } from 'vitest';
import { mentionsOf } from '../../src/document/coreference.ts';
import { read, written } from './conllu-sample.ts';

const UNPARSED = [
  '# newdoc id = a',
  '# global.Entity = eid-etype-head-other',
  '# sent_id = s1',
  '# text = Come here',
  '1\tCome\t_\tX\t_\t_\t0\troot\t_\t_',
  '2\there\t_\tX\t_\t_\t1\tdep\t_\tEntity=(e1--1-confidence:0.83)',
  '\n',
].join('\n');

describe('what a model supplied, in CoNLL-U', () => {
  it.each([
    ['as they were read', (document) => document],
    ['anew', (document) => ({ ...document, entities: [...document.entities] })],
  ])('writes and marks a predicted tree, with the entities %s', async (_, change) => {
    const [document] = await read(UNPARSED);
    Object.assign(document.sentences[0].words[0], { upos: 'VERB', feats: 'Mood=Imp' });
    document.sentences[0].syntax = 'predicted';
    const text = await written([change(document)]);
    expect(text).toContain('# text = Come here\n# syntax = predicted\n1\tCome\t_\tVERB\t_\tMood=Imp\t0\troot');
    const [again] = await read(text);
    expect(again.sentences[0].syntax).toBe('predicted');
    expect(await written([change(again)])).toBe(text);

    again.sentences[0].syntax = 'given';
    expect(await written([change(again)])).not.toContain('predicted');
  });

  it('marks a resolved document, and no other, and keeps the confidence of its mentions', async () => {
    const [document] = await read(UNPARSED);
    const resolution = { resolver: 'learned', candidates: new Map() };
    const text = await written([{ ...document, entities: [...document.entities], resolution }]);
    expect(text).toContain('# coreference = predicted (learned)\n');
    const [resolved, given] = await read(text + UNPARSED.replace('id = a', 'id = b'));
    expect([resolved.resolution, given.resolution]).toEqual([resolution, undefined]);
    expect(mentionsOf(resolved)[0].fields).toEqual({ other: 'confidence:0.83' });
    expect(await written([{ ...resolved, entities: [...resolved.entities] }])).toBe(text);
    expect(await written([{ ...resolved, entities: [], resolution: undefined }])).not.toContain('predicted');
  });
});
