import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Sampler } from '../../src/align/statistical/sample.ts';
import { rejoiner } from '../../src/align/statistical/whole-tokens.ts';
import { editsOf, placeOf } from '../../src/corpus/edits.ts';
import { readText } from '../../src/corpus/single-text.ts';
import { lineSentences } from '../../src/formats/segments/plain/line-sentences.ts';
import { collect } from '../../src/support/collections.ts';
import { GivenText } from '../../src/text/given-text.ts';
import { segmentLine } from '../../src/text/spacing.ts';
import { splitTokens } from '../../src/text/tokens.ts';
import { scratch } from '../support/run.ts';

const split = (line, language) =>
  splitTokens(line, { language })
    .map(({ form, words }) => words?.join('+') ?? form)
    .join(' ');
const documentOf = async (line, sourceLang) => (await collect(readText(scratch('line.txt', line), { sourceLang })))[0];

test.each([
  ['es', '¡Suéltenlo! Quería verlo y dárselo al niño', '¡ Suelten+lo ! Quería ver+lo y dar+se+lo a+el niño'],
  ['es', 'Dámelo, envíala, hazlo, oírla, diciéndole', 'Da+me+lo , envía+la , haz+lo , oír+la , diciendo+le'],
  ['es', 'Carlos parte del escándalo de Al Gore por suerte', 'Carlos parte de+el escándalo de Al Gore por suerte'],
  ['pt', 'Dar-lhe-ei a chave. O irmão deu-lha', 'Darei+lhe a chave . O irmão deu+lhe+a'],
  ['pt', 'Quero vê-la na casa dele, fá-lo-ia', 'Quero vê+la em+a casa de+ele , faria+lo'],
  ['pt', 'Ele nos viu nos campos do guarda-chuva', 'Ele nos viu em+os campos de+o guarda-chuva'],
  [
    'it',
    "Prendilo e dammi l'acqua dell'orto per portargliela",
    "Prendi+lo e da+mi l' acqua di+l' orto per portar+glie+la",
  ],
  ['it', 'Carlo parla dei diversi esperti', 'Carlo parla di+i diversi esperti'],
  ['fr', 'Il a des amis au nord des Alpes', 'Il a des amis à+le nord de+les Alpes'],
  ['de', 'Im Haus geht sie zur Tür', 'In+dem Haus geht sie zu+der Tür'],
  ['de', 'Sie kopierte <a href="/es">es</a> auf de.example.com/es.', 'Sie kopierte es auf de.example.com/es .'],
  ['en', 'Press <Ctrl> if a < b, <x1>it</x1> says', 'Press < Ctrl > if a < b , it says'],
  ['en', '&quot;It&#39;s {0} of {{name}}&quot;&nbsp;%s', '&quot; It &#39;s {0} of {{name}} &quot; %s'],
])('%s: %s', (language, line, words) => expect(split(line, language)).toBe(words));

test('any line comes back from its sentences', () => {
  const piece = fc.constantFrom(...'<b> </b> &amp; &nbsp; del Verlo dámelo . ¿ a | \\s {0} <'.split(' '), ' ', '\t');
  fc.assert(
    fc.property(fc.array(piece, { size: 'medium' }), (pieces) => {
      const text = `${pieces.join('')}x`;
      const sentences = lineSentences({ text, number: 1 }, splitTokens(text, { language: 'es' }), {}, 0, 0);
      expect(segmentLine(sentences)).toBe(text);
    }),
  );
});

test('a word inside markup has its own place', async () => {
  const document = await documentOf('Gut. <b class="Es">Es</b> ist hell.', 'de');
  expect(placeOf(document, document.sentences[1].words[0])).toEqual({ line: 1, start: 19, end: 21 });
  const given = new GivenText('Gut. <b class="Es">Es</b> ist hell.').place(document);
  expect(given.get(document.sentences[1].words[0])).toEqual({ start: 19, end: 21 });
});

test.each([
  ['es', 'pintarlo', 'la', 'pintarla'],
  ['es', 'Dámelo', 'la', 'Dámela'],
  ['es', 'del', 'la', 'de la'],
  ['de', 'Zum', 'der', 'Zur'],
  ['pt', 'ao', 'a', 'à'],
  ['pt', 'dele', 'ela', 'dela'],
  ['pt', 'deu-lha', 'o', 'deu-lho'],
  ['pt', 'vê-lo-ei', 'la', 'vê-la-ei'],
])('%s: the last word of "%s" as "%s" gives "%s"', async (language, text, form, to) => {
  const document = await documentOf(text, language);
  const forms = new Map([[document.sentences[0].words.at(-1), form]]);
  expect(editsOf(document, forms)).toEqual([{ line: 1, start: 0, text, to }]);
});

test('an aligner that learned whole tokens meets them again', () => {
  const knowing = (line) => {
    const sampler = new Sampler();
    sampler.add({ source: line.split(' '), target: ['x'] });
    return rejoiner(sampler.finish().source, 'fr');
  };
  const words = 'De les amis à le nord'.split(' ');
  expect(knowing('des amis au sud')(words)).toEqual({
    words: ['Des', 'amis', 'au', 'nord'],
    positions: [[0, 1], [2], [3, 4], [5]],
  });
  expect(knowing('des amis de les gens')(words).words).toEqual(words);
});
