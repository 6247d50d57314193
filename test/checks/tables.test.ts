import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Declensions, likeness } from '../../src/checks/name/spelling.ts';
import { Rate } from '../../src/checks/rates.ts';
import { agreementTableOf } from '../../src/languages/agreement-table.ts';
import { languagesWith } from '../../src/languages/folders.ts';
import { GenderPairs } from '../../src/languages/grammar/gender-pairs.ts';
import { pairOf } from '../pronouns/pair.ts';

test('each language with pronouns has all checks, and its pairs are well formed', () => {
  expect(languagesWith('agreement')).toEqual(languagesWith('pronouns'));
  for (const code of languagesWith('agreement')) {
    const { nouns, determiners, adjectives, verbs = '', pronouns } = agreementTableOf(code);
    const pairs = [nouns, determiners, adjectives, verbs, pronouns].join(' ').match(/\S+/g);
    expect(pairs.filter((pair) => !/^[\p{Ll}'.]*\/[\p{Ll}']+(?::[A-Z][a-z]{2})?$/u.test(pair))).toEqual([]);
  }
});

test.each([
  ['ru', 'Ноэль Ноэля Ноэлем', 'Ноэл'],
  ['ru', 'Павел Павла Павлу', 'Пол'],
  ['ru', 'Достоевский Достоевского', 'Достаевский'],
  ['cs', 'Praha Praze Prahou', 'Praga'],
  ['cs', 'Brown Brownovi Brownová', 'Braun'],
  ['pl', 'Marek Marka Markiem', 'Marc'],
  ['de', 'Biden Bidens Biden-Regierung', 'Baiden'],
])('%s: %s are one name, and %s is another', (code, forms, other) => {
  const declensions = new Declensions(agreementTableOf(code));
  const [first, ...rest] = forms.split(' ');
  expect([...rest, other].map((form) => declensions.areOneName(first, form))).toEqual([...rest.map(() => true), false]);
});

test.each([
  ['fr', 'adjectives', 'heureux', 'heureuse'],
  ['fr', 'adjectives', 'premier', 'première'],
  ['es', 'nouns', 'actor', 'actriz'],
  ['it', 'nouns', 'dottore', 'dottoressa'],
  ['de', 'nouns', 'zahnarzt', 'zahnärztin'],
  ['ru', 'verbs', 'пришёл', 'пришла'],
  ['pl', 'verbs', 'zacząłem', 'zaczęłam'],
])('%s %s: %s becomes %s', (code, kind, masculine, feminine) => {
  const pairs = new GenderPairs(agreementTableOf(code)[kind]);
  expect([pairs.shows(masculine, 'masculine'), pairs.shows(feminine, 'masculine')]).toEqual([true, false]);
  expect(pairs.turned(masculine, 'masculine', () => true)).toBe(feminine);
});

test('a form for both sexes shows neither', () => {
  const pairs = new GenderPairs(agreementTableOf('es').nouns);
  expect([pairs.shows('periodista', 'feminine'), pairs.shows('modelo', 'masculine')]).toEqual([false, false]);
});

test("likeness is Levenshtein's, and the same both ways", () => {
  expect(likeness('kitten', 'sitting')).toBeCloseTo(1 - 3 / 7);
  const word = fc.string({ minLength: 1 });
  fc.assert(fc.property(word, word, (a, b) => likeness(a, b) === likeness(b, a) && likeness(a, a) === 1));
});

test('the interval of a rate is the score interval of a Poisson count, and wider for findings in a cluster', () => {
  const text = Array.from({ length: 200 }, () => 'a b c d e').join(' | ');
  const pair = pairOf(text, text, 'de');
  const figures = (step: number) => {
    const rate = new Rate();
    rate.add(
      pair,
      Array.from({ length: 10 }, (_, at) => ({ check: 'name', bead: pair.beads[at * step], conflicts: [] })),
    );
    return rate.figures();
  };
  const { rate, interval } = figures(20);
  expect([rate, interval.low, interval.high].map((value) => value.toFixed(2))).toEqual(['10.00', '5.43', '18.41']);
  expect(figures(1).interval.high).toBeGreaterThan(40);
});
