import { describe, expect, it } from 'vitest';
import { mergeScores, score } from '../../src/commands/score.ts';
import { countsOf, scoresOf } from '../../src/score/counts.ts';
import { matchMentions } from '../../src/score/matching.ts';
import { antecede, recorder, scratch } from '../support/run.ts';
import { conlluOf, documentOf, fileOf } from './notation.ts';

const RIGHT = '[a Ann ] met [b Bob ]\n[a she ] liked [b him ]';
const WRONG = '[a Ann ] met [b Bob ]\n[b she ] liked [a him ]';
const OTHER = '[a the *dog ] barked\n[a it ] ran';

describe('the anaphora score', () => {
  const anaphora = (key, response) => countsOf(matchMentions(key, response, { singletons: true })).anaphora;

  it('accepts any antecedent from the true chain, and no link from a first mention', async () => {
    const key = await documentOf('[b w1 ] [a w2 ] [a w3 ] [a w4 ] [b w5 ] [b w6 ]');
    const response = await documentOf('[x w1 ] [x w2 ] w3 [x w4 ] [x w5 ] w6');
    // Of w2→w1, w4→w2 and w5→w4, only the second is right; w3 to w6 are true anaphors.
    expect(anaphora(key, response)).toEqual({ recalled: 1, key: 4, precise: 1, response: 3 });
  });

  it('follows stated links, to split antecedents too', async () => {
    const key = await documentOf('[a Ann ] met [b Bob ] and [c they ] left');
    const [ann, bob, they] = key.entities.map(({ mentions }) => mentions[0]);
    they.antecedents = [ann, bob];
    const response = await documentOf('Ann met [b Bob ] and [b they ] left');
    expect(anaphora(key, key)).toEqual({ recalled: 1, key: 1, precise: 1, response: 1 });
    expect(scoresOf(countsOf(matchMentions(key, response, { singletons: true }))).metrics.anaphora.f1).toBe(100);
  });
});

