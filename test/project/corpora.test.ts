import { describe, expect, it } from 'vitest';
import { spelledOutPair } from '../../bench/projection/zeros.ts';
import { mentionsOf, withoutCoreference } from '../../src/document/coreference.ts';
import { readCorpus, writeCorpus } from '../../src/formats/corpora/corpus.ts';
import { isPlaced } from '../../src/project/outcome.ts';
import { projectPair } from '../../src/project/projection.ts';
import { countsOf, scoresOf, sumCounts } from '../../src/score/counts.ts';
import { matchMentions } from '../../src/score/matching.ts';
import { collect, sum } from '../../src/support/collections.ts';
import { COREFUD_FILES, data, noData, noPython } from '../support/environment.ts';
import { udapiMentionCount, validatorErrors } from '../support/judges.ts';
import { scratch } from '../support/run.ts';
import { identityPair } from './notation.ts';

const read = (name: string) => collect(readCorpus(data(`corefud/${name}`), { language: name.slice(0, 2) }));
const scored = (keys, responses, match = 'head') =>
  scoresOf(sumCounts(keys.map((key, at) => countsOf(matchMentions(key, responses[at], { match })))));
/** The same text in nodes of its own. */
const copyOf = (document) => structuredClone(withoutCoreference({ ...document, conllu: undefined }));

describe.skipIf(noData).each(COREFUD_FILES)('%s projected onto its own text', (name) => {
  it('comes back by the refined method, and loses only shared heads by the paper’s', async () => {
    const gold = await read(name);
    const pairs = gold.map((document) => identityPair(document, copyOf(document)));
    const refined = pairs.map((pair) => projectPair(pair).target);
    const { conll, metrics } = scored(gold, refined);
    expect(conll).toBeGreaterThanOrEqual(99.5);
    expect(scored(gold, refined, 'exact').conll).toBeGreaterThanOrEqual(99.5);
    if (!name.startsWith('en')) expect(metrics.zero.f1).toBeGreaterThanOrEqual(99.5);

    const lost = pairs
      .flatMap((pair) => projectPair(pair, { method: 'paper' }).outcomes)
      .filter((outcome) => !isPlaced(outcome));
    const sharingHeads = sum(gold.map(mentionsOf), (all) => all.length - new Set(all.map(({ head }) => head)).size);
    expect(lost.map(({ reason }) => reason)).toEqual(Array(sharingHeads).fill('shared-head'));
  });
});

describe.skipIf(noData).each([
  ['cs_pdtc-ud-train-ft.conllu', 'on'],
  ['es_ancora-corefud-dev.conllu', 'él'],
])('%s with its zeros spelled out in the source', (name, pronoun) => {
  const projected = (gold) => gold.map((document) => projectPair(spelledOutPair(document, pronoun)).target);

  it('gets them back', async () => {
    const gold = await read(name);
    expect(scored(gold, projected(gold)).metrics.zero.f1).toBeGreaterThanOrEqual(90);
  });

  it.skipIf(noPython)('is valid CorefUD', async () => {
    const documents = projected((await read(name)).slice(0, 6));
    const file = scratch(name);
    await writeCorpus(file, documents);
    expect(validatorErrors(file)).toBe('');
    expect(udapiMentionCount(file)).toBe(documents.flatMap(mentionsOf).length);
  });
});
