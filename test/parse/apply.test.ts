import { expect, it } from 'vitest';
import { unparsedSentence } from '../../src/document/sentence.ts';
import { writeCorpus } from '../../src/formats/corpora/corpus.ts';
import { applyParse } from '../../src/parse/apply.ts';
import { legalTree } from '../../src/parse/legal-tree.ts';
import { lemmatizerOf } from '../../src/parse/lemmas.ts';
import { COLUMNS, RELATIONS, UPOS } from '../../src/parse/tag-set.ts';
import { seededRandom } from '../../src/support/random.ts';
import { noPython } from '../support/environment.ts';
import { validatorErrors } from '../support/judges.ts';
import { scratch } from '../support/run.ts';

it.skipIf(noPython)('makes any tree pass level 3 of the UD validator', async () => {
  const random = seededRandom(1);
  const pick = (values) => values[random(values.length)];
  const relations = [...RELATIONS.filter((name) => name !== 'root'), ...'punct punct punct nsubj obj fixed'.split(' ')];
  const sentences = Array.from({ length: 600 }, (_, index) => {
    const length = 1 + random(14);
    const order = Array.from({ length }, (_, at) => [random(1000), at + 1])
      .sort(([a], [b]) => a - b)
      .map(([, ord]) => ord);
    const parsed = order.map((_, at) => {
      const rank = order.indexOf(at + 1);
      const deprel = rank === 0 ? 'root' : pick(relations);
      const tags = COLUMNS.map(({ values }) => Float32Array.from(values, () => random(12) / 100));
      const upos = deprel === 'punct' && random(4) > 0 ? 'PUNCT' : pick(UPOS);
      return { upos, feats: '_', parent: rank === 0 ? 0 : order[random(rank)], deprel, tags };
    });
    const sentence = unparsedSentence(
      { index, id: `s${index}`, line: 1 },
      order.map(() => ({ form: 'a' })),
    );
    applyParse(sentence, parsed);
    return sentence;
  });
  const file = scratch('random.conllu');
  await writeCorpus(file, [{ id: 'random', index: 0, file, sentences, entities: [] }]);
  expect(validatorErrors(file, 3)).toBe('');
});

it('leaves a legal tree as it is', () => {
  const words = ['ADP 3 case', 'DET 3 det', 'NOUN 5 obl', 'PUNCT 3 punct', 'VERB 0 root', 'PUNCT 5 punct'].map(
    (row) => {
      const [upos, parent, deprel] = row.split(' ');
      return { form: 'a', feats: '_', upos, parent: Number(parent), deprel };
    },
  );
  expect(legalTree(words)).toEqual(words);
});

it.each([
  ['cs', 'nekupovali VERB Number=Plur|Tense=Past|VerbForm=Part', 'kupovat'],
  ['de', 'Leuchttürme NOUN Gender=Masc|Number=Plur', 'Leuchtturm'],
  ['de', 'aufgeräumt VERB VerbForm=Part', 'aufräumen'],
  ['en', 'Went VERB Tense=Past|VerbForm=Fin', 'go'],
  ['es', 'pintaban VERB Number=Plur|Tense=Imp', 'pintar'],
  ['fr', 'Marie PROPN _', 'Marie'],
  ['ru', 'лампами NOUN Case=Ins|Gender=Fem|Number=Plur', 'лампа'],
])('finds the lemma in %s of %s', (language, word, lemma) => {
  const [form, upos, feats] = word.split(' ');
  expect(lemmatizerOf(language).lemmaOf({ form, upos, feats })).toBe(lemma);
});

it('gives no lemmas in a language without a table', () => {
  expect([lemmatizerOf('fi'), lemmatizerOf(undefined), lemmatizerOf('../heads')]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