describe('key and response', () => {
  it('may have other ids, and sentences without words', async () => {
    const response = conlluOf(RIGHT, OTHER)
      .replace(/^# (sent_id|newdoc id) = /gm, '$&other-')
      .replace('# sent_id = other-d1-s2', '# empty_sentences_before = 2\n$&');
    const reporter = recorder();
    expect((await score(fileOf(RIGHT, OTHER), scratch('r.conllu', response), { reporter })).conll).toBe(100);
    expect(reporter.warnings).toEqual([]);
  });

  it("are scored in the key's documents where the response has others", async () => {
    const wanted = await score(fileOf(RIGHT, OTHER), fileOf(WRONG, OTHER));
    const reporter = recorder();
    expect(await score(fileOf(RIGHT, OTHER), fileOf(`${WRONG}\n${OTHER}`), { reporter })).toEqual(wanted);
    expect(reporter.warnings).toEqual([expect.stringContaining('divided into other documents')]);
    const joined = `${RIGHT}\n${OTHER.replaceAll('[a', '[c')}`;
    expect((await score(fileOf(joined), fileOf(RIGHT, OTHER))).conll).toBe(100);
  });

  it.each([
    [
      [RIGHT.replace('liked', 'loved')],
      ':8: word 2 of sentence d1-s2 is "liked" in the key and "loved" in the response',
    ],
    [[`${RIGHT} too`], ':8: sentence d1-s2 has 3 words in the key and 4 in the response'],
    [[`${RIGHT}\nmore`], ':13: the key ends before sentence d1-s3 of the response'],
    [[RIGHT, OTHER], ':13: the key ends before sentence d2-s1 of the response'],
    [[], ': the response ends before sentence d1-s1 of the key'],
  ])('must have the same words: %j', async (documents, message) => {
    const response = fileOf(...documents);
    await expect(score(fileOf(RIGHT), response)).rejects.toMatchObject({
      code: 'MISMATCH',
      message: response + message,
    });
  });

  const record = (fields) => scratch('a.jsonl', JSON.stringify(fields));
  const WORDS = 'Ann met Bob she liked him'.split(' ');
  const [TRUE_CHAINS, CROSSED_CHAINS] = JSON.parse('[[[[0,0],[3,3]],[[2,2],[5,5]]], [[[0,0],[5,5]],[[2,2],[3,3]]]]');

  it('may break the same words into other sentences', async () => {
    const flat = record({ tokens: WORDS, clusters: TRUE_CHAINS });
    const other = record({ sentences: [WORDS.slice(0, 1), WORDS.slice(1)], clusters: CROSSED_CHAINS });
    const reporter = recorder();
    expect((await score(fileOf(RIGHT), flat, { reporter })).conll).toBe(100);
    expect((await score(flat, fileOf(RIGHT), { reporter })).conll).toBe(100);
    expect(await score(fileOf(RIGHT), other, { reporter })).toEqual(await score(fileOf(RIGHT), fileOf(WRONG)));
    expect(reporter.warnings).toEqual([]);
  });

  it("count a mention over the key's sentence break as a miss", async () => {
    const response = scratch('r.txt', 'Ann|[e1] met Bob|[e2 she|[e1],e2] liked him|[e2]');
    const { metrics } = await score(fileOf(RIGHT), response, { match: 'exact' });
    expect(metrics.muc).toEqual({ recall: 50, precision: 50, f1: 50 });
  });

  it('may be split into other words only where one is running text', async () => {
    const key = fileOf('[a Ann ] cannot go\n[a she ] says');
    const text = record({ text: 'Ann can not go she says', clusters: JSON.parse('[[[0,3],[15,18]]]') });
    const reporter = recorder();
    expect((await score(key, text, { reporter })).conll).toBe(100);
    expect(reporter.warnings).toEqual([expect.stringContaining('split into other words')]);
    await expect(score(key, fileOf('[a Ann ] can not go\n[a she ] says'))).rejects.toThrow('"cannot" in the key');
  });

  it('take gold and predicted clusters from one file, even where none are predicted', async () => {
    const both = (predicted) => record({ tokens: WORDS, clusters: TRUE_CHAINS, predicted_clusters: predicted });
    expect((await score(both(CROSSED_CHAINS), both(CROSSED_CHAINS))).conll).toBeCloseTo(100 / 3);
    expect((await score(fileOf(RIGHT), both([]))).conll).toBe(0);
  });

  it('are not scored if the key has no coreference, though a shard of it may have none', async () => {
    const bare = 'Ann met Bob';
    await expect(score(fileOf(bare), fileOf('[a Ann ] met [a Bob ]'))).rejects.toThrow('the key has no coreference');
    expect((await score(fileOf(bare, RIGHT), fileOf(bare, RIGHT), { shard: '1/2' })).conll).toBe(0);
  });

  it('get a warning that MUC is 0 where the key has no links', async () => {
    const [file, reporter] = [fileOf('[a Ann ] met [b Bob ]'), recorder()];
    expect((await score(file, file, { singletons: true, reporter })).conll).toBeCloseTo(200 / 3);
    expect(reporter.warnings[0]).toMatch(/the key has only singletons.*MUC is 0/);
  });

  it('need heads for head matching, or a warning names exact matching', async () => {
    const headless = fileOf(OTHER.replace('*', ''));
    const warnings = async (key, response, match) => {
      const reporter = recorder();
      await score(key, response, { match, reporter });
      return reporter.warnings.join();
    };
    expect(await warnings(headless, fileOf(OTHER), 'head')).toMatch(/key has no mention heads.*\{ match: 'exact' \}/);
    expect(await warnings(fileOf(OTHER), headless, 'head')).toMatch(/response has no mention heads/);
    expect(await warnings(headless, headless, 'exact')).toBe('');
  });
});

describe('the paired test', () => {
  const times = (count, text) => new Array(count).fill(text);

  it('finds no difference between equal responses', async () => {
    const response = fileOf(WRONG, OTHER);
    const { comparison } = await score(fileOf(RIGHT, OTHER), response, { compare: response });
    expect(comparison.differences.conll).toEqual({ difference: 0, interval: { low: 0, high: 0 }, p: 1 });
  });

  // A response that wins all n documents alike has the sign test's p, 2 / 2^n.
  it.each([1, 3, 5])('gives the exact p-value for %i documents', async (count) => {
    const key = fileOf(...times(count, RIGHT));
    const { comparison } = await score(key, fileOf(...times(count, WRONG)), { compare: key, bootstrap: 2000 });
    expect(comparison.differences.muc.difference).toBe(100);
    expect(Math.abs(comparison.differences.muc.p - 2 / 2 ** count)).toBeLessThan(0.02);
  });

  it('gives the binomial interval where each document is all right or all wrong', async () => {
    const response = fileOf(...times(50, RIGHT), ...times(50, WRONG));
    const { intervals } = await score(fileOf(...times(100, RIGHT)), response, { bootstrap: 2000 });
    expect(Math.abs(intervals.muc.low - 40)).toBeLessThan(1.1);
    expect(Math.abs(intervals.muc.high - 60)).toBeLessThan(1.1);
  });
});

describe('shards', () => {
  it.each([2, 7])('merge to the result of a single run, with N = %i', async (count) => {
    const key = fileOf(RIGHT, OTHER, RIGHT, RIGHT, OTHER);
    const response = fileOf(WRONG, OTHER, RIGHT, WRONG, OTHER);
    const options = { compare: key, bootstrap: 50 };
    const shards = [];
    for (let index = 1; index <= count; index++) {
      shards.push(JSON.parse(JSON.stringify(await score(key, response, { ...options, shard: `${index}/${count}` }))));
    }
    expect(mergeScores(shards)).toEqual(await score(key, response, options));
  });
});

describe('antecede score', () => {
  it('prints JSON with every metric and a signature', () => {
    const args = ['score', fileOf(RIGHT), '-', '--json', '--match', 'exact', '--singletons', '--zero-match', 'linear'];
    const result = JSON.parse(antecede(args, conlluOf(WRONG)).stdout);
    expect(Object.keys(result.metrics).join(' ')).toBe('muc bcub ceafe ceafm blanc lea mor zero anaphora');
    expect(result.conll).toBeCloseTo(100 / 3, 10);
    expect(result.signature).toMatch(/^antecede:[\d.]+\|match:exact\|singletons:true\|zero-match:linear$/);
  });

  it('prints the scores and the paired test as tables', () => {
    const key = fileOf(RIGHT, RIGHT);
    const { stdout } = antecede(['score', key, fileOf(WRONG, WRONG), '--compare', key, '--table-format', 'tsv']);
    expect(stdout).toContain('bcub\t50.00\t50.00\t50.00\t50.00\t50.00\n');
    expect(stdout).toMatch(/^bcub\t50.00\t100.00\t50.00\t50.00\t50.00\t0\.[45]\d\d$/m);
  });

  it('exits with 1 on other words and with 2 on a bad call', () => {
    const { status, stdout, stderr } = antecede(['score', fileOf(RIGHT), fileOf(OTHER)]);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^error: .*corpus.conllu:1: word 1 .*\nhint: .*\n$/);
    expect(antecede(['score', fileOf(RIGHT), fileOf(RIGHT), '--match', 'fuzzy']).status).toBe(2);
  });
});
