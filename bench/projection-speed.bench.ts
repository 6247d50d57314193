// The time of `project` with given links. ANTECEDE_BASELINE may name the dist/antecede.js of another build.
import { readFileSync, writeFileSync } from 'node:fs';
import { data } from '../test/support/environment.ts';
import { copiesOf } from './copies.ts';
import { type Cost, describeCost, measure, measureAntecede, scratch } from './measure.ts';

const TED = data('projection/ted-en-fr');
const COPIES = 30;
const LANGUAGES = ['--source-lang', 'en', '--target-lang', 'fr'];

/** The arguments that project these texts along these links. */
function callOn(name: string, source: string, target: string, links: string): string[] {
  const files = ['en.conllu', 'fr.conllu', 'align'].map((extension) => scratch(`${name}.${extension}`));
  for (const [at, text] of [source, target, links].entries()) writeFileSync(files[at], text);
  return ['project', files[0], files[1], '--alignment', files[2], '-o', scratch('out.conllu'), ...LANGUAGES];
}

/** One sentence, translated word for word. A word is its form and its `Entity` value. */
function oneSentence(name: string, words: readonly (readonly [en: string, fr: string, entity?: string])[]): string[] {
  const conllu = (cells: (word: (typeof words)[number]) => [string, string | undefined]): string => {
    const lines = words.map(cells).map(([form, entity], at) => {
      return `${at + 1}\t${form}\t_\t_\t_\t_\t0\t_\t_\t${entity ? `Entity=${entity}` : '_'}\n`;
    });
    return `# newdoc\n# global.Entity = eid-etype-head-other\n${lines.join('')}\n`;
  };
  const links = `${words.map((_, at) => `${at}-${at}`).join(' ')}\n`;
  return callOn(
    name,
    conllu(([en, , entity]) => [en, entity]),
    conllu(([, fr]) => [fr, undefined]),
    links,
  );
}

function long(words: number): string[] {
  const clause = (id: string) =>
    [
      ['the', 'le', `(${id}`],
      ['dog', 'chien', `${id})`],
      ['thinks', 'pense'],
      ['he', 'il', `(${id})`],
      ['sleeps', 'dort'],
    ] as const;
  return oneSentence(`long${words}`, Array.from({ length: words / 5 }, (_, at) => clause(`e${at}`)).flat());
}

function nested(depth: number): string[] {
  const levels = Array.from({ length: depth }, (_, at) => `e${at}`);
  const opening = levels.flatMap(
    (id) =>
      [
        ['the', 'le', `(${id}`],
        ['dog', 'chien'],
        ['of', 'de'],
      ] as const,
  );
  return oneSentence(`nested${depth}`, [
    ...opening,
    [
      'Anna',
      'Anna',
      levels
        .map((id) => `${id})`)
        .reverse()
        .join(''),
    ],
  ]);
}

function compare(label: string, [first, second]: Cost[], time: 'cpuSeconds' | 'wallSeconds' = 'cpuSeconds'): void {
  console.log(
    `${label}: ${(first[time] / second[time]).toFixed(2)}× (${describeCost(first)}; ${describeCost(second)})`,
  );
}

const links = scratch('ted.align');
measureAntecede(['align', `${TED}/source.conllu`, `${TED}/target.conllu`, '-o', links]);
const [source, target] = ['source', 'target'].map((side) =>
  copiesOf(readFileSync(`${TED}/${side}.conllu`, 'utf8'), COPIES),
);
const corpus = callOn('ted', source, target, readFileSync(links, 'utf8').repeat(COPIES));
const [one, two] = ['1', '2'].map((threads) => measureAntecede([...corpus, '--threads', threads]));
const baseline = process.env.ANTECEDE_BASELINE;
if (baseline) compare('CPU time of the baseline against ours', [measure(process.execPath, [baseline, ...corpus]), one]);
compare('Wall time of one thread against two', [one, two], 'wallSeconds');
compare('A sentence of 20,000 words against one of 2,000', [long(20_000), long(2000)].map(measureAntecede));
compare('Mentions nested 1,000 deep against 100 deep', [nested(1000), nested(100)].map(measureAntecede));
