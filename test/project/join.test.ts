import { describe, expect, it } from 'vitest';
import { confidenceOf } from '../../src/document/confidence.ts';
import { compareMentions, mentionsOf } from '../../src/document/coreference.ts';
import { headOf } from '../../src/languages/heads.ts';
import { projectPair } from '../../src/project/projection.ts';
import { traceToSources } from '../../src/project/trace.ts';
import { chainsIn, documentOf, identityPair, pairOf } from './notation.ts';

const NOUN_CLAUSE = (noun: string, entity: string, verb: string) =>
  `${entity ? `[${entity} ` : ''}${noun}${entity ? ']' : ''} ${verb}/VERB/0/root`;
const name = (form: string, entity = '') => NOUN_CLAUSE(`${form}/PROPN/2/nsubj`, entity, 'x');
const pronoun = (form: string, entity = '') => NOUN_CLAUSE(`${form}/PRON/2/nsubj/Person=3|PronType=Prs`, entity, 'y');

/** As a resolver would give it. `antecedents` maps a mention's sentence to the probability of each earlier one's. */
function resolved(document, antecedents: Record<number, Record<number, number>>) {
  for (const sentence of document.sentences) sentence.syntax = 'predicted';
  for (const mention of mentionsOf(document)) mention.headOrigin = 'inferred';
  const bySentence = new Map();
  for (const mention of mentionsOf(document).sort(compareMentions)) {
    const { sentence, ord, emptyOrd } = mention.head;
    bySentence.set(sentence, {
      mention,
      confidence: 0.98,
      spans: emptyOrd ? [] : [{ first: ord, last: ord, probability: 0.99 }],
      antecedents: Object.entries(antecedents[sentence] ?? {}).map(([other, probability]) => ({
        candidate: bySentence.get(Number(other)),
        probability,
      })),
    });
  }
  const candidates = new Map([...bySentence.values()].map((one) => [one.mention.head, one]));
  const entities = document.entities.filter(({ mentions }) => mentions.length > 1);
  return { ...document, entities, resolution: { resolver: 'learned', candidates } };
}

function project(source, resolvedTarget, ...alignment: string[]) {
  const sentences = resolvedTarget.sentences.map((sentence) => ({ ...sentence, nodes: sentence.words }));
  const target = { ...resolvedTarget, sentences, entities: [] };
  const pair = alignment.length > 0 ? pairOf(source, target, ...alignment) : identityPair(source, target);
  const projection = projectPair(pair, { resolvedTarget });
  traceToSources(projection);
  const notes = mentionsOf(projection.target).map(({ fields }) => fields.other.replace(/^confidence:[\d.]+,/, ''));
  return { ...projection, chains: chainsIn(projection.target), notes };
}

describe('where the source says that "it" is Rome, and German "sie" can only be Seine', () => {
  const english = () =>
    documentOf('en', name('Seine', 'a'), name('Seine', 'a'), name('Rome', 'b'), name('Rome', 'b'), pronoun('it', 'b'));
  const german = () =>
    resolved(
      documentOf('de', name('Seine', 'a'), name('Seine', 'a'), name('Rom', 'b'), name('Rom', 'b'), pronoun('sie', 'a')),
      { 1: { 0: 0.99 }, 3: { 2: 0.99 }, 4: { 1: 0.98 } },
    );

  it('the target settles what the source’s resolver doubted', () => {
    const source = resolved(english(), { 1: { 0: 0.99 }, 3: { 2: 0.99 }, 4: { 3: 0.5, 1: 0.45 } });
    const { chains, outcomes, notes, pairs } = project(source, german());
    expect(chains).toEqual([
      ['Seine', 'Seine', 'sie'],
      ['Rom', 'Rom'],
    ]);
    expect(outcomes.find(({ mention }) => mention.head.form === 'it').side).toBe('target');
    expect(chainsIn(pairs[0].source)).toEqual([
      ['Seine', 'Seine', 'it'],
      ['Rome', 'Rome'],
    ]);
    expect(chainsIn(source)[1]).toContain('it');
    expect(notes.slice(1, 3)).toEqual(['source:d1.e1,side:both', 'source:d1.e1,side:target']);
  });

  it('a given link is never overruled, but is trusted less', () => {
    const { chains, outcomes } = project(english(), german());
    expect(chains).toEqual([
      ['Seine', 'Seine'],
      ['Rom', 'Rom', 'sie'],
    ]);
    expect(outcomes.at(-1).side).toBe('source');
    const agreeing = documentOf(
      'de',
      name('Seine', 'a'),
      name('Seine', 'a'),
      name('Rom', 'b'),
      name('Rom', 'b'),
      pronoun('sie', 'b'),
    );
    const confirmed = project(english(), resolved(agreeing, { 1: { 0: 0.99 }, 3: { 2: 0.99 }, 4: { 3: 0.98 } }));
    expect(confirmed.outcomes.at(-1).confidence).toBeGreaterThan(outcomes.at(-1).confidence);
  });
});

describe('a mention that only the target’s resolver finds', () => {
  const english = () => documentOf('en', name('Anna', 'a'), pronoun('she', 'a'), name('someone'));
  const german = () =>
    resolved(documentOf('de', name('Anna', 'a'), pronoun('sie', 'a'), name('Anna', 'a')), {
      1: { 0: 0.99 },
      2: { 0: 0.99 },
    });

  it('is added to a resolved source’s entity', () => {
    const { chains, added, notes } = project(resolved(english(), { 1: { 0: 0.99 } }), german());
    expect(chains).toEqual([['Anna', 'sie', 'Anna']]);
    expect(added).toHaveLength(1);
    expect(notes[2]).toBe('source:d1.e1,side:target');
  });

  it('is not added to a given one', () => {
    expect(project(english(), german()).chains).toEqual([['Anna', 'sie']]);
  });
});

it('keeps a repeated name that the target’s resolver takes for a new one', () => {
  const english = resolved(documentOf('en', name('Brook', 'a'), name('Brook', 'a')), { 1: { 0: 0.6 } });
  const czech = resolved(documentOf('cs', name('Brook', 'a'), name('Brook', 'b')), {});
  expect(project(english, czech).chains).toEqual([['Brook', 'Brook']]);
});

/** A resolver that is sure of the bracketed mentions, their spans and their links. */
function surelyResolved(document, scheme = 'gum') {
  const candidates = new Map();
  for (const sentence of document.sentences) sentence.syntax = 'predicted';
  for (const { mentions } of document.entities) {
    let last = null;
    for (const mention of mentions.sort(compareMentions)) {
      const { nodes } = mention;
      const head = headOf(document.sentences[mention.head.sentence], nodes, undefined);
      Object.assign(mention, { head, headOrigin: 'inferred' });
      const spans = [{ first: nodes[0].ord, last: nodes.at(-1).ord, probability: 0.95 }];
      last = { mention, confidence: 0.98, spans, antecedents: last ? [{ candidate: last, probability: 0.97 }] : [] };
      candidates.set(head, last);
    }
  }
  const entities = document.entities.filter(({ mentions }) => mentions.length > 1);
  return { ...document, entities, resolution: { resolver: 'learned', candidates, scheme } };
}

describe('what the English has no mention for', () => {
  const english = () => surelyResolved(documentOf('en', '[a people/NOUN/0/root singing/VERB/1/acl]'));

  it.each([
    ['es', 'ancora', 'gente', 'que', 'canta'],
    ['ru', 'gum', 'люди', 'которые', 'поют'],
  ])('stays in %s: a relative pronoun and its noun', (language, scheme, noun, relative, verb) => {
    const line = `[a ${noun}/NOUN/0/root [a ${relative}/PRON/3/nsubj/PronType=Rel] ${verb}/VERB/1/acl:relcl]`;
    const { chains, target } = project(english(), surelyResolved(documentOf(language, line), scheme), '0-0 1-2');
    expect(chains).toEqual([[`${noun} ${relative} ${verb}`, relative]]);
    if (language === 'es') expect(Math.min(...mentionsOf(target).map(confidenceOf))).toBeGreaterThan(0.8);
  });
});

it('follows the target’s scheme on a name inside its description', () => {
  const english = surelyResolved(
    documentOf('en', '[a mayor/NOUN/4/nsubj] ,/PUNCT/3/punct [a Rosa/PROPN/1/appos] came/VERB/0/root'),
  );
  const spanish = documentOf(
    'es',
    '[a alcaldesa/NOUN/4/nsubj ,/PUNCT/3/punct [a Rosa/PROPN/1/appos]] vino/VERB/0/root',
  );
  expect(project(english, surelyResolved(spanish, 'ancora')).chains).toEqual([['alcaldesa , Rosa', 'Rosa']]);
});

it('keeps a title and its name whole where only the English has a comma', () => {
  const english = surelyResolved(
    documentOf(
      'en',
      '[a mayor/NOUN/4/nsubj] ,/PUNCT/3/punct [a Rosa/PROPN/1/appos] came/VERB/0/root',
      pronoun('she', 'a'),
    ),
  );
  const russian = surelyResolved(
    documentOf('ru', '[a мэр/NOUN/3/nsubj [b Роза/PROPN/1/appos]] пришла/VERB/0/root', pronoun('она', 'a')),
  );
  expect(project(english, russian, '0-0 2-1 3-2', '0-0 1-1').chains).toEqual([['мэр Роза', 'она']]);
});

it('makes no mention of the adjective that translates a name', () => {
  const english = surelyResolved(
    documentOf('en', name('Poland', 'a'), name('Poland', 'a'), '[a Poland/PROPN/2/compound] policy/NOUN/0/root'),
  );
  const russian = surelyResolved(
    documentOf('ru', name('Польша', 'a'), name('Польша', 'a'), 'польская/ADJ/2/amod политика/NOUN/0/root'),
  );
  expect(project(english, russian).chains).toEqual([['Польша', 'Польша']]);
});

it('has an English pronoun settle a zero that the target’s resolver doubted', () => {
  const english = resolved(documentOf('en', name('Anna', 'a'), name('Peter', 'b'), pronoun('she', 'a')), {
    2: { 0: 0.99 },
  });
  const spanish = resolved(
    documentOf('es', name('Anna', 'a'), name('Peter', 'b'), '[b ∅/PRON/1/nsubj] Llegó/VERB/0/root'),
    { 2: { 1: 0.6, 0: 0.35 } },
  );
  const { chains, target } = project(english, spanish, '0-0 1-1', '0-0 1-1', '1-0');
  expect(chains).toEqual([['Anna', '∅']]);
  expect(target.sentences[2].nodes.map(({ deps }) => deps)).toEqual(['1:nsubj', '_']);
});

it('does not take a relative pronoun for the "he" that is aligned with it', () => {
  const he = 'he/PRON/3/nsubj/Person=3|PronType=Prs';
  const english = surelyResolved(
    documentOf('en', name('Ivan', 'a'), `apology/NOUN/0/root [a ${he}] demanded/VERB/1/acl:relcl`),
  );
  const clause = '[b desculpa/NOUN/0/root [b que/PRON/3/obj/PronType=Rel] exigiu/VERB/1/acl:relcl]';
  const { chains } = project(english, surelyResolved(documentOf('pt', name('Ivan', 'a'), clause)));
  expect(chains).toContainEqual(['desculpa que exigiu', 'que']);
});
