import { readFileSync, writeFileSync } from 'node:fs';
import { openParallelText } from '../src/corpus/text.ts';
import { readCorpus } from '../src/formats/corpora/corpus.ts';
import { formatTable } from '../src/report/table.ts';
import { collect, groupBy } from '../src/support/collections.ts';
import { seededRandom } from '../src/support/random.ts';
import { originalLine } from '../src/text/spacing.ts';
import { data } from '../test/support/environment.ts';
import { scratch } from './measure.ts';

type Lines = [source: string, target: string][];
/** Each side's sentences; either may have none. */
type TrueBead = [source: string[], target: string[]];

const lines = (path: string): string[] => readFileSync(data(path), 'utf8').replace(/\n$/, '').split('\n');

function plainCorpus(stem: string): Lines[] {
  const [source, target, ids] = ['en', 'cs', 'docs'].map((extension) => lines(`${stem}.${extension}`));
  return [...groupBy(source.keys(), (line) => ids[line]).values()].map((own) =>
    own.map((at) => [source[at], target[at]]),
  );
}

async function projectionCorpus(name: string): Promise<Lines[]> {
  const read = (side: string) => collect(readCorpus(data(`projection/${name}/${side}.conllu`)));
  const [sources, targets] = [await read('source'), await read('target')];
  return sources.map(({ sentences }, document) =>
    sentences.map((sentence, at) => [originalLine(sentence), originalLine(targets[document].sentences[at])]),
  );
}

/** Of a hundred beads, on either side: 5 join two sentences, 1 joins three, and 2 lose their sentence. */
function disturbed(document: Lines, random: (bound: number) => number): TrueBead[] {
  const beads: TrueBead[] = [];
  for (let at = 0; at < document.length; ) {
    const [draw, side] = [random(50), random(2)];
    const taken = document.slice(at, at + (draw < 5 ? 2 : draw < 6 ? 3 : 1));
    const bead: TrueBead = [taken.map(([source]) => source), taken.map(([, target]) => target)];
    bead[side] = draw >= 48 && at > 0 ? [] : [bead[side].join(' ')];
    beads.push(bead);
    at += taken.length;
  }
  return beads;
}

function beadNames(shapes: number[][]): string[] {
  let [row, column] = [0, 0];
  return shapes.map(([sources, targets]) => {
    const name = `${sources ? `${row}+${sources}` : ''}:${targets ? `${column}+${targets}` : ''}`;
    [row, column] = [row + sources, column + targets];
    return name;
  });
}

/** The F1 of exactly right beads, and the CPU seconds taken. */
async function evaluate(documents: TrueBead[][], marked: ('source' | 'target')[]): Promise<[number, number]> {
  for (const [side, role] of ['source', 'target'].entries()) {
    const own = documents.map((beads) => beads.flatMap((bead) => bead[side]));
    writeFileSync(scratch(role), `${own.flat().join('\n')}\n`);
    writeFileSync(scratch(`${role}.docs`), own.map(({ length }, id) => `d${id}\n`.repeat(length)).join(''));
  }
  const options = Object.fromEntries(marked.map((role) => [`${role}Docs`, scratch(`${role}.docs`)]));
  const started = process.cpuUsage();
  const text = await openParallelText(scratch('source'), scratch('target'), options);
  const { user, system } = process.cpuUsage(started);
  const shapes = Array.from(text.places(), ({ source, target }) => [source.length, target.length]);
  const truth = new Set(beadNames(documents.flat().map((bead) => bead.map(({ length }) => length))));
  const right = beadNames(shapes).filter((name) => truth.has(name)).length;
  return [(200 * right) / (shapes.length + truth.size), (user + system) / 1e6];
}

const intact = (document: Lines): TrueBead[] => document.map(([source, target]) => [[source], [target]]);

/** The target lacks the second sentence, and the source the last but one, so the counts still agree. */
function drifting(document: Lines): TrueBead[] {
  if (document.length < 6) return intact(document);
  return intact(document).map(([source, target], at) => [
    at === document.length - 2 ? [] : source,
    at === 1 ? [] : target,
  ]);
}

const corpora: Record<string, Lines[]> = {
  'en-cs/dev': plainCorpus('en-cs/dev'),
  'en-cs/test': plainCorpus('en-cs/test'),
  'news-en-de': await projectionCorpus('news-en-de'),
  'news-en-pt': await projectionCorpus('news-en-pt'),
  'ted-en-fr': await projectionCorpus('ted-en-fr'),
};
const rows = [];
for (const [name, documents] of Object.entries(corpora)) {
  const random = seededRandom(1);
  const mixed = documents.map((document) => disturbed(document, random));
  const figures = [
    await evaluate(documents.map(intact), ['source', 'target']),
    await evaluate(documents.map(drifting), ['source', 'target']),
    await evaluate(mixed, ['source', 'target']),
    await evaluate(mixed, ['source']),
  ];
  rows.push([name, ...figures.map(([f1]) => f1)]);
}
const header = ['Corpus', 'Intact', 'Drift, equal counts', 'Joined and deleted', 'The same, target unmarked'];
console.log(formatTable({ title: 'Sentence alignment: F1 of exact beads', header, rows }));

const train = plainCorpus('en-cs/train');
const long = disturbed(train.flat(), seededRandom(1));
const large = {
  'intact, 1,833 documents': await evaluate(train.map(intact), ['source', 'target']),
  'joined and deleted, a tenth, unmarked': await evaluate([long.slice(0, long.length / 10)], []),
  'joined and deleted, unmarked': await evaluate([long], []),
};
const largeRows = Object.entries(large).map(([name, figures]) => [name, ...figures]);
console.log(formatTable({ header: ['en-cs/train', 'F1', 'CPU s'], rows: largeRows }));
