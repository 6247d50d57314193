import { candidatesOf } from '../../src/align/neural/candidates.ts';
import { linkProbability } from '../../src/align/neural/link-model.ts';
import { openEncoder } from '../../src/encoder/encoder.ts';
import { formatTable } from '../../src/report/table.ts';
import { groupBy, sum } from '../../src/support/collections.ts';
import { type EncodedSet, encodeSet, errorRate, examplesOf, fitLinkWeights } from './examples.ts';
import { wptSet, XL_WA, xlWaSet } from './sets.ts';

const BINS = 5;

/** Scores each set with weights that have not seen its language. */
export async function printHeldOut(): Promise<void> {
  const encoder = await openEncoder();
  const [tuning, others]: EncodedSet[][] = [[], []];
  for (const language of XL_WA) tuning.push(await encodeSet(await xlWaSet(language), encoder));
  for (const set of [await wptSet('en', 'fr'), await wptSet('ro', 'en')]) others.push(await encodeSet(set, encoder));
  await encoder.close();

  const blind = new Map(tuning.map((set) => [set, fitLinkWeights(tuning.filter((other) => other !== set))]));
  const sets = [...tuning, ...others];
  const scores = sets.map((set) => {
    const withoutHints = set.encoded.map((pair) => candidatesOf({ ...pair, hints: [] }));
    return [set, { ...set, candidates: withoutHints }].map((variant) => errorRate(variant, blind.get(set)));
  });
  const means = [0, 1].map((column) => sum(scores.slice(0, tuning.length), (row) => row[column]) / tuning.length);
  const rows = sets.map(({ name }, at) => [name, ...scores[at]]).toSpliced(tuning.length, 0, ['mean', ...means]);
  console.log(
    formatTable({
      title: 'AER with weights fitted on the other languages',
      header: ['set', 'AER', 'without the statistical model'],
      rows,
    }),
  );

  const predictions = tuning.flatMap((set) =>
    examplesOf(set).map(({ evidence, isLink }) => ({ isLink, probability: linkProbability(evidence, blind.get(set)) })),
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
}
