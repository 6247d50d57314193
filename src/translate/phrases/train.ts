import { ints, sharedArray, sharedCopy } from '../../support/arrays/column.ts';
import { keyStarts, orderByKey, rowCount } from '../../support/arrays/rows.ts';
import { AntecedeError } from '../../support/errors.ts';
import type { Reporter } from '../../support/reporter.ts';
import { discountOf, estimateDiscounts, FIXED_DISCOUNTS, TALLIED_COUNTS } from '../discounts.ts';
import { type AlignedCorpus, Occurrences } from './extract.ts';
import { LexicalWeights } from './lexical.ts';
import { ReorderingRows } from './reordering.ts';
import { ORIENTATIONS, type PhraseTable, REORDERING_SCORES } from './table.ts';

export type Smoothing = 'kneser-ney' | 'none';

export interface PhraseSettings {
  maxPhraseLength: number;
  smoothing: Smoothing;
}

/** An entry's scores, in Moses's order. */
const [SOURCE_GIVEN_TARGET, SOURCE_WEIGHT, TARGET_GIVEN_SOURCE, TARGET_WEIGHT] = [0, 1, 2, 3];
/** A smoothed table also marks doubtful pairs: by -1 / count, and by -1 for each word without a link. */
const [RARITY, SOURCE_UNLINKED, TARGET_UNLINKED] = [4, 5, 6];

/** The distinct phrase pairs, by source phrase. Every array but `reorderingScores` has one value for each. */
interface Entries {
  sources: Int32Array;
  targets: Int32Array;
  counts: Int32Array;
  /** The commonest one. */
  alignments: Int32Array;
  reorderings: Int32Array;
  reorderingScores: Float32Array;
}

function mergeOccurrences(occurrences: Occurrences, alignmentCount: number): Entries {
  const [sources, targets] = [occurrences.sources.view(), occurrences.targets.view()];
  const [alignments, orientations] = [occurrences.alignments.view(), occurrences.orientations.view()];
  const byTarget = orderByKey(targets, occurrences.targetPhrases.trie.idCount, orderByKey(alignments, alignmentCount));
  const order = orderByKey(sources, occurrences.sourcePhrases.trie.idCount, byTarget);
  const [examples, counts, reorderings] = [ints(), ints(), ints()];
  const rows = new ReorderingRows();
  const orientationCounts = new Int32Array(REORDERING_SCORES);
  for (let start = 0, end = 0; start < order.length; start = end) {
    let example = order[start];
    let run = 0;
    let longestRun = 0;
    orientationCounts.fill(0);
    for (; end < order.length && sources[order[end]] === sources[example]; end++) {
      const occurrence = order[end];
      if (targets[occurrence] !== targets[example]) break;
      orientationCounts[Math.floor(orientations[occurrence] / ORIENTATIONS)]++;
      orientationCounts[ORIENTATIONS + (orientations[occurrence] % ORIENTATIONS)]++;
      run = end > start && alignments[occurrence] === alignments[order[end - 1]] ? run + 1 : 1;
      if (run <= longestRun) continue;
      longestRun = run;
      example = occurrence;
    }
    examples.push(example);
    counts.push(end - start);
    reorderings.push(rows.ofCounts(orientationCounts, end - start));
  }
  const ofExamples = (values: Int32Array): Int32Array => examples.view().map((example) => values[example]);
  return {
    sources: ofExamples(sources),
    targets: ofExamples(targets),
    counts: counts.view(),
    alignments: ofExamples(alignments),
    reorderings: reorderings.toShared(),
    reorderingScores: rows.finish(),
  };
}

function sumByPhrase(phrases: Int32Array, amountOf: (entry: number) => number): Float64Array {
  const sums = new Float64Array(phrases.reduce((most, phrase) => Math.max(most, phrase), 0) + 1);
  for (let entry = 0; entry < phrases.length; entry++) sums[phrases[entry]] += amountOf(entry);
  return sums;
}

