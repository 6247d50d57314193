// Every figure comes from weights that were fitted without the document's English text.
import { type DocumentPair, reversed } from '../src/document/alignment.ts';
import type { Document } from '../src/document/model.ts';
import { isPlaced, type Projection } from '../src/project/outcome.ts';
import { type ProjectionSettings, projectPair } from '../src/project/projection.ts';
import { learnConventions } from '../src/project/refined/conventions.ts';
import { type Cell, formatTable } from '../src/report/table.ts';
import { sum } from '../src/support/collections.ts';
import { projectOntoHulls } from './projection/baseline.ts';
import { precisionByConfidence } from './projection/confidence.ts';
import { FOLDS, foldOf, MAIN_SETS, SETS, trainingSets } from './projection/corpora.ts';
import { scoreAgainstTargets } from './projection/scoring.ts';
import { TrainingData, withoutLists } from './projection/training.ts';

const CONVENTION_DOCUMENTS = 3;

const neural = await import('onnxruntime-node').then(
  () => true,
  () => false,
);
if (!neural) console.log('onnxruntime-node is not installed, so the neural aligner is not measured.\n');
const sets = await trainingSets({ neural });
const training = new TrainingData([...sets.values()].flat());
const foldWeights = Array.from({ length: FOLDS }, (_, fold) => training.weights({ fold }));
const languageWeights = new Map(['de', 'pt', 'fr'].map((language) => [language, training.weights({ language })]));

const refined = (pair: DocumentPair, settings: ProjectionSettings = {}): Projection =>
  projectPair(pair, { weights: foldWeights[foldOf(pair)], ...settings });

function withoutRecovered({ target, outcomes }: Projection): Document {
  const recovered = new Set(
    outcomes.filter(isPlaced).flatMap(({ reason, counterparts }) => (reason === 'recovered' ? counterparts : [])),
  );
  const entities = target.entities.map((entity) => ({
    ...entity,
    mentions: entity.mentions.filter((mention) => !recovered.has(mention)),
  }));
  return { ...target, entities: entities.filter(({ mentions }) => mentions.length > 0) };
}

function withConventions(pair: DocumentPair, all: readonly DocumentPair[]): Document {
  const others = all.filter((other) => other !== pair).slice(0, CONVENTION_DOCUMENTS);
  return refined(pair, { conventions: learnConventions(others.map(({ target }) => target)) }).target;
}

function row(label: string, figure: (pairs: DocumentPair[]) => number, prefix = ''): Cell[] {
  const figures = SETS.map((name) => sets.get(prefix + name)).map((pairs) => (pairs ? figure(pairs) : null));
  const main = figures.slice(0, MAIN_SETS.length);
  return [label, ...main, main.includes(null) ? null : sum(main, Number) / main.length, ...figures.slice(main.length)];
}

const conll = (project: (pair: DocumentPair, all: readonly DocumentPair[]) => Document) => (pairs: DocumentPair[]) =>
  scoreAgainstTargets(pairs, (pair) => project(pair, pairs)).conll;
const backwards = (figure: (pairs: DocumentPair[]) => number) => (pairs: DocumentPair[]) => figure(pairs.map(reversed));
const precision = (part: 'all' | 'half') => (pairs: DocumentPair[]) =>
  precisionByConfidence(pairs.map((pair) => ({ gold: pair.target, projection: refined(pair) })))[part];
const byDefault = conll((pair) => refined(pair).target);

const header = ['', ...MAIN_SETS, 'mean', ...SETS.slice(MAIN_SETS.length)];
const rows = [
  row(
    '--method paper (heads only)',
    conll((pair) => projectPair(pair, { method: 'paper' }).target),
  ),
  row('Smallest span over the aligned words', conll(projectOntoHulls)),
  row(
    '+ span and head repair',
    conll((pair) => withoutRecovered(refined(pair))),
  ),
  row('+ recovery of unaligned mentions (the default)', byDefault),
  row('+ neural aligner', byDefault, 'neural '),
  row(`Default + conventions from ${CONVENTION_DOCUMENTS} other documents`, conll(withConventions)),
  row(
    'Default, weights fitted without the language',
    conll((pair) => refined(pair, { weights: languageWeights.get(pair.target.language ?? '') }).target),
  ),
  row(
    'Default, without word lists for the target',
    conll((pair) => refined(withoutLists(pair)).target),
  ),
  row('Into English: smallest span', backwards(conll(projectOntoHulls))),
  row('Into English: default', backwards(byDefault)),
  row('Into English: neural aligner', backwards(byDefault), 'neural '),
  row('Mention precision, all', precision('all')),
  row('Mention precision, more confident half', precision('half')),
];
console.log(formatTable({ title: 'CoNLL F1, exact match, cross-validated', header, rows }, 'markdown'));
