import { describe, expect, it } from 'vitest';
import { score } from '../../src/commands/score.ts';
import { isZero, mentionsOf } from '../../src/document/coreference.ts';
import { readCorpus, writeCorpus } from '../../src/formats/corpora/corpus.ts';
import { collect, sum } from '../../src/support/collections.ts';
import { data, noData, noPython } from '../support/environment.ts';
import { udapiMentionCount, validatorErrors } from '../support/judges.ts';
import { recorder, scratch } from '../support/run.ts';

const read = (path) => collect(readCorpus(path));
const sample = (path) => data(`formats/${path}`);
const wordsOf = (documents) => documents.flatMap(({ sentences }) => sentences.flatMap(({ words }) => words));

describe.skipIf(noData)('the samples of other formats', () => {
  it.each([
    ['conll2012/11_alices_adventures_in_wonderland_brat.conll', 1, 71],
    ['conll2012/158_emma_brat.conll', 1, 77],
    ['jsonlines/docs.jsonlines', 2, 108],
    ['jsonlines/singe.conll', 1, 68],
    ['mmax2/corefpro-de', 2, 148],
    ['mmax2/parcorfull-news/EN', 19, 543],
    ['ptb/GUM_bio_byron.ptb', 1, 25],
    ['ptb/GUM_news_nasa.ptb', 1, 50],
  ])('%s has %i documents and %i sentences', async (path, documents, sentences) => {
    const found = await read(sample(path));
    expect([found.length, sum(found, (document) => document.sentences.length)]).toEqual([documents, sentences]);
  });

  it("GUM's three columns have all their words", async () => {
    expect(wordsOf(await read(sample('conll2012/GUM_bio_byron.conll')))).toHaveLength(746);
    expect(wordsOf(await read(sample('conll2012/GUM_news_nasa.conll')))).toHaveLength(1266);
  });

  it('one text reads the same from CoNLL-2012 and from jsonlines', async () => {
    const [key, response] = [sample('jsonlines/singe.conll'), sample('jsonlines/singe.jsonlines')];
    expect((await read(key))[0].entities).toHaveLength(388);
    expect((await score(key, response, { match: 'exact', singletons: true })).conll).toBeCloseTo(100);
  });

  it('the merge conflict is named with its file and line', async () => {
    await expect(read(sample('mmax2/parcorfull-news/DE'))).rejects.toThrow(/07_coref_level\.xml:4: .*merge-conflict/);
  });

  it("MMAX2's classes agree with another conversion of the same file", async () => {
    const spans = ({ entities }) =>
      entities
        .filter(({ mentions }) => mentions.length > 1)
        .map(({ mentions }) => mentions.map(({ nodes }) => `${nodes[0].sentence} ${nodes[0].ord} ${nodes.at(-1).ord}`));
    const [[ours], [theirs]] = [
      await read(sample('mmax2/parcorfull-news/DE/01.mmax')),
      await read(data('projection/news-en-de/gold.conllu')),
    ];
    expect(spans(ours)).toEqual(spans(theirs));
  });

  it("head finding agrees with GUM's own dependencies on most words", async () => {
    const [found, gold] = [
      await read(sample('ptb/GUM_news_nasa.ptb')),
      await read(sample('ptb/GUM_news_nasa.conllu')),
    ].map(wordsOf);
    expect(found.map(({ form }) => form)).toEqual(gold.map(({ form }) => form));
    const scored = [...gold.keys()].filter((place) => gold[place].upos !== 'PUNCT');
    expect(scored.filter((place) => found[place].parent === gold[place].parent).length / scored.length).toBeGreaterThan(
      0.75,
    );
  });

  it
    .skipIf(noPython)
    .each([
      'conll2012',
      'jsonlines/docs.jsonlines',
      'mmax2/corefpro-de',
      'mmax2/parcorfull-news/EN',
      'ptb/GUM_bio_byron.ptb',
    ])('%s becomes valid CorefUD', async (path) => {
    const file = scratch('out.conllu');
    await writeCorpus(file, readCorpus(sample(path)));
    expect(validatorErrors(file)).toBe('');
    expect(udapiMentionCount(file)).toBe((await read(file)).flatMap(mentionsOf).length);
  });
});

describe.skipIf(noData).each([
  ['conll2012', 'exact'],
  ['jsonlines', 'head'],
  ['brat', 'head'],
  ['webanno', 'exact'],
])('a round trip through %s', (format, match) => {
  it('scores 100', async () => {
    const [key, copy] = [data('corefud/en_litbank-corefud-dev.conllu'), scratch('copy')];
    await writeCorpus(copy, readCorpus(key), { format });
    expect((await score(key, copy, { match, singletons: true })).conll).toBeCloseTo(100);
  });

  it('keeps all Czech mentions but those that it says it dropped', async () => {
    const documents = (await read(data('corefud/cs_pdtc-ud-train-ft.conllu'))).slice(0, 12);
    const [copy, reporter] = [scratch('copy'), recorder()];
    await writeCorpus(copy, documents, { format, reporter });
    const said = (thing) => Number(new RegExp(`(\\d+) ${thing}`).exec(reporter.warnings[0])?.[1] ?? 0);
    const mentions = documents.flatMap(mentionsOf);
    expect(said('zero')).toBe(format === 'webanno' ? 0 : mentions.filter(isZero).length);
    const back = await read(copy);
    expect(back.flatMap(mentionsOf)).toHaveLength(
      mentions.length - said('zero') - said('discontinuous') - said('crossing'),
    );
    expect(back.map(({ id }) => id)).toEqual(documents.map(({ id }) => id));
  });
});