/** The probability of an entry's phrase in `predicted`, given that in `given` (Foster, Kuhn and Johnson 2006). */
function conditional(
  predicted: Int32Array,
  given: Int32Array,
  counts: Int32Array,
  smoothing: Smoothing,
): (entry: number) => number {
  const totals = sumByPhrase(given, (entry) => counts[entry]);
  if (smoothing === 'none') return (entry) => counts[entry] / totals[given[entry]];
  const tallies = new Float64Array(TALLIED_COUNTS + 1);
  for (const count of counts) if (count <= TALLIED_COUNTS) tallies[count]++;
  const discounts = estimateDiscounts(tallies) ?? FIXED_DISCOUNTS;
  const reserved = sumByPhrase(given, (entry) => discountOf(discounts, counts[entry]));
  const lowerOrder = sumByPhrase(predicted, () => 1 / counts.length);
  return (entry) => {
    const kept = counts[entry] - discountOf(discounts, counts[entry]);
    return (kept + reserved[given[entry]] * lowerOrder[predicted[entry]]) / totals[given[entry]];
  };
}

export function trainPhraseTable(corpus: AlignedCorpus, settings: PhraseSettings, reporter: Reporter): PhraseTable {
  const extracting = reporter.progress('extracting phrases', rowCount(corpus.source));
  const occurrences = new Occurrences(corpus, settings.maxPhraseLength, extracting);
  extracting.finish();
  if (occurrences.sources.length === 0) {
    throw new AntecedeError('MISMATCH', 'the word alignment allows no phrase pair', {
      hint: 'check that the two texts translate each other line by line, or give more text',
    });
  }
  const { sourcePhrases, targetPhrases } = occurrences;
  const links = occurrences.alignmentRows();
  const { sources, targets, counts, alignments, ...reordering } = mergeOccurrences(occurrences, rowCount(links));
  const sourceGivenTarget = conditional(sources, targets, counts, settings.smoothing);
  const targetGivenSource = conditional(targets, sources, counts, settings.smoothing);
  const lexical = new LexicalWeights(corpus);
  const width = settings.smoothing === 'none' ? TARGET_WEIGHT + 1 : TARGET_UNLINKED + 1;
  const scores = sharedArray(Float32Array, width * counts.length);
  const targetStarts = sharedArray(Int32Array, counts.length);
  const targetLengths = sharedArray(Uint8Array, counts.length);
  for (let entry = 0; entry < counts.length; entry++) {
    targetStarts[entry] = targetPhrases.starts.values[targets[entry]];
    targetLengths[entry] = targetPhrases.lengths.values[targets[entry]];
    lexical.source.enterPhrase(
      sourcePhrases.starts.values[sources[entry]],
      sourcePhrases.lengths.values[sources[entry]],
    );
    lexical.target.enterPhrase(targetStarts[entry], targetLengths[entry]);
    const row = alignments[entry];
    for (let link = links.starts[row]; link < links.starts[row + 1]; link++) lexical.link(links.values[link]);
    const at = entry * width;
    scores[at + SOURCE_GIVEN_TARGET] = Math.log(sourceGivenTarget(entry));
    scores[at + SOURCE_WEIGHT] = Math.log(lexical.source.weight());
    scores[at + TARGET_GIVEN_SOURCE] = Math.log(targetGivenSource(entry));
    scores[at + TARGET_WEIGHT] = Math.log(lexical.target.weight());
    if (settings.smoothing === 'none') continue;
    scores[at + RARITY] = -1 / counts[entry];
    scores[at + SOURCE_UNLINKED] = -lexical.source.unlinkedWords();
    scores[at + TARGET_UNLINKED] = -lexical.target.unlinkedWords();
  }
  return {
    sourceSlots: sharedCopy(Int32Array, sourcePhrases.trie.slots),
    entryStarts: sharedCopy(Int32Array, keyStarts(sources, sourcePhrases.trie.idCount)),
    targetStarts,
    targetLengths,
    scores,
    alignments: sharedCopy(Int32Array, alignments),
    targetWords: corpus.target.values,
    links: links.values,
    linkStarts: links.starts,
    ...reordering,
  };
}
