import { scratch } from '../support/run.ts';

/** English noun, Czech nominative, Czech pronoun in the accusative. */
const NOUNS = [
  ['cow', 'kráva', 'ji'],
  ['book', 'kniha', 'ji'],
  ['school', 'škola', 'ji'],
  ['castle', 'hrad', 'ho'],
  ['train', 'vlak', 'ho'],
  ['bridge', 'most', 'ho'],
  ['house', 'dům', 'ho'],
];
const PLACES = [
  ['here', 'tady'],
  ['there', 'tam'],
  ['outside', 'venku'],
];

/** Documents of two sentences, in which "it" is more often "ho" than "ji". */
const PAIRS = NOUNS.flatMap(([noun, czech, pronoun]) =>
  PLACES.flatMap(([place, czechPlace]) => [
    [`The ${noun} is ${place}.`, `${czech[0].toUpperCase()}${czech.slice(1)} je ${czechPlace}.`, '1-0 2-1 3-2 4-3'],
    ['Now Peter sees it.', `Teď Petr vidí ${pronoun}.`, '0-0 1-1 2-2 3-3 4-4'],
    ['', '', ''],
  ]),
);

export function toyCorpus() {
  const [source, target, alignment] = ['toy.en', 'toy.cs', 'toy.align'].map((name, side) =>
    scratch(name, PAIRS.map((pair) => `${pair[side]}\n`).join('')),
  );
  return {
    source,
    target,
    options: { alignment, sourceLang: 'en', targetLang: 'cs', blankLines: 'documents' as const },
  };
}
