import { describe, expect, test } from 'vitest';
import { mtTrain } from '../../src/commands/mt/train.ts';
import { mtTranslate } from '../../src/commands/mt/translate.ts';
import { unescapeWord } from '../../src/translate/moses/text.ts';
import { noData } from '../support/environment.ts';
import { scratch } from '../support/run.ts';
import { largestGap, linesOf, numbersOf, oracle, readNbest } from './oracle.ts';

const TOLERANCE = 0.001;

async function decode(weight?: Record<string, number[]>) {
  const [output, list, trace] = [scratch('output'), scratch('nbest'), scratch('trace')];
  const outputs = { output, nbest: 5, nbestFile: list, trace };
  await mtTranslate(oracle('moses.ini'), oracle('input.en'), { ...outputs, tokenized: true, weight, threads: 1 });
  return {
    lines: linesOf(output),
    lists: readNbest(list),
    trace: linesOf(trace).map((line) => JSON.parse(line)),
  };
}

function compare(ours: ReturnType<typeof readNbest>, name: string) {
  const theirs = readNbest(oracle(name));
  let sameLists = 0;
  let sameDerivations = 0;
  for (const [id, list] of ours.entries()) {
    if (largestGap(...[list, theirs[id]].map((entries) => entries.map(({ score }) => score))) < TOLERANCE) sameLists++;
    for (const entry of list) {
      const twin = theirs[id].find(({ text, segments }) => text === entry.text && segments === entry.segments);
      if (!twin) continue;
      sameDerivations++;
      expect([entry.names, entry.links]).toEqual([twin.names, twin.links]);
      expect(largestGap([...entry.values, entry.score], [...twin.values, twin.score])).toBeLessThan(TOLERANCE);
    }
  }
  const asGood = ours.filter(([best], id) => best.score > theirs[id][0].score - TOLERANCE).length;
  expect(sameDerivations).toBeGreaterThan(450);
  return { asGood, sameLists };
}

describe.skipIf(noData)('against Moses', () => {
  test('translations, 5-best lists and traces', async () => {
    const { lines, lists, trace } = await decode();
    expect(compare(lists, 'output.nbest')).toEqual({ asGood: 100, sameLists: 100 });
    expect(lines).toEqual(lists.map(([best]) => best.text.trim()));
    const segmented = trace.map(({ words, phrases }) =>
      phrases
        .map(
          ({ source, target }) =>
            `${words.slice(target.start, target.end).join(' ')} |${source.start}-${source.end - 1}| `,
        )
        .join(''),
    );
    // Seven sentences tie at the top.
    expect(linesOf(oracle('output.cs')).filter((line, id) => line === segmented[id]).length).toBeGreaterThanOrEqual(93);
  });

  test('the same where jumps are rewarded', async () => {
    const { asGood, sameLists } = compare((await decode({ Distortion0: [-0.1] })).lists, 'output.nbest-jumps');
    expect(Math.min(asGood, sameLists)).toBeGreaterThanOrEqual(99);
  });

  test("training on Moses's alignment gives its tables", async () => {
    const folder = scratch('moses');
    await mtTrain(oracle('corpus.en'), oracle('corpus.cs'), {
      tokenized: true,
      alignment: oracle('corpus.align'),
      smoothing: 'none',
      maxPhraseLength: 7,
      moses: folder,
      output: scratch('model'),
      threads: 1,
    });
    const read = (file: string) =>
      new Map(
        linesOf(file)
          .map((line) => unescapeWord(line).split(' ||| '))
          .map(([source, target, ...rest]) => [`${source} ||| ${target}`, rest]),
      );
    const differing = (name: string, differs: (ours: string[], theirs: string[]) => boolean) => {
      const [ours, theirs] = [read(`${folder}/${name}`), read(oracle(name))];
      expect([...ours.keys()].sort().join('\n') === [...theirs.keys()].sort().join('\n')).toBe(true);
      return [...theirs].filter(([pair, fields]) => differs(ours.get(pair), fields));
    };
    const logs = (field: string) => numbersOf(field).map(Math.log);
    expect(
      differing('reordering-table.gz', ([ours], [theirs]) => largestGap(logs(ours), logs(theirs)) > TOLERANCE),
    ).toEqual([]);
    const wrong = differing('phrase-table.gz', ([ours, ourLinks], [theirs, theirLinks, counts]) => {
      // Where a pair has two alignments equally often, either may be taken, and the lexical weights follow it.
      const compared = (field: string) => logs(field).filter((_, at) => numbersOf(counts)[2] === 1 || at % 2 === 0);
      const sorted = (links: string) => links.trim().split(' ').sort().join();
      const otherLinks = numbersOf(counts)[2] === 1 && sorted(ourLinks) !== sorted(theirLinks);
      return otherLinks || largestGap(compared(ours), compared(theirs)) > TOLERANCE;
    });
    expect(wrong).toEqual([]);
  });
});
