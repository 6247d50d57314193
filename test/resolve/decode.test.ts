import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { confidenceOf } from '../../src/document/confidence.ts';
import { compareMentions, mentionsOf, mentionText } from '../../src/document/coreference.ts';
import { compareNodes } from '../../src/document/node.ts';
import { unparsedSentence } from '../../src/document/sentence.ts';
import { conlluText } from '../../src/formats/corpora/conllu/writer.ts';
import { Input } from '../../src/pipeline/input.ts';
import { decode } from '../../src/resolve/decode.ts';
import { collect } from '../../src/support/collections.ts';
import { SILENT } from '../../src/support/reporter.ts';

/** Each line is a mention and a sentence. Its links are probabilities by the number of an earlier line. */
function chainsOf(lines: [string, Record<number, number>?][], language = 'en') {
  const sentences = lines.map(([text], index) => {
    const words = text.split(' ').map((form) => ({ form, upos: /^\p{Lu}/u.test(form) ? 'PROPN' : 'PRON' }));
    return unparsedSentence({ index, id: `${index}`, line: index + 1 }, words);
  });
  const candidates = [];
  for (const [at, { words }] of sentences.entries()) {
    const links = Object.entries(lines[at][1] ?? {});
    const antecedents = links.map(([line, probability]) => ({ candidate: candidates[line], probability }));
    candidates.push({ mention: { nodes: words, head: words.at(-1) }, confidence: 1, spans: [], antecedents });
  }
  const { entities } = decode({ index: 0, language, sentences }, candidates, { singletons: true });
  return entities.map(({ mentions }) => mentions.map(mentionText));
}

describe('a link against the whole entity', () => {
  it.each([
    ['Mr. Hartley', 'Mrs. Hartley'],
    ['Anna Hartley', 'Emma Hartley'],
    ['Anna Berg', 'Anna Holm'],
    ['Mr. Hartley', 'she'],
    ['Mrs. Hartley', 'it'],
  ])('keeps %s and %s apart, however sure the pair is', (first, second) => {
    expect(chainsOf([[first], [second, { 0: 0.97 }]])).toEqual([[first], [second]]);
  });

  it.each([
    ['Anna Hartley', 'Mrs. Hartley'],
    ['Christopher Holm', 'Chris Holm'],
    ['Miss Bennet', 'Elizabeth'],
    ['Dr. Holm', 'she'],
  ])('lets %s be %s', (first, second) => {
    expect(chainsOf([[first], [second, { 0: 0.9 }]])).toEqual([[first, second]]);
  });

  it('does not let a bare surname bridge two people', () => {
    expect(chainsOf([['Mr. Holm'], ['Holm', { 0: 0.9 }], ['Mrs. Holm', { 1: 0.95 }]])).toEqual([
      ['Mr. Holm', 'Holm'],
      ['Mrs. Holm'],
    ]);
  });

  it('gives a refused pronoun to the person who fits', () => {
    expect(chainsOf([['Frau Holm'], ['Herr Holm'], ['er', { 0: 0.99 }]], 'de')).toEqual([
      ['Frau Holm'],
      ['Herr Holm', 'er'],
    ]);
  });

  it('finds a person again by name where the network sees no link', () => {
    expect(chainsOf([['Anna Holm'], ['Peter Berg'], ['Anna Holm']])[0]).toEqual(['Anna Holm', 'Anna Holm']);
  });
});

async function read(text, language = 'en') {
  const [document] = await collect(new Input('text', text, {}, language).documents());
  return document;
}

async function spoken(text, language) {
  const document = await read(text, language);
  const words = document.sentences.flatMap((sentence) => sentence.words);
  return decode(document, []).utterances.map(({ first, last }) =>
    words
      .slice(words.indexOf(first), words.indexOf(last) + 1)
      .map(({ form }) => form)
      .join(' '),
  );
}

