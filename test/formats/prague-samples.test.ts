import { describe, expect, it } from 'vitest';
import { storedAlignment, storedLinks } from '../../src/align/stored.ts';
import { mentionsOf } from '../../src/document/coreference.ts';
import { isEmptyNode } from '../../src/document/node.ts';
import { readCorpus, writeCorpus } from '../../src/formats/corpora/corpus.ts';
import { deepMentionType } from '../../src/languages/deep-mention-type.ts';
import { MENTION_TYPES } from '../../src/languages/mention-type.ts';
import { collect, sum } from '../../src/support/collections.ts';
import { data, noData, noPython } from '../support/environment.ts';
import { udapiMentionCount, validatorErrors } from '../support/judges.ts';
import { recorder, scratch } from '../support/run.ts';

const cache = new Map();

async function read(path, language?) {
  const key = `${path} ${language}`;
  if (!cache.has(key)) {
    const reporter = recorder();
    cache.set(key, await collect(readCorpus(data(path), { language, reporter })));
    expect(reporter.warnings).toEqual([]);
  }
  return cache.get(key);
}

const pdt = (number) => `pml/pdt20-sample/sample/sample${number}.t.gz`;
const anaphorsOf = (document) => mentionsOf(document).filter(({ antecedents }) => antecedents?.length);

// Sentences, a-nodes, t-nodes, generated nodes, and coreference links of both kinds, counted on the XML.
const COUNTS = [
  ['treex/f00001.treex.gz', 'cs', 214, 2855, 2025, 103, 28 + 75],
  ['treex/f00001.treex.gz', 'en', 214, 3278, 1961, 61, 35 + 88],
  ['treex/f00002.treex.gz', 'cs', 203, 3029, 2171, 107, 46 + 83],
  ['treex/f00002.treex.gz', 'en', 203, 3389, 2062, 52, 34 + 92],
  ['treex/wsj_0079.treex.gz', 'cs', 4, 63, 59, 8, 1 + 1],
  ['treex/wsj_0079.treex.gz', 'en', 4, 60, 52, 7, 2 + 0],
  [pdt(0), undefined, 54, 812, 650, 52, 19 + 8],
  [pdt(1), undefined, 57, 877, 742, 94, 25 + 22],
  [pdt(2), undefined, 51, 775, 630, 62, 24 + 6],
  [pdt(3), undefined, 54, 812, 703, 64, 11 + 14],
  [pdt(4), undefined, 57, 704, 581, 65, 19 + 11],
  [pdt(5), undefined, 56, 819, 673, 70, 15 + 19],
  [pdt(6), undefined, 54, 804, 624, 54, 16 + 13],
  [pdt(7), undefined, 53, 719, 588, 57, 14 + 17],
  [pdt(8), undefined, 52, 719, 581, 56, 19 + 14],
  [pdt(9), undefined, 23, 263, 213, 35, 7 + 4],
  ['pml/pdtc-pml/cmpr9410_001.t', undefined, 33, 644, 529, 62, 24 + 78],
];

describe.skipIf(noData)('the Prague samples', () => {
  it.each(COUNTS)('%s %s has its known counts', async (path, language, ...expected) => {
    const documents = await read(path, language);
    const sentences = documents.flatMap((document) => document.sentences);
    const nodes = sentences.flatMap((sentence) => sentence.nodes);
    expect([
      sentences.length,
      sum(sentences, ({ words }) => words.length),
      nodes.filter(({ deep }) => deep).length,
      nodes.filter(isEmptyNode).length,
      sum(documents.flatMap(anaphorsOf), ({ antecedents }) => antecedents.length),
    ]).toEqual(expected);
    expect(documents[0].language).toBe(language ?? 'cs');
  });

  it('start a document at each block of CzEng', async () => {
    const documents = await read('treex/f00001.treex.gz', 'cs');
    expect(documents.slice(0, 3).map(({ id, sentences }) => [id, sentences.length])).toEqual([
      ['b1', 15],
      ['b2', 15],
      ['b3', 4],
    ]);
  });

  it.each([
    ['f00001', 2134, 3649],
    ['f00002', 2350, 3871],
    ['wsj_0079', 46, 65],
  ])('%s has its alignment in both directions', async (name, deepLinks, wordLinks) => {
    const [czech, english] = [await read(`treex/${name}.treex.gz`, 'cs'), await read(`treex/${name}.treex.gz`, 'en')];
    for (const [sources, targets] of [
      [czech, english],
      [english, czech],
    ]) {
      const links = (layer) => sources.flatMap((source, index) => storedLinks(source, targets[index], layer).flat());
      expect([links('deep').length, links('words').length]).toEqual([deepLinks, wordLinks]);
      const followed = sources.flatMap((source, index) => storedAlignment(source, targets[index]));
      const ofDeepNodes = followed.flatMap(({ links }) => links).filter(({ source }) => source.deep);
      expect(ofDeepNodes).toHaveLength(deepLinks);
      expect(ofDeepNodes.some(({ source }) => isEmptyNode(source))).toBe(true);
    }
  });

  it('have the known types of anaphors', async () => {
    const documents = await read('pml/pdt20-sample');
    const anaphors = documents.flatMap(anaphorsOf);
    const types = documents.flatMap((document) =>
      anaphorsOf(document).map(({ head }) => deepMentionType(document, head)),
    );
    const counts = MENTION_TYPES.map((type) => types.filter((other) => other === type).length);
    expect([...counts.slice(0, 9), sum(counts.slice(9), Number)]).toEqual([20, 28, 24, 9, 20, 40, 34, 78, 0, 41]);
    expect(anaphors.filter(({ antecedents }) => antecedents.length > 1)).toHaveLength(3);
    expect(anaphors.filter(({ head }) => isEmptyNode(head))).toHaveLength(115);
  });

  it.skipIf(noPython).each([
    ['treex', 'cs'],
    ['treex', 'en'],
    ['pml', undefined],
  ])('%s %s becomes valid CorefUD', async (path, language) => {
    const documents = await read(path, language);
    const file = scratch('out.conllu');
    await writeCorpus(file, documents);
    expect(validatorErrors(file)).toBe('');
    expect(udapiMentionCount(file)).toBe(documents.flatMap(mentionsOf).length);
  });
});

it.skipIf(noData)('hangs the zero subject of "Musíme vyřadit" on the modal verb, as UD does', async () => {
  const sentences = (await read('treex', 'cs')).flatMap((document) => document.sentences);
  const { nodes } = sentences.find(({ words }) => words[0].form === 'Musíme' && words[1].form === 'vyřadit');
  expect(nodes.filter(isEmptyNode).map(({ deps }) => deps)).toEqual(['1:nsubj']);
});
