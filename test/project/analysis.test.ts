import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mentionText } from '../../src/document/coreference.ts';
import { analyzeProjection } from '../../src/project/analysis/analysis.ts';
import { projectPair } from '../../src/project/projection.ts';
import { sum } from '../../src/support/collections.ts';
import { documentOf } from '../score/notation.ts';

/** `links` has a Pharaoh line for each sentence. */
async function analysisOf([from, sourceText], [to, goldText], links, method = 'paper') {
  const [source, target] = [await documentOf(sourceText, from), await documentOf(goldText, to)];
  const beads = links.map((line, index) => ({
    source: { start: index, end: index + 1 },
    target: { start: index, end: index + 1 },
    alternatives: [],
    links: [...line.matchAll(/(\d+)-(\d+)/g)].map(([, i, j]) => ({
      source: source.sentences[index].words[i],
      target: target.sentences[index].words[j],
      probability: 1,
    })),
  }));
  return analyzeProjection(projectPair({ source, target, beads }, { method }), target);
}

const charges = ({ errors }) =>
  errors.map(({ mention, type, kind, factor }) => `${mentionText(mention)} (${type}): ${kind}, ${factor}`);

// The sentences are shortened from Novák (2018); their annotation and alignment are model-labelled.
describe("the paper's examples", () => {
  it.each([
    [
      '1: a reflexive that English does not express',
      ['en', 'Exxon will rent part of a tower'],
      ['cs', '[a Exxon ] [a si ] pronajme část budovy'],
      ['0-0 2-2 3-3 6-4'],
      ['si (reflexive-pronoun): missing, alignment'],
    ],
    [
      '2: an argument that English leaves out',
      ['en', 'hard for a salesperson to fight feelings of discouragement'],
      ['cs', 'pro [a prodejce ] těžké zvládnout pocity , které [a je ] odrazují'],
      ['0-2 1-0 3-1 5-3 6-4 8-8'],
      ['je (personal-pronoun): missing, alignment'],
    ],
    [
      '3: a participle that Czech leaves out, with its zero',
      ['cs', 'Řada firem se vzdala této strategie'],
      ['en', '[a A *number of firms ] pulled back from [a ∅8:nsubj ] using/VERB/VerbForm=Ger this strategy'],
      ['0-1 1-3 3-4 4-8 5-9'],
      ['∅ (non-finite-zero): missing, alignment'],
    ],
    [
      '4: an emphatic reflexive',
      ['cs', 'samotní zvonící budou vtaženi do života'],
      ['en', '[a the *ringers ] [a themselves ] will be drawn into life'],
      ['1-1 2-3 3-5 4-6 5-7'],
      ['themselves (reflexive-pronoun): missing, alignment'],
    ],
    [
      '5: Czech adds a noun, which becomes the head of a name',
      ['en', '[a Burmah ] bought a stake\nlater [a Burmah ] announced it'],
      ['cs', '[a *společnost Burmah ] koupila podíl\npozději to [a *společnost Burmah ] oznámila'],
      ['0-1 1-2 3-3', '0-0 1-3 2-4 3-1'],
      // As in the paper: a precision error of matching for the name, and the added noun has no counterpart.
      ['společnost Burmah (nominal-group): missing, alignment', 'Burmah (named-entity): wrong, matching'],
    ],
    [
      '5, the other way: the link stays on the added noun',
      ['cs', '[a *společnost Burmah ] koupila podíl\npozději to [a *společnost Burmah ] oznámila'],
      ['en', '[a Burmah ] bought a stake\nlater [a Burmah ] announced it'],
      ['1-0 2-1 3-3', '0-0 3-1 4-2 1-3'],
      ['Burmah (named-entity): missing, matching'],
    ],
    [
      '7: either antecedent is possible',
      ['en', '[a the *exchange ] ran up [b volume ] , [a its ] [b record ]\nlater [a it ] was more'],
      ['cs', '[a burza ] dosáhla [b objemu ] , [a svého ] [b rekordu ]\npozději [b to ] bylo více'],
      ['1-0 2-1 4-2 6-4 7-5', '0-0 1-1 2-2 3-3'],
      ['to (demonstrative-pronoun): missing, selection', 'to (demonstrative-pronoun): wrong, selection'],
    ],
  ])('%s', async (_, source, gold, links, wanted) => {
    expect(charges(await analysisOf(source, gold, links)).sort()).toEqual(wanted.toSorted());
  });
});

describe('the three factors', () => {
  const words = fc.array(fc.constantFrom('w', '[a w ]', '[b it ]', '[c w ]', '[a he ]'), {
    minLength: 8,
    maxLength: 8,
  });
  const links = fc.array(fc.tuple(fc.nat(7), fc.nat(7)), { maxLength: 12, size: 'max' });

  it('add up to all errors, in every row', async () => {
    const seen = new Set();
    const addsUp = async (source, gold, pairs, method) => {
      const line = [...new Set(pairs.map((pair) => pair.join('-')))].join(' ');
      const { counts, errors } = await analysisOf(['en', source.join(' ')], ['en', gold.join(' ')], [line], method);
      const all = (byFactor) => sum(Object.values(byFactor), Number);
      for (const row of [counts.total, ...Object.values(counts.types), ...Object.values(counts.lengths)]) {
        expect(all(row.errors.missing)).toBe(row.anaphora.key - row.anaphora.recalled);
        expect(all(row.errors.wrong)).toBe(row.anaphora.response - row.anaphora.precise);
      }
      const errorsIn = (row) => all(row.errors.missing) + all(row.errors.wrong);
      expect(errorsIn(counts.total)).toBe(errors.length);
      expect(sum(Object.values(counts.types), errorsIn)).toBe(errors.length);
      for (const { kind, factor } of errors) seen.add(`${kind} ${factor}`);
    };
    await fc.assert(fc.asyncProperty(words, words, links, fc.constantFrom('paper', 'refined'), addsUp));
    expect(seen.size).toBe(5);
  });
});