describe('direct speech', () => {
  it.each([
    ['en', '"Come in," Ann said. "Sit down. Have tea."', 'Come in ,', 'Sit down . Have tea .'],
    ['en', `'The boys' dog ran off,' she said.`, "The boys ' dog ran off ,"],
    ['en', '“He said, ‘Go.’ So I went.”', 'He said , ‘ Go . ’ So I went .', 'Go .'],
    ['en', '"I left.\n"I came back."', 'I left .', 'I came back .'],
    ['de', '„Komm herein“, sagte Anna.\n»Nein.«', 'Komm herein', 'Nein .'],
    ['sv', '”Jag kommer.”\n”Bra.”', 'Jag kommer .', 'Bra .'],
    ['fr', '« Je pars, dit Anne, et tu restes. »', 'Je pars ,', 'et tu restes .'],
    ['es', '—Tengo hambre —dijo Ana—. Vamos.\n—Bien.', 'Tengo hambre', 'Vamos .', 'Bien .'],
    ['en', '- Ready? - No.', 'Ready ?', 'No .'],
    ['en', 'ANN (softly): I know.\nIt is late.\nBOB: Do you?', 'I know . It is late .', 'Do you ?'],
    ['en', 'She read "War and Peace" and a so-called "novel".'],
    ['en', 'Note: charge it first.\nPrice: 20 euros.'],
    ['en', 'Today:\n- I fixed the build.\n- I wrote a report.'],
  ])('is found in %s: %j', async (language, text, ...expected) => {
    expect(await spoken(text, language)).toEqual(expected);
  });

  it('is written to CoNLL-U with its parties, once', async () => {
    const document = await read('Ann: I see you.\nBob: Do you?');
    document.sentences[0].words[2].misc = 'Speaker=Old|Speech=Whole';
    const { entities, utterances } = decode(document, []);
    const resolved = { ...document, entities, resolution: { resolver: 'learned', candidates: new Map(), utterances } };
    const text = (await collect(conlluText([resolved], SILENT))).join('');
    expect(text.match(/\S*Speech=\S*/g)).toEqual([
      'Addressee=Bob|Speaker=Ann|Speech=Start',
      'Speech=End',
      'Addressee=Ann|Speaker=Bob|Speech=Start',
      'Speech=End',
    ]);
  });
});

const WORDS = 'Anna/PROPN Ben/PROPN Mr./PROPN I/PRON you/PRON she/PRON he/PRON they/PRON mother/NOUN said/VERB'.split(
  ' ',
);
const MARKS = '" " “ ” ‘ \' « » — - : : , . ? ( )'.split(' ').map((mark) => `${mark}/PUNCT`);
const RELATIONS = 'nsubj obj nmod:poss vocative appos conj advcl xcomp cop'.split(' ');

const anyWord = fc.record({
  word: fc.constantFrom(...WORDS, ...MARKS),
  deprel: fc.constantFrom(...RELATIONS),
  governor: fc.nat(),
  confidence: fc.constantFrom(0.2, 1),
  link: fc.nat(),
});

it('makes legal entities and utterances of any words and links', () => {
  const anyText = fc.array(fc.array(anyWord, { maxLength: 12 }), { maxLength: 8, size: 'max' });
  const property = fc.property(anyText, (lines) => {
    const candidates = [];
    const sentences = lines.map((line, index) => {
      const fields = line.map(({ word }) => ({ form: word.split('/')[0], upos: word.split('/')[1] }));
      const sentence = unparsedSentence({ index, id: `${index}`, line: index + 1 }, fields);
      for (const [at, head] of sentence.words.entries()) {
        const { deprel, governor, confidence, link } = line[at];
        Object.assign(head, { deprel, parent: at === 0 ? 0 : 1 + (governor % at) });
        const earlier = candidates[link % candidates.length];
        const antecedents = earlier ? [{ candidate: earlier, probability: 0.9 }] : [];
        if (head.upos !== 'PUNCT') candidates.push({ mention: { nodes: [head], head }, confidence, antecedents });
      }
      return { ...sentence, syntax: 'predicted' };
    });
    const { entities, utterances } = decode({ index: 0, language: 'en', sentences }, candidates);
    const all = mentionsOf({ entities });
    expect(new Set(all.map(({ head }) => head)).size).toBe(all.length);
    for (const mention of all) expect(confidenceOf(mention)).toBeLessThanOrEqual(1);
    for (const entity of entities) {
      for (const mention of entity.mentions.slice(1)) {
        expect(entity.mentions).toContain(mention.antecedents[0]);
        expect(compareMentions(mention.antecedents[0], mention)).toBeLessThan(0);
      }
      for (const part of entity.splitAntecedents ?? [])
        expect(entities.filter((other) => other !== entity)).toContain(part);
    }
    for (const { first, last, speaker, addressee } of utterances) {
      expect(compareNodes(first, last)).toBeLessThanOrEqual(0);
      if (speaker) expect(speaker).not.toBe(addressee);
    }
  });
  fc.assert(property, { numRuns: 300 });
});
