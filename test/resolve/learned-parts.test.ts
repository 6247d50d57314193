import { describe, expect, it } from 'vitest';
import { stories } from '../../scripts/resolver/stories.ts';
import { splitOff } from '../../src/commands/train/comparison.ts';
import { mentionText } from '../../src/document/coreference.ts';
import { wordCount } from '../../src/document/forms.ts';
import type { Head } from '../../src/learn/neural/head-file.ts';
import { COLUMNS } from '../../src/parse/tag-set.ts';
import { droppedPronoun, subjectState, zeroPlace } from '../../src/resolve/learned/clauses.ts';
import { schemeFor, withScheme } from '../../src/resolve/learned/schemes.ts';
import { excerptsOf } from '../../src/resolve/learned/training/excerpts.ts';
import { Tree } from '../../src/resolve/learned/tree.ts';
import { seededRandom } from '../../src/support/random.ts';

/** Each word is `form upos parent relation features`. */
function parseOf(...lines: string[]) {
  const words = lines.map((line) => {
    const [, upos, parent, deprel, feats = '_'] = line.split(' ');
    return {
      upos,
      parent: Number(parent),
      deprel,
      feats,
      tags: COLUMNS.map(({ values }) => new Float32Array(values.length)),
    };
  });
  return { words, tree: new Tree(words) };
}
const PAST = 'Tense=Past|VerbForm=Part|Voice=Act';

describe('a dropped subject, by the tree', () => {
  it('takes its person from the auxiliary and its gender from the participle', () => {
    const parse = parseOf(
      'Včera ADV 3 advmod',
      'jsem AUX 3 aux Number=Sing|Person=1|VerbForm=Fin',
      `přišla VERB 0 root Gender=Fem|Number=Sing|${PAST}`,
    );
    expect([0, 1, 2].map((word) => subjectState(parse, word))).toEqual([undefined, undefined, 'speaker']);
    expect([droppedPronoun(parse, 2).feats, zeroPlace(parse, 2)]).toEqual([
      'Gender=Fem|Number=Sing|Person=1|PronType=Prs',
      1,
    ]);
  });

  it('has no gender from the participle of a perfect, and stands before the clitics', () => {
    const parse = parseOf(
      'La PRON 3 obj PronType=Prs',
      'ha AUX 3 aux Number=Sing|Person=3',
      'vendido VERB 0 root Gender=Masc|Number=Sing|VerbForm=Part',
    );
    expect([droppedPronoun(parse, 2).feats, zeroPlace(parse, 2)]).toEqual(['Number=Sing|Person=3|PronType=Prs', 0]);
  });

  it('is not wanted by a verb that has a subject, shares one, or is impersonal', () => {
    const verb = `Gender=Masc|Number=Sing|${PAST}`;
    const parse = parseOf(
      'Petr PROPN 2 nsubj',
      `vstal VERB 0 root ${verb}`,
      `odešel VERB 2 conj ${verb}`,
      `pršelo VERB 3 advcl Gender=Neut|Number=Sing|${PAST}`,
    );
    expect([1, 2, 3].map((word) => subjectState(parse, word))).toEqual(['stated', 'shared', 'impersonal']);
  });
});

it('a new scheme starts from the biases of another, and takes over its language', () => {
  const schemes = [
    { name: 'gum', row: 0, languages: [] },
    { name: 'ancora', row: 1, languages: ['es', 'ca'] },
  ];
  const weights = new Map([['word.conventions', { shape: [2, 2], values: Float32Array.of(1, 2, 3, 4) }]]);
  const head = withScheme({ schemes, weights } as unknown as Head, 'own', schemes[1], {
    languages: ['es'],
    isDefault: true,
  });
  expect(['es', 'ca', 'de'].map((language) => schemeFor(head, language).name)).toEqual(['own', 'ancora', 'own']);
  expect([...(head.weights.get('word.conventions')?.values.subarray(0, 7) ?? [])]).toEqual([1, 2, 3, 4, 3, 4, 0]);
  expect(() => schemeFor(head, 'es', 'gun')).toThrow(
    expect.objectContaining({ hint: 'give { scheme } one of own, gum, ancora' }),
  );
});

it('excerpts hold no pronoun whose antecedent was cut off', () => {
  const excerpts = excerptsOf(stories('en', 200), 1000, seededRandom(1));
  const openers = excerpts.flatMap(({ entities }) => entities.map(({ mentions }) => mentions.map(mentionText)));
  expect(wordCount(excerpts)).toBeGreaterThan(500);
  expect(openers.filter((texts) => texts.every((text) => /^(she|he|his|him|it)$/i.test(text)))).toEqual([]);
});

it('holds out a tenth of the documents, or the end of a single one', () => {
  const documents = stories('en', 40);
  expect(splitOff(documents).heldOut).toEqual([9, 19, 29, 39].map((at) => documents[at]));
  const long = { ...documents[0], entities: [], sentences: new Array(50).fill(documents[0].sentences[0]) };
  const { kept, heldOut } = splitOff([long]);
  expect([kept[0].sentences.length, heldOut[0].sentences.length]).toEqual([45, 5]);
});
