import { mentionsOf } from '../../src/document/coreference.ts';
import type { Document } from '../../src/document/model.ts';
import { Opinions } from '../../src/project/join/opinions.ts';
import { isPlaced, type Projection } from '../../src/project/outcome.ts';
import { projectPair } from '../../src/project/projection.ts';
import { type ProjectionWeights, WEIGHTS } from '../../src/project/weights.ts';
import { printCalibration } from './confidence.ts';
import { droppedFor, type EncodedPair, FOLDS, foldOf } from './corpora.ts';
import { MARKS_HOSTS } from './examples.ts';
import { JoinExamples } from './join-examples.ts';
import { printScores, scoreAgainstTargets } from './scoring.ts';
import { PlacementExamples } from './training.ts';

type Sets = ReadonlyMap<string, EncodedPair[]>;
type Project = (pair: EncodedPair) => Document;

/** The features and constants of the joint decision were chosen on the other folds. */
const SET_ASIDE = [0, 1];
const isSetAside = ({ pair }: EncodedPair): boolean => SET_ASIDE.includes(foldOf(pair));

function remembered<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const values = new Map<Key, Value>();
  return (key) => values.get(key) ?? (values.set(key, make(key)).get(key) as Value);
}

/** The hosts that projection finds for dropped pronouns, against the gold's mentions that are one verb. */
function printHosts(sets: ReadonlyMap<string, EncodedPair[]>, byFold: readonly ProjectionWeights[]): void {
  for (const [name, pairs] of [...sets].filter(([one]) => MARKS_HOSTS.includes(one.slice(-2)))) {
    const counts = { hosts: 0, right: 0, verbs: 0, found: 0 };
    for (const { pair, resolvedTarget } of pairs) {
      const { outcomes } = projectPair(pair, { resolvedTarget, dropped: 'host', weights: byFold[foldOf(pair)] });
      const hosted = outcomes.filter(isPlaced).filter(({ reason }) => reason === 'hosted');
      const hosts = new Set(hosted.map(({ counterparts }) => counterparts[0].head));
      const marked = mentionsOf(pair.target).flatMap(({ nodes }) => (nodes.length === 1 ? nodes : []));
      const verbs = marked.filter(({ upos }) => upos === 'VERB' || upos === 'AUX');
      counts.hosts += hosts.size;
      counts.right += marked.filter((word) => hosts.has(word)).length;
      counts.verbs += verbs.length;
      counts.found += verbs.filter((word) => hosts.has(word)).length;
    }
    const { hosts, right, verbs, found } = counts;
    console.log(
      `${name}: ${right} of ${hosts} hosts are gold mentions; ${found} of the gold's ${verbs} verbs are found\n`,
    );
  }
}

function projected(encoded: EncodedPair, source: Document, weights: ProjectionWeights): Projection {
  const { pair, resolvedTarget } = encoded;
  return projectPair({ ...pair, source }, { resolvedTarget, dropped: droppedFor(pair), weights });
}

function conll(project: Project, side: 'source' | 'target' = 'target'): (pairs: EncodedPair[]) => number {
  return (pairs) => {
    const results = new Map(pairs.map((one) => [{ ...one.pair, target: one.pair[side] }, project(one)]));
    return scoreAgainstTargets([...results.keys()], (pair) => results.get(pair) as Document).conll;
  };
}

/** How many names that the source's resolver repeats were placed, and then left out. */
function printNames(sets: Sets, joined: (pair: EncodedPair) => Projection): void {
  const counts = { repeated: 0, unlinked: 0, overruled: 0, unplaced: 0 };
  for (const encoded of [...sets.values()].flat()) {
    const outcomes = new Map(joined(encoded).outcomes.map((outcome) => [outcome.mention.head, outcome]));
    for (const { mention } of new Opinions(encoded.resolvedSource).all.filter(({ namesake }) => namesake)) {
      const outcome = outcomes.get(mention.head);
      counts.repeated++;
      if (!outcome) counts.unlinked++;
      else if (!isPlaced(outcome)) counts[outcome.reason === 'overruled' ? 'overruled' : 'unplaced']++;
    }
  }
  console.log(`Repeated names: ${JSON.stringify(counts)}\n`);
}

/** `conventional` are the same sets, resolved under the schemes of their gold. */
export function reportWithEncoder(sets: Sets, conventional: Sets): void {
  const examples = PlacementExamples.ofEncoder([...sets.values()].flat());
  const folds = Array.from({ length: FOLDS }, (_, fold) => fold);
  const byFold = folds.map((fold) => ({ ...WEIGHTS, encoder: examples.weights({ folds: [fold] }) }));
  const fromGold = remembered((one: EncodedPair) => projected(one, one.pair.source, byFold[foldOf(one.pair)]).target);
  printScores('From gold English, with the encoder', sets, { 'The default': conll(fromGold) });
  printHosts(sets, byFold);
  printCalibration('From gold English', sets, (one) => ({ gold: one.pair.target, projected: fromGold(one) }));

  const join = new JoinExamples([...conventional.values()].flat(), ({ pair }) => byFold[foldOf(pair)].encoder);
  const unseen = remembered((language: string | undefined) =>
    [folds.filter((fold) => !SET_ASIDE.includes(fold)), SET_ASIDE].map((own): ProjectionWeights => {
      const heldOut = { language, folds: own };
      return { ...WEIGHTS, encoder: examples.weights(heldOut), ...join.weights(heldOut) };
    }),
  );
  const weightsFor = (one: EncodedPair) => unseen(one.pair.target.language)[Number(isSetAside(one))];
  const joined = remembered((one: EncodedPair) => projected(one, one.resolvedSource, weightsFor(one)));
  const alone = remembered(
    (one: EncodedPair) => projected(one, { ...one.resolvedSource, resolution: undefined }, weightsFor(one)).target,
  );
  const rows = {
    'Target alone': conll(({ resolvedTarget }) => resolvedTarget),
    'Projection alone': conll(alone),
    'Both texts': conll((one) => joined(one).target),
    'English alone': conll(({ resolvedSource }) => resolvedSource, 'source'),
    'English, from both texts': conll((one) => joined(one).pairs[0].source, 'source'),
  };
  const setAside = new Map([...conventional].map(([name, pairs]) => [name, pairs.filter(isSetAside)]));
  printScores('No annotation, default flags', sets, rows);
  printScores("No annotation, the gold's scheme", conventional, rows);
  printScores('The same, on the documents that were set aside', setAside, rows);
  printCalibration("No annotation, the gold's scheme", conventional, (one) => ({
    gold: one.pair.target,
    projected: joined(one).target,
  }));
  printNames(sets, joined);
}
