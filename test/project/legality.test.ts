import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mentionsOf } from '../../src/document/coreference.ts';
import { isPlaced } from '../../src/project/outcome.ts';
import { projectPair } from '../../src/project/projection.ts';
import { relationBetween } from '../../src/project/span-relation.ts';
import { documentOf, pairOf } from './notation.ts';

const word = fc.constantFrom('the', 'dog', 'he', 'her', 'of', ',', 'Anna', 'saw', 'which');
const { phrase } = fc.letrec((tie) => ({
  phrase: fc
    .array(fc.oneof({ maxDepth: 3 }, word, tie('mention')), { minLength: 1, maxLength: 4 })
    .map((parts) => parts.join(' ')),
  mention: fc.tuple(fc.constantFrom('a', 'b', 'c'), tie('phrase')).map(([name, inner]) => `[${name} ${inner}]`),
}));
const translation = fc.array(fc.constantFrom('der', 'Hund', 'er', 'ihr', 'von', ',', 'Anna', 'sah', 'im'), {
  minLength: 1,
  maxLength: 12,
});
const links = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 20 });

it.each(['refined', 'paper'])(
  'gives legal annotation and a reason for each mention by %s, whatever the alignment',
  (method) => {
    fc.assert(
      fc.property(fc.array(fc.tuple(phrase, links), { minLength: 1, maxLength: 2 }), translation, (sources, words) => {
        const german = documentOf('de', words.join(' '));
        const [first, ...also] = sources.map(([english, drawn]) => {
          const source = documentOf('en', english);
          const length = source.sentences[0].words.length;
          return pairOf(source, german, drawn.map(([i, j]) => `${i % length}-${j % words.length}`).join(' '));
        });
        const { target, outcomes } = projectPair(first, { method, also });

        const mentions = mentionsOf(target);
        expect(outcomes).toHaveLength([first, ...also].flatMap(({ source }) => mentionsOf(source)).length);
        expect(new Set(outcomes.filter(isPlaced).flatMap(({ counterparts }) => counterparts))).toEqual(
          new Set(mentions),
        );
        for (const [position, mention] of mentions.entries()) {
          expect(mention.nodes).toContain(mention.head);
          for (const other of mentions.slice(0, position)) {
            expect(['inside', 'around', 'apart']).toContain(relationBetween(mention.nodes, other.nodes));
          }
        }
      }),
    );
  },
);

it('keeps the head inside a name that the translation puts after a noun of its own', () => {
  const english = documentOf('en', 'at/ADP/3/case [a Burmah/PROPN/3/compound Oil/PROPN/0/root]');
  const czech = documentOf('cs', 'firmy/NOUN/0/root Burmah/PROPN/1/appos Oil/PROPN/2/flat');
  const [{ nodes, head }] = mentionsOf(projectPair(pairOf(english, czech, '0-0 1-1 2-2')).target);
  expect([nodes.map(({ form }) => form), head.form]).toEqual([['Burmah', 'Oil'], 'Burmah']);
});
