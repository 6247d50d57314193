import { describe, expect, it } from 'vitest';
import { compareMentions, mentionsOf } from '../../src/document/coreference.ts';
import { headOf } from '../../src/languages/heads.ts';
import { resolvedUnder } from '../../src/resolve/learned/entities.ts';
import { chainsIn, documentOf } from '../project/notation.ts';

/** The network is sure of the bracketed mentions and their links, but for a `Doubted` head or a `Guessed` link. */
function chainsUnder(scheme: string, document, lemmas = {}, options = {}) {
  for (const word of document.sentences.flatMap(({ words }) => words)) word.lemma = lemmas[word.form] ?? word.form;
  const all = new Map();
  for (const { mentions } of document.entities) {
    for (const [at, mention] of mentions.toSorted(compareMentions).entries()) {
      mention.head = headOf(document.sentences[mention.head.sentence], mention.nodes, undefined);
      const isDoubted = mention.head.feats.includes('Doubted');
      const probability = mention.head.feats.includes('Guessed') ? 0.7 : 0.95;
      const antecedents = at > 0 ? [{ candidate: all.get(mentions[at - 1]), probability }] : [];
      all.set(mention, { mention, confidence: isDoubted ? 0.05 : 0.98, spans: [], antecedents });
    }
  }
  const inOrder = mentionsOf(document).sort(compareMentions);
  const candidates = new Map(inOrder.map((mention) => [mention.head, all.get(mention)]));
  const scored = inOrder.map((mention) => all.get(mention)).filter(({ confidence }) => confidence > 0.1);
  return chainsIn(resolvedUnder(scheme, { ...document, entities: [] }, candidates, scored, options));
}

describe('a relative pronoun that the network missed', () => {
  const german = () =>
    documentOf(
      'de',
      '[a Anna/PROPN/2/nsubj] kennt/VERB/0/root [b Leute/NOUN/2/obj ,/PUNCT/6/punct die/PRON/6/nsubj/PronType=Rel singen/VERB/3/acl]',
    );

  it('is a mention of its noun’s entity, though a German tree says only "acl"', () => {
    expect(chainsUnder('gum', german())).toEqual([['Leute , die singen', 'die']]);
    expect(chainsUnder('parcorfull', german())).toEqual([['Leute', 'die']]);
  });

  it('is none in English, or under the conventions of OntoNotes', () => {
    const english = '[b people/NOUN/0/root who/PRON/3/nsubj/PronType=Rel sing/VERB/1/acl:relcl]';
    expect(chainsUnder('gum', documentOf('en', english))).toEqual([]);
    expect(chainsUnder('ontonotes', german())).toEqual([]);
  });
});

describe('a repeated name', () => {
  it('is found in the genitive, and linked across its cases', () => {
    const russian = documentOf(
      'ru',
      '[a Посол/NOUN/3/nsubj [b Польши/PROPN/1/nmod/Doubted]] уехал/VERB/0/root',
      '[c Польша/PROPN/2/nsubj] ответила/VERB/0/root',
    );
    expect(chainsUnder('gum', russian, { Польши: 'Польша' })).toEqual([['Польши', 'Польша']]);
  });

  it('is not one that only shares its head', () => {
    const german = documentOf(
      'de',
      '[a Universität/PROPN/0/root Wien/PROPN/1/flat]',
      '[b Universität/PROPN/0/root Graz/PROPN/1/flat]',
    );
    expect(chainsUnder('gum', german)).toEqual([]);
  });
});

it('gives a reflexive possessive to the subject, unless an object may control its verb', () => {
  const own = 'svou/DET/5/det/Poss=Yes|PronType=Prs|Reflex=Yes';
  const gives = `[a Jana/PROPN/2/nsubj] dala/VERB/0/root [b Evě/PROPN/2/obl:arg] [b ${own}] knihu/NOUN/2/obj`;
  expect(chainsUnder('gum', documentOf('cs', gives))).toEqual([['Jana', 'svou']]);
  const asks = `[a Jana/PROPN/2/nsubj] nutila/VERB/0/root [b Evu/PROPN/2/obj] [b ${own}] knihu/NOUN/6/obj číst/VERB/2/xcomp`;
  expect(chainsUnder('gum', documentOf('cs', asks))).toEqual([['Evu', 'svou']]);
});

it('marks a name inside its own description only under the conventions of AnCora', () => {
  const mayor = () =>
    documentOf(
      'es',
      '[a alcaldesa/NOUN/3/nsubj [a Rosa/PROPN/1/appos]] llegó/VERB/0/root',
      '[a Ella/PRON/2/nsubj/Person=3|PronType=Prs] habló/VERB/0/root',
    );
  expect(chainsUnder('ancora', mayor())).toEqual([['alcaldesa Rosa', 'Rosa', 'Ella']]);
  expect(chainsUnder('gum', mayor())).toEqual([['alcaldesa Rosa', 'Ella']]);
});

it('takes what someone becomes for a predicate', () => {
  const text = () => documentOf('en', '[a Rosa/PROPN/2/nsubj] became/VERB/0/root [a mayor/NOUN/2/xcomp]');
  expect(chainsUnder('gum', text())).toEqual([]);
  expect(chainsUnder('gum', text(), {}, { predicates: true })).toEqual([['Rosa', 'mayor']]);
});

it.each([
  ['notre/DET/2/det/Poss=Yes|PronType=Prs', 'notre'],
  ['on/PRON/2/nsubj/Person=3|PronType=Ind', 'on'],
])('leaves %s out under the conventions of ParCorFull', (word, form) => {
  const french = () => documentOf('fr', `[a ${word}] x/VERB/0/root`, `[a ${word}] y/VERB/0/root`);
  expect(chainsUnder('gum', french())).toEqual([[form, form]]);
  expect(chainsUnder('parcorfull', french())).toEqual([]);
});

it('keeps a relative pronoun with its noun, where that is a predicate', () => {
  const czech = documentOf(
    'cs',
    '[a Jana/PROPN/3/nsubj] je/AUX/3/cop [a lékařka/NOUN/0/root která/DET/5/nsubj/PronType=Rel zpívá/VERB/3/acl:relcl]',
  );
  expect(chainsUnder('gum', czech)).toEqual([['lékařka která zpívá', 'která']]);
});

it('marks a name once, though the network finds it with and without its article', () => {
  const portuguese = documentOf(
    'pt',
    '[a o/DET/2/det [a Sr./PROPN/4/nsubj Lima/PROPN/2/flat]] chegou/VERB/0/root',
    '[a Ele/PRON/2/nsubj/Person=3|PronType=Prs] falou/VERB/0/root',
  );
  expect(chainsUnder('gum', portuguese)).toEqual([['Sr. Lima', 'Ele']]);
});

it('does not take a son for the father whose name is in his description', () => {
  const russian = documentOf(
    'ru',
    '[a Чарльз/PROPN/2/nsubj] приехал/VERB/0/root',
    '[a сын/NOUN/3/nsubj/Guessed [a Чарльза/PROPN/1/nmod]] уехал/VERB/0/root',
  );
  expect(chainsUnder('gum', russian, { Чарльза: 'Чарльз' })).toEqual([['Чарльз', 'Чарльза']]);
});
