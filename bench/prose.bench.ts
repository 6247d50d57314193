import { readFileSync, writeFileSync } from 'node:fs';
import { ratedPairs } from '../src/corpus/pair/rated-pairs.ts';
import { openParallelText } from '../src/corpus/text.ts';
import { formatTable } from '../src/report/table.ts';
import { collect } from '../src/support/collections.ts';
import { seededRandom } from '../src/support/random.ts';
import { data } from '../test/support/environment.ts';
import { linesOf } from './eflomal.ts';
import { scratch } from './measure.ts';

const MARGIN = 72;
const STRAY_ONE_IN = 20;
const CUT = 0.9;

const source = linesOf(data('pronouns/wmt24/source.en'));
const translations = ['cs', 'de', 'es', 'ru'].map((language) => ({
  language,
  target: linesOf(data(`pronouns/wmt24/reference.${language}`)),
}));

function written(name: string, text: string): string {
  writeFileSync(scratch(name), `${text}\n`);
  return scratch(name);
}

const wrapped = (paragraph: string): string =>
  paragraph.replace(new RegExp(`(?=.{${MARGIN + 1}})(.{1,${MARGIN}}|\\S+) `, 'g'), '$1\n');

/** The segments become wrapped paragraphs. Gives the share of beads that start in the same one on both sides. */
async function beadsInStep(target: string[]): Promise<number> {
  const files = [source, target].map((segments, side) =>
    written(`prose-${side}.txt`, segments.map(wrapped).join('\n\n')),
  );
  const paragraphOfLine = files.map((file) => {
    let paragraph = 0;
    return readFileSync(file, 'utf8')
      .split('\n')
      .map((line) => (line === '' ? ++paragraph : paragraph));
  });
  const [pair] = await collect((await openParallelText(files[0], files[1])).pairs());
  const inStep = pair.beads.filter((bead) => {
    const [from, to] = (['source', 'target'] as const).map((role, side) => {
      const { start, end } = bead[role];
      return end > start ? paragraphOfLine[side][pair[role].sentences[start].line - 1] : Number.NaN;
    });
    return from === to;
  });
  return (100 * inStep.length) / pair.beads.length;
}

/** Some lines are replaced by others. Gives the shares of those, and of the rest, whose probability is below the cut. */
async function strayLines(target: string[]): Promise<number[]> {
  const random = seededRandom(1);
  const mixed = target.map((line) => (random(STRAY_ONE_IN) === 0 ? target[random(target.length)] : line));
  const [first, second] = [written('source.txt', source.join('\n')), written('target.txt', mixed.join('\n'))];
  const rated = await collect(ratedPairs(await openParallelText(first, second, {}, { beads: 'trust-counts' })));
  return [true, false].map((isStray) => {
    const own = rated.filter((_, at) => (mixed[at] !== target[at]) === isStray);
    return (100 * own.filter(({ probability }) => probability < CUT).length) / own.length;
  });
}

const rows = [];
for (const { language, target } of translations)
  rows.push([language, await beadsInStep(target), ...(await strayLines(target))]);
const header = [
  'wmt24 reference',
  'Wrapped prose: beads in step',
  `Stray lines below ${CUT}`,
  `Other lines below ${CUT}`,
];
console.log(formatTable({ title: 'Pairing raw text, in per cent', header, rows }));
