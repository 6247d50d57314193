import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { nearestAgreeing } from '../../bench/resolve/baseline.ts';
import { outcomesOf } from '../../bench/resolve/gold.ts';
import { mentionsOf, mentionText } from '../../src/document/coreference.ts';
import type { Document } from '../../src/document/model.ts';
import { unparsedSentence } from '../../src/document/sentence.ts';
import { readCorpus } from '../../src/formats/corpora/corpus.ts';
import { nonReferentialIts, resolvePronouns, resolveWith } from '../../src/resolve/rules/resolver.ts';
import { collect } from '../../src/support/collections.ts';
import { COREFUD_FILES, data, noData } from '../support/environment.ts';

function documentOf(lines: string[]): Document {
  const sentences = lines.map((line, index) =>
    unparsedSentence(
      { index, id: `s${index}`, line: index + 1 },
      line
        .split(' ')
        .filter(Boolean)
        .map((form) => ({ form })),
    ),
  );
  return { id: '', index: 0, file: 'test', sentences, entities: [] };
}

/** Each linked pronoun with the noun phrase that it leads to. */
function links(text: string) {
  const pronouns = mentionsOf(resolvePronouns(documentOf(text.split(' | ')))).filter(({ antecedents }) => antecedents);
  return pronouns
    .sort((a, b) => a.head.sentence - b.head.sentence || a.head.ord - b.head.ord)
    .map((pronoun) => {
      let noun = pronoun;
      while (noun.antecedents) noun = noun.antecedents[0];
      return `${pronoun.head.form}=${mentionText(noun)}`;
    })
    .join(', ');
}

const chains = (text: string) =>
  resolvePronouns(documentOf(text.split(' | '))).entities.map(({ mentions }) => mentions.map(mentionText));

describe('resolvePronouns', () => {
  it.each([
    ['number', 'The farmers bought a tractor . | It was red . | They were proud .', 'It=a tractor, They=The farmers'],
    ['first names', 'Peter met Susan . | She smiled and he waved .', 'She=Susan, he=Peter'],
    ['titles', 'Mrs Okoro thanked Mr Okoro . | He bowed .', 'He=Mr Okoro'],
    ['animacy', 'The teacher opened the window . | It creaked .', 'It=the window'],
    ['organisations', 'The committee rejected the plan . | They want a cheaper one .', 'They=The committee'],
    ['coordination', 'Anna and Tom live in a village . | They keep bees .', 'They=Anna and Tom'],
    ['reflexives', 'John said that Bill hurt himself .', 'himself=Bill'],
    ['binding', 'John said that Bill hurt him .', 'him=John'],
    ['parallel roles', 'Mary phoned Susan . | She invited her .', 'She=Mary, her=Susan'],
    ['chains', 'The castle is old . | It stands on a hill . | Its walls are thick .', 'It=The castle, Its=The castle'],
    ['cataphora', 'In her speech , the queen praised the nurses .', 'her=the queen'],
    ['quotations', 'Tom met Bill . | Tom said , " He is a liar . "', 'He=Bill'],
    ['unsplit clitics', 'I bought a lamp . | It’s broken .', 'It’s=a lamp'],
    ['empty lines', 'I bought a lamp . |  |  |  |  | It is broken .', 'It=a lamp'],
    ['unknown words', 'Mr Čapek wrote 3½ 🙂 books . | He was tired .', 'He=Mr Čapek'],
    ['no agreeing noun', 'The road was wet . | She ran .', ''],
    ['pleonastic "it"', 'I bought a lamp . | It is hard to read in the dark .', ''],
  ])('heeds %s', (_, text, expected) => expect(links(text)).toBe(expected));

  it('joins repeated names, and keeps a family apart', () => {
    expect(chains('Angela Brandt spoke . | Brandt left . | Mr Brandt stayed . | Ms Brandt returned .')).toEqual([
      ['Angela Brandt', 'Brandt', 'Ms Brandt'],
    ]);
  });

  it('infers heads, and leaves its input alone', () => {
    const document = documentOf(['The old roof of the barn leaks .', 'It needs new tiles .']);
    const before = structuredClone(document);
    const resolved = resolvePronouns(document);
    expect(resolved.entities[0].mentions[0]).toMatchObject({ head: { form: 'roof' }, headOrigin: 'inferred' });
    expect(resolved.sentences).toBe(document.sentences);
    expect(document).toEqual(before);
  });

  it('gives distinct, nested mentions and antecedents without cycles for any words', () => {
    const words =
      `he her his it its they them himself it's Ann Ann's Mr Lee the a dog dogs mayor of and , 's ' " said is
      saw who that to old - 3 constructor __proto__ cannot 日本 U.S. many`.split(/\s+/);
    const line = fc.array(fc.constantFrom(...words), { maxLength: 25, size: 'max' }).map((forms) => forms.join(' '));
    const check = (lines: string[]) => {
      const { entities } = resolvePronouns(documentOf(lines));
      const spans = entities.flatMap(({ mentions }) => mentions).map(({ nodes }) => nodes);
      for (const [position, a] of spans.entries()) {
        for (const b of spans.slice(0, position)) {
          const shared = a.filter((node) => b.includes(node)).length;
          expect(shared === 0 || (shared === Math.min(a.length, b.length) && a.length !== b.length)).toBe(true);
        }
      }
      for (const { mentions } of entities) {
        for (const mention of mentions) {
          expect(mention.nodes).toContain(mention.head);
          const path = [mention];
          for (const step of path) if (path.length <= mentions.length) path.push(...(step.antecedents ?? []));
          expect(new Set(path).size).toBe(path.length);
          expect(mentions).toEqual(expect.arrayContaining(path));
        }
      }
    };
    fc.assert(fc.property(fc.array(line, { minLength: 1, maxLength: 4 }), check), { numRuns: 200 });
  });
});

describe('nonReferentialIts', () => {
  it.each([
    ['It is raining .', 'pleonastic'],
    ["It 's important to rest .", 'pleonastic'],
    ['It seems that nobody came .', 'pleonastic'],
    ['It is said that wolves live here .', 'pleonastic'],
    ['It was Ann who called .', 'pleonastic'],
    ['It took three days to cross the hills .', 'pleonastic'],
    ['Is it possible to pay later ?', 'pleonastic'],
    ['The fog made it hard to drive .', 'pleonastic'],
    ['It was late .', 'pleonastic'],
    ['I doubt it .', 'clausal'],
    ['It means that we lost .', 'clausal'],
    ['It is ready to use .', undefined],
    ['It is a tool that cuts glass .', undefined],
    ['It was sold to a museum .', undefined],
    ['She painted it blue .', undefined],
  ])('judges "%s"', (line, use) => {
    expect([...nonReferentialIts(documentOf([line]).sentences[0]).values()]).toEqual(use ? [use] : []);
  });
});

describe.skipIf(noData)('on English CorefUD', () => {
  it('links 65% of the anaphoric pronouns to the right noun, and beats the nearest agreeing noun', async () => {
    const files = COREFUD_FILES.filter((file) => file.startsWith('en_'));
    const documents = (await Promise.all(files.map((file) => collect(readCorpus(data(`corefud/${file}`)))))).flat();
    const accuracy = (system: (document: Document) => Document) => {
      const outcomes = documents.flatMap((gold) => outcomesOf(gold, system(gold)));
      return outcomes.filter(Boolean).length / outcomes.length;
    };
    const resolved = accuracy(resolvePronouns);
    expect(resolved).toBeGreaterThan(0.65);
    expect(resolved).toBeGreaterThan(accuracy((document) => resolveWith(document, nearestAgreeing)));
  }, 60_000);
});
