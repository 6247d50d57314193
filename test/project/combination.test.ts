import { describe, expect, it } from 'vitest';
import { projectPair } from '../../src/project/projection.ts';
import { chainsIn, documentOf, pairOf } from './notation.ts';

const SAME_ORDER = '0-0 1-1 2-2 3-3 4-4 5-5';
const GERMAN = 'Anna sagt sie mag ihren Hund';

describe('several sources', () => {
  const target = documentOf('de', GERMAN);
  const english = pairOf(documentOf('en', '[a Anna] says [a she] likes her dog'), target, SAME_ORDER);
  const french = pairOf(documentOf('fr', '[a Anna] dit elle aime [a son] chien'), target, SAME_ORDER);
  const dutch = pairOf(documentOf('nl', '[a Anna] zegt [a ze] mag haar hond'), target, SAME_ORDER);

  it('join in one entity by union', () => {
    expect(chainsIn(projectPair(english, { also: [french] }).target)).toEqual([['Anna', 'sie', 'ihren']]);
  });

  it('keep what most of them give by vote', () => {
    const { target, outcomes } = projectPair(english, { also: [french, dutch], combine: 'vote' });
    expect(chainsIn(target)).toEqual([['Anna', 'sie']]);
    expect(outcomes.filter(({ reason }) => reason === 'outvoted').map(({ mention }) => mention.head.form)).toEqual([
      'son',
    ]);
  });

  it('give more confidence to what they agree on', () => {
    const [anna, she] = projectPair(english, { also: [french] }).outcomes;
    const [annaAlone, sheAlone] = projectPair(english).outcomes;
    expect(anna.confidence).toBeGreaterThan(annaAlone.confidence);
    expect(she.confidence).toBeLessThan(sheAlone.confidence);
  });
});

describe('a target with annotation', () => {
  const annotated = documentOf('de', '[x Anna] sagt sie mag [y [x ihren] Hund]');
  annotated.entities[0].id = 'anna';
  const pair = pairOf(documentOf('en', '[a Anna] says [a she] likes her dog'), annotated, SAME_ORDER);

  it('is projected onto as if it had none', () => {
    expect(chainsIn(projectPair(pair).target)).toEqual([['Anna', 'sie']]);
  });

  it.each(['refined', 'paper'])('keeps its mentions and ids in a merge by the %s method', (method) => {
    const { target } = projectPair(pair, { method, keepExisting: true });
    expect(chainsIn(target)).toEqual([['Anna', 'sie', 'ihren'], ['ihren Hund']]);
    expect(target.entities[0].id).toBe('anna');
  });
});
