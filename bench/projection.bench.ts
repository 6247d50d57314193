// The weights are fitted without the document's English text or, in one row, without its target language.
import { type DocumentPair, reversed } from '../src/document/alignment.ts';
import type { Document } from '../src/document/model.ts';
import { isPlaced, type Projection } from '../src/project/outcome.ts';
import { type ProjectionSettings, projectPair } from '../src/project/projection.ts';
import { learnConventions } from '../src/project/refined/conventions.ts';
import { WEIGHTS } from '../src/project/weights.ts';
import { projectOntoHulls } from './projection/baseline.ts';
import { printCalibration } from './projection/confidence.ts';
import { alignedSet, droppedFor, FOLDS, foldOf, readSets } from './projection/corpora.ts';
import { printScores, scoreAgainstTargets } from './projection/scoring.ts';
import { PlacementExamples, withoutLists } from './projection/training.ts';

const CONVENTION_DOCUMENTS = 3;

const sets = await readSets(alignedSet);
const examples = PlacementExamples.ofLinks([...sets.values()].flat());
const byFold = Array.from({ length: FOLDS }, (_, fold) => examples.weights({ folds: [fold] }));

function refined(pair: DocumentPair, settings: ProjectionSettings = {}, links = byFold[foldOf(pair)]): Projection {
  return projectPair(pair, { weights: { ...WEIGHTS, links }, dropped: droppedFor(pair), ...settings });
}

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

function withoutTheLanguage(pairs: DocumentPair[]): number {
  const weights = examples.weights({ language: pairs[0].target.language });
  return scoreAgainstTargets(pairs, (pair) => refined(pair, {}, weights).target).conll;
}

const conll = (project: (pair: DocumentPair, all: readonly DocumentPair[]) => Document) => (pairs: DocumentPair[]) =>
  scoreAgainstTargets(pairs, (pair) => project(pair, pairs)).conll;
const backwards = (figure: (pairs: DocumentPair[]) => number) => (pairs: DocumentPair[]) => figure(pairs.map(reversed));
const byDefault = conll((pair) => refined(pair).target);

printScores('From gold English, without the encoder', sets, {
  '--method paper (heads only)': conll((pair) => projectPair(pair, { method: 'paper' }).target),
  'Smallest span over the aligned words': conll(projectOntoHulls),
  '+ span and head repair': conll((pair) => withoutRecovered(refined(pair))),
  '+ recovery of unaligned mentions': byDefault,
  [`Default + conventions from ${CONVENTION_DOCUMENTS} other documents`]: conll(withConventions),
  'Default, weights fitted without the language': withoutTheLanguage,
  'Default, without word lists for the target': conll((pair) => refined(withoutLists(pair)).target),
  'Into English: smallest span': backwards(conll(projectOntoHulls)),
  'Into English: default': backwards(byDefault),
});
printCalibration('Without the encoder', sets, (pair) => ({ gold: pair.target, projected: refined(pair).target }));
