import { AerCounts } from '../../src/align/aer.ts';
import { DEFAULT_MODEL, encodePairs } from '../../src/align/neural/aligner.ts';
import { type Candidate, candidatesOf } from '../../src/align/neural/candidates.ts';
import { chooseLinks, linkProbability, WEIGHTS, type Weights } from '../../src/align/neural/link-model.ts';
import { trainStatisticalAligner } from '../../src/align/statistical/aligner.ts';
import { type Encoder, openEncoder } from '../../src/encoder/encoder.ts';
import { formatTable } from '../../src/report/table.ts';
import { groupBy, sum } from '../../src/support/collections.ts';
import { type Example, fitWeights } from './fit.ts';
import { type GoldSet, wptSet, XL_WA, xlWaSet } from './sets.ts';

const BINS = 5;

interface Prepared extends GoldSet {
  candidates: Candidate[][];
  withoutStatistics: Candidate[][];
  examples: Example[];
}

async function prepare(set: GoldSet, encoder: Encoder): Promise<Prepared> {
  const statistical = await trainStatisticalAligner(set.pairs, {
    sourceLanguage: set.sourceLang,
    targetLanguage: set.targetLang,
  });
  const encoded = await encodePairs(set.pairs, encoder, statistical);
  await statistical.close();
  const candidates = encoded.map(candidatesOf);
  const examples = candidates.flatMap((own, at) =>
    own.map(({ source, target, evidence }) => ({
      evidence,
      isLink: set.gold[at].some((link) => link.sure && link.source === source && link.target === target),
    })),
  );
  return {
    ...set,
    candidates,
    examples,
    withoutStatistics: encoded.map((pair) => candidatesOf({ ...pair, hints: [] })),
  };
}

function aer({ gold }: GoldSet, candidates: Candidate[][], weights: Weights): number {
  const counts = new AerCounts();
  for (const [at, own] of candidates.entries()) counts.add(chooseLinks(own, weights).links, gold[at]);
  return counts.score().aer;
}

/** Fits the link model anew, and scores each set with weights that have not seen its language. */
export async function printHeldOut(): Promise<void> {
  const encoder = await openEncoder(DEFAULT_MODEL, {});
  const [tuning, others]: Prepared[][] = [[], []];
  for (const language of XL_WA) tuning.push(await prepare(await xlWaSet(language), encoder));
  for (const set of [await wptSet('en', 'fr'), await wptSet('ro', 'en')]) others.push(await prepare(set, encoder));
  await encoder.close();

  const fitWithout = (left?: Prepared) =>
    fitWeights(tuning.filter((set) => set !== left).flatMap(({ examples }) => examples));
  const blind = new Map([
    ...tuning.map((set) => [set, fitWithout(set)] as const),
    ...others.map((set) => [set, WEIGHTS] as const),
  ]);
  const scores = [...blind].map(([set, weights]) => [
    aer(set, set.candidates, weights),
    aer(set, set.withoutStatistics, weights),
  ]);
  const means = [0, 1].map((column) => sum(scores.slice(0, tuning.length), (row) => row[column]) / tuning.length);
  const rows = [...blind.keys()]
    .map(({ name }, at) => [name, ...scores[at]])
    .toSpliced(tuning.length, 0, ['mean', ...means]);
  console.log(
    formatTable({
      title: 'AER with weights fitted on the other languages',
      header: ['set', 'AER', 'without the statistical model'],
      rows,
    }),
  );

  const predictions = tuning.flatMap((set) =>
    set.examples.map(({ evidence, isLink }) => ({
      isLink,
      probability: linkProbability(evidence, blind.get(set) as Weights),
    })),
  );
  const bins = [...groupBy(predictions, ({ probability }) => Math.floor(probability * BINS))].sort(([a], [b]) => a - b);
  const calibration = bins.map(([, own]) => [
    { count: own.length },
    sum(own, ({ probability }) => probability) / own.length,
    sum(own, ({ isLink }) => Number(isLink)) / own.length,
  ]);
  console.log(
    formatTable({
      title: 'Calibration on en-*, held out',
      header: ['cells', 'mean probability', 'share of gold links'],
      rows: calibration,
    }),
  );
  const fitted = Object.entries(fitWithout()).map(([name, weight]) => `${name}: ${weight.toFixed(2)}`);
  console.log(`Weights fitted on all of en-*: ${fitted.join(', ')}`);
}
