import { AerCounts, type AlignmentScore } from '../align/aer.ts';
import type { Aligner, SentencePair } from '../align/aligner.ts';
import { alignStream } from '../align/stream.ts';
import type { RealignmentErrors } from '../align/supervised/errors.ts';
import { type AlignableText, openAlignableText } from '../corpus/alignable-text.ts';
import type { AlignerOptions } from '../corpus/aligners.ts';
import type { ParallelTextOptions } from '../corpus/options.ts';
import type { SkippedDocument } from '../corpus/pair/documents.ts';
import { EmptySides } from '../corpus/pair/empty-sides.ts';
import { ratedPairs } from '../corpus/pair/rated-pairs.ts';
import { writeSharded } from '../corpus/shards.ts';
import { formatPharaohLine, PharaohReader } from '../formats/links/pharaoh.ts';
import { formatRatedLine } from '../formats/links/rated-links.ts';
import { AntecedeError } from '../support/errors.ts';
import { writeOutput } from '../support/output.ts';
import { signature } from '../support/package.ts';
import { counted, SILENT } from '../support/reporter.ts';
import { checkOutputs } from './clashes.ts';
import type { SupervisedSettings } from './supervised/align.ts';

export interface AlignOptions extends ParallelTextOptions, AlignerOptions, SupervisedSettings {
  /** Where to write the links, as Pharaoh lines. */
  output?: string;
  /** Write JSON Lines instead, with the probability of each sentence pair and of each link. */
  probabilities?: boolean;
  /** A Pharaoh file of sure and possible links to score against. */
  gold?: string;
  /** What the gold file's positions count from. Default: 0. */
  goldBase?: 0 | 1;
}

/** It has a score where `gold` was given. */
export interface AlignResult extends Partial<AlignmentScore> {
  pairs: number;
  links: number;
  /** From the supervised aligner, where there are gold links: its errors on pronouns and zeros. */
  nodes?: RealignmentErrors;
  /** With `skipDocuments`, those that were passed over. */
  skipped?: readonly SkippedDocument[];
  signature: string;
}

/** Aligns the words of a text and its translation. Without `target`, `source` has lines of `source ||| target`. */
export async function align(source: string, target?: string, options: AlignOptions = {}): Promise<AlignResult> {
  await checkOutputs('align', { source, target }, options);
  if (options.aligner === 'supervised') {
    if (options.probabilities) {
      throw new AntecedeError('BAD_CALL', 'the supervised aligner gives no probabilities', {
        hint: 'leave out { probabilities }, or use the statistical or the neural aligner',
      });
    }
    const { alignSupervised } = await import('./supervised/align.ts');
    return alignSupervised(source, target, options);
  }
  refuseSupervisedSettings(options);
  const { output, gold, reporter = SILENT } = options;
  if (gold !== undefined && options.shard !== undefined) {
    throw new AntecedeError('BAD_CALL', 'a shard cannot be scored', { hint: 'leave out { shard } or { gold }' });
  }
  const text = await openAlignableText(source, target, options);
  // A gold file that does not fit is refused before the slow work.
  if (gold !== undefined) await checkGold(text, gold, options);
  const aligner = await text.openAligner();
  try {
    const languages = `${text.sourceLanguage ?? '?'}-${text.targetLanguage ?? '?'}`;
    const settings = {
      aligner: aligner.description,
      languages,
      tokenized: options.tokenized,
      probabilities: options.probabilities,
    };
    const result: AlignResult = { pairs: 0, links: 0, signature: signature(settings) };
    if (options.skipDocuments) result.skipped = text.skipped;
    const emptySides = new EmptySides(text.places());
    const lines = alignedLines(text, aligner, options, result, emptySides);
    if (output === undefined) while (!(await lines.next()).done);
    else await writeSharded(output, text.shard, result.signature, (path) => writeOutput(path, lines));
    emptySides.warn(target ?? source, reporter);
    reporter.info(`${counted(result.links, 'link')} in ${counted(result.pairs, 'sentence pair')}`);
    return result;
  } finally {
    await aligner.close();
  }
}

function refuseSupervisedSettings({ alignment, baseAligner, folds }: SupervisedSettings): void {
  for (const [option, value] of Object.entries({ alignment, baseAligner, folds })) {
    if (value === undefined) continue;
    throw new AntecedeError('BAD_CALL', `{ ${option} } is for the supervised aligner`, {
      hint: "add { aligner: 'supervised' }, or leave it out",
    });
  }
}

const openGold = (file: string, { goldBase }: AlignOptions): PharaohReader =>
  new PharaohReader(file, { base: goldBase, baseOption: 'goldBase' });

const sizeOf = ({ source, target }: SentencePair): { source: number; target: number } => ({
  source: source.length,
  target: target.length,
});

async function checkGold(text: AlignableText, file: string, options: AlignOptions): Promise<void> {
  const gold = openGold(file, options);
  try {
    for await (const pair of text.sentencePairs()) await gold.next(sizeOf(pair));
    await gold.finish();
  } finally {
    await gold.close();
  }
}

/** Fills in `result` as it goes. */
async function* alignedLines(
  text: AlignableText,
  aligner: Aligner,
  options: AlignOptions,
  result: AlignResult,
  emptySides: EmptySides,
): AsyncGenerator<string> {
  const gold = options.gold === undefined ? undefined : openGold(options.gold, options);
  const rated = options.probabilities ? ratedPairs(text) : undefined;
  const counts = new AerCounts();
  const progress = (options.reporter ?? SILENT).progress('aligning sentence pairs', text.pairCount);
  try {
    for await (const { pairs, alignments } of alignStream(aligner, text.sentencePairs())) {
      let lines = '';
      for (const [at, { links }] of alignments.entries()) {
        if (gold) counts.add(links, await gold.next(sizeOf(pairs[at])));
        emptySides.check(pairs[at]);
        result.links += links.length;
        lines += rated ? formatRatedLine((await rated.next()).value, pairs[at], links) : formatPharaohLine(links);
      }
      result.pairs += pairs.length;
      progress.advance(pairs.length);
      yield lines;
    }
    if (gold) Object.assign(result, counts.score());
  } finally {
    progress.finish();
    await rated?.return(undefined);
    await gold?.close();
  }
}
