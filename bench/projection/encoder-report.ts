import { mentionsOf } from '../../src/document/coreference.ts';
import type { Document } from '../../src/document/model.ts';
import { mentionType } from '../../src/languages/classify-mention.ts';
import { isPlaced } from '../../src/project/outcome.ts';
import { projectPair } from '../../src/project/projection.ts';
import { type ProjectionWeights, WEIGHTS } from '../../src/project/weights.ts';
import { printCalibration } from './confidence.ts';
import { droppedFor, type EncodedPair, FOLDS, foldOf } from './corpora.ts';
import { MARKS_HOSTS } from './examples.ts';
import { JoinExamples, MARKS_SPEAKERS } from './join-examples.ts';
import { printScores, scoreAgainstTargets } from './scoring.ts';
import { PlacementExamples } from './training.ts';

type Project = (pair: EncodedPair) => Document;

/** Where the gold leaves out "I", "we" and "you", an entity that is mostly those cannot be judged. */
function withoutSpeakers(document: Document): Document {
  if (MARKS_SPEAKERS.includes(document.language ?? '')) return document;
  const entities = document.entities.filter(({ mentions }) => {
    const speakers = mentions.filter((mention) => mentionType(document, mention) === 'first-second-person-pronoun');
    return 2 * speakers.length <= mentions.length;
  });
  return { ...document, entities };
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

export function reportWithEncoder(sets: ReadonlyMap<string, EncodedPair[]>): void {
  const all = [...sets.values()].flat();
  const examples = PlacementExamples.ofEncoder(all);
  const placement = Array.from({ length: FOLDS }, (_, fold) => examples.weights({ fold }));
  const join = new JoinExamples(all, ({ pair }) => placement[foldOf(pair)]);
  const byFold = placement.map((encoder, fold) => ({ ...WEIGHTS, encoder, ...join.weights({ fold }) }));

  const from = (source: (pair: EncodedPair) => Document, weights: readonly ProjectionWeights[] = byFold): Project => {
    return (encoded) => {
      const { pair, resolvedTarget } = encoded;
      const settings = { resolvedTarget, dropped: droppedFor(pair), weights: weights[foldOf(pair)] };
      return projectPair({ ...pair, source: source(encoded) }, settings).target;
    };
  };
  const conll = (project: Project) => (pairs: EncodedPair[]) => {
    const projected = new Map(pairs.map((encoded) => [encoded.pair, project(encoded)]));
    return scoreAgainstTargets([...projected.keys()], (pair) => projected.get(pair) as Document).conll;
  };
  const unseen = new Map<string | undefined, ProjectionWeights[]>();
  const withoutTheLanguage = (source: (pair: EncodedPair) => Document) => (pairs: EncodedPair[]) => {
    const { language } = pairs[0].pair.target;
    const fitted = () => ({ ...WEIGHTS, encoder: examples.weights({ language }), ...join.weights({ language }) });
    const weights = unseen.get(language) ?? new Array<ProjectionWeights>(FOLDS).fill(fitted());
    unseen.set(language, weights);
    return conll(from(source, weights))(pairs);
  };
  const gold = ({ pair }: EncodedPair): Document => pair.source;
  const resolved = ({ resolvedSource }: EncodedPair): Document => resolvedSource;
  const fromRawText: Record<string, Project> = {
    "The target's resolver alone": ({ resolvedTarget }) => resolvedTarget,
    'The projection alone': from(({ resolvedSource }) => ({ ...resolvedSource, resolution: undefined })),
    'Both joined (the default)': from(resolved),
  };
  const rawRows = (view: (document: Document) => Document) =>
    Object.fromEntries(
      Object.entries(fromRawText).map(([name, project]) => [name, conll((pair) => view(project(pair)))]),
    );

  printScores('From gold English, with the encoder', sets, {
    '--aligner neural': conll(from(gold)),
    'Weights fitted without the language': withoutTheLanguage(gold),
  });
  printScores('From the words of both sides', sets, {
    ...rawRows((document) => document),
    'Joined, weights fitted without the language': withoutTheLanguage(resolved),
  });
  printScores('The same, less the speakers that the gold leaves out', sets, rawRows(withoutSpeakers));
  printHosts(sets, byFold);
  const judging = (project: Project) => (pair: EncodedPair) => ({ gold: pair.pair.target, projected: project(pair) });
  printCalibration('From gold English', sets, judging(from(gold)));
  printCalibration(
    'From the words of both sides, less the speakers',
    sets,
    judging((pair) => withoutSpeakers(from(resolved)(pair))),
  );
}
