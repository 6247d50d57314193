import type { Document } from '../src/document/model.ts';
import { type Cell, formatTable } from '../src/report/table.ts';
import type { Chooser } from '../src/resolve/rules/discourse.ts';
import { bestBy, nonReferentialIts, resolvePronouns, resolveWith } from '../src/resolve/rules/resolver.ts';
import { groupBy } from '../src/support/collections.ts';
import { data } from '../test/support/environment.ts';
import { describeCost, measureAntecede, scratch } from './measure.ts';
import { nearestAgreeing } from './resolve/baseline.ts';
import { DEVELOPMENT_FILES, examplesIn, fitCues, readData } from './resolve/fit.ts';
import { anaphorsOf, outcomesOf } from './resolve/gold.ts';

const FOLDS = 5;
const UNSEEN = ['projection/ted-en-fr/source.conllu', 'pronouns/contrapro-en-de/source.conllu'];

interface Item {
  file: string;
  form: string;
  /** Whether each system was right. */
  right: boolean[];
}

type System = (document: Document, position: number) => Document;

const percent = (part: number, whole: number): number => (100 * part) / whole;
const using =
  (choose: Chooser): System =>
  (document) =>
    resolveWith(document, choose);

function itemsOf(documents: readonly Document[], systems: readonly System[]): Item[] {
  return documents.flatMap((gold, position) => {
    const outcomes = systems.map((system) => outcomesOf(gold, system(gold, position)));
    return anaphorsOf(gold).map(({ node }, index) => ({
      file: gold.file.slice(data().length).replace(/^\//, ''),
      form: node.form.toLowerCase(),
      right: outcomes.map((outcome) => outcome[index]),
    }));
  });
}

function printAccuracy(title: string, systems: readonly string[], groups: Iterable<[string, Item[]]>): void {
  const rows = [...groups].map(([name, items]): Cell[] => [
    name,
    { count: items.length },
    ...systems.map((_, system) => percent(items.filter(({ right }) => right[system]).length, items.length)),
  ]);
  console.log(formatTable({ title, header: ['', 'pronouns', ...systems], rows }));
}

function printDetection(documents: readonly Document[]): void {
  const sentences = documents.flatMap((document) => document.sentences);
  const uses = new Map(sentences.flatMap((sentence) => [...nonReferentialIts(sentence)]));
  const its = sentences.flatMap(({ words }) => words).filter(({ form }) => form.toLowerCase() === 'it');
  const expletives = its.filter(({ deprel }) => deprel === 'expl');
  const found = expletives.filter((word) => uses.get(word) === 'pleonastic').length;
  const called = its.filter((word) => uses.get(word) === 'pleonastic').length;
  const anaphors = documents.flatMap(anaphorsOf).filter(({ node }) => node.form.toLowerCase() === 'it');
  const lost = anaphors.filter(({ node }) => uses.has(node)).length;
  console.log(`pleonastic "it" against the trees' expl: found ${found} of ${expletives.length}, in ${called} calls`);
  console.log(`anaphoric "it" taken for pleonastic or clausal: ${lost} of ${anaphors.length}\n`);
}

const development = await readData(DEVELOPMENT_FILES);
const examples = examplesIn(development);
const folds = Array.from({ length: FOLDS }, (_, fold) =>
  bestBy(fitCues(examples, (position) => position % FOLDS !== fold)),
);
const heldOut: System = (document, position) => resolveWith(document, folds[position % FOLDS]);
const items = itemsOf(development, [using(nearestAgreeing), resolvePronouns, heldOut]);
const columns = ['nearest agreeing', 'resolve', 'held-out weights'];
printAccuracy('Linked to the right noun, % (target: 65)', columns, [
  ...groupBy(items, ({ file }) => file),
  ['all', items],
]);
printAccuracy(
  'By pronoun',
  columns,
  [...groupBy(items, ({ form }) => form)].sort(([a], [b]) => a.localeCompare(b)),
);

const unseen = itemsOf(await readData(UNSEEN), [using(nearestAgreeing), resolvePronouns]);
printAccuracy(
  'Texts not used in development',
  columns.slice(0, 2),
  groupBy(unseen, ({ file }) => file),
);
printDetection(development);

const text = [data('en-cs/train.en'), '--resolver', 'rules', '--docs', data('en-cs/train.docs')];
const reading = measureAntecede([
  'convert',
  text[0],
  '--resolver',
  'rules',
  '--docs',
  text[2],
  '-o',
  scratch('plain.conllu'),
]);
const resolving = measureAntecede(['resolve', ...text, '-o', scratch('resolved.conllu')]);
console.log(`resolve on en-cs/train.en: ${describeCost(resolving)}`);
console.log(
  `${(resolving.cpuSeconds / reading.cpuSeconds).toFixed(1)} times the CPU of convert, which only reads and writes`,
);
