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

  it('need heads for head matching, or a warning names --match exact', async () => {
    const headless = fileOf(OTHER.replace('*', ''));
    const warnings = async (key, response, match) => {
      const reporter = recorder();
      await score(key, response, { match, reporter });
      return reporter.warnings.join();
    };
    expect(await warnings(headless, fileOf(OTHER), 'head')).toMatch(/key has no mention heads.*--match exact/);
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
