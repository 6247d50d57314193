import type { SentencePair } from '../align/aligner.ts';
import type { Step } from '../align/sentences/profile.ts';
import type { Bead, DocumentPair } from '../document/alignment.ts';
import { beadLines } from '../formats/beads.ts';
import { sum } from '../support/collections.ts';
import { AntecedeError } from '../support/errors.ts';
import { writeOutput } from '../support/output.ts';
import { SILENT } from '../support/reporter.ts';
import { parseShard, type ShardMark, shardRange } from '../support/shard.ts';
import { type Arrangement, arrange } from './arrange.ts';
import { findSteps, formPairs, reportSteps } from './bead-finder.ts';
import { openSide } from './open-side.ts';
import type { PairingOptions, ParallelTextOptions } from './options.ts';
import { inOrder, zipped } from './reorder.ts';
import { runId } from './shards.ts';
import type { Side } from './side.ts';
import { firstSentences } from './stated-beads.ts';

/** A text and its translation, paired down to beads. With a shard, only its documents are given. */
export interface ParallelText {
  sourceLanguage: string | undefined;
  targetLanguage: string | undefined;
  shard: ShardMark | undefined;
  /** The target as it was cut into documents and sentences. */
  target: Side;
  /** In the target's order. The beads have no links. */
  pairs(): AsyncIterable<DocumentPair>;
  /** The words of each bead. */
  sentencePairs(): AsyncIterable<SentencePair>;
  /** The same for all shards together. */
  allSentencePairs(): AsyncIterable<SentencePair>;
  /** How many beads the earlier shards have. */
  beadsBefore(): Promise<number>;
  /** Whether no document follows those of this shard. */
  reachesEnd: boolean;
}

/** What several calls share. A side given here is not opened again, and a target is not cut again. */
export interface Shared {
  source?: Side;
  target?: Side;
  /** Other files and settings on which the links depend, for telling the shards of different runs apart. */
  run?: { inputs: readonly (string | undefined)[]; settings: string };
}

export function openSource(path: string, options: ParallelTextOptions): Promise<Side> {
  const { sourceFormat: format, sourceLang: language, sourceDocs: docs, tokenized, blankLines, reporter } = options;
  return openSide(path, 'source', { format, language, docs, tokenized, blankLines, reporter });
}

function openTarget(path: string, options: ParallelTextOptions): Promise<Side> {
  const { targetFormat: format, targetLang: language, targetDocs: docs, tokenized, blankLines, reporter } = options;
  return openSide(path, 'target', { format, language, docs, tokenized, blankLines, reporter });
}

function checkCall(source: string, target: string, options: ParallelTextOptions): void {
  const { bitextSource = [], bitextTarget = [] } = options;
  if (bitextSource.length !== bitextTarget.length) {
    const hint = 'give each --bitext-source its --bitext-target, in the same order';
    throw new AntecedeError('BAD_CALL', 'the extra parallel text has a file without its translation', { hint });
  }
  if (options.shard !== undefined && options.saveSentenceAlignment !== undefined) {
    throw new AntecedeError('BAD_CALL', 'a shard cannot save the sentence alignment', { hint: 'leave out --shard' });
  }
  if (source === '-' && target === '-' && options.sourceLang === options.targetLang) {
    const hint = 'name a file for one of them; for a bilingual file, give --source-lang and --target-lang';
    throw new AntecedeError('BAD_CALL', 'the source and the target are both standard input', { hint });
  }
}

/** Pairs the documents of two files, and the sentences of each pair. */
export async function openParallelText(
  sourcePath: string,
  targetPath: string,
  options: ParallelTextOptions = {},
  pairing: PairingOptions = {},
  shared: Shared = {},
): Promise<ParallelText> {
  const { sentenceAlignment, saveSentenceAlignment, reporter = SILENT } = options;
  const shard = options.shard === undefined ? undefined : parseShard(options.shard);
  checkCall(sourcePath, targetPath, options);
  const sides = {
    source: shared.source ?? (await openSource(sourcePath, options)),
    target: shared.target ?? (await openTarget(targetPath, options)),
  };
  const { prepareSource, beads: mode = sides.source.isTreex && sides.target.isTreex ? 'trust-counts' : 'search' } =
    pairing;
  const arrangement = await arrange(sides, { ...pairing, sentenceAlignment, keepTarget: !!shared.target, reporter });
  const { source, target, partners } = arrangement;
  const sizes = target.outlines.map(({ size }) => size);
  const { start, end } = shardRange(sizes, shard ?? { index: 1, count: 1 });
  const indexes = [...partners.keys()].slice(start, end);
  const steps = await findSteps(arrangement, indexes, mode, reporter);
  if (sentenceAlignment === undefined) reportSteps(arrangement, steps, reporter);
  const beadsAt = (index: number): Bead[] => beadsOf(steps.get(index) ?? []);
  if (saveSentenceAlignment !== undefined) await writeOutput(saveSentenceAlignment, beadFile(arrangement, beadsAt));

  const inputs = [sourcePath, targetPath, options.sourceDocs, options.targetDocs, sentenceAlignment];
  const files = [...inputs, ...(shared.run?.inputs ?? [])].filter((file) => file !== undefined);
  const settings = [source.language, target.language, options.tokenized, options.blankLines, shared.run?.settings];
  return {
    sourceLanguage: source.language,
    targetLanguage: target.language,
    shard: shard && { ...shard, run: await runId(files, settings.join('|')) },
    target,
    reachesEnd: end === partners.length,
    async *pairs() {
      const sources = inOrder(source.documents, source.outlines, partners.slice(start, end));
      let index = start;
      for await (const [original, translation] of zipped(
        sources,
        inOrder(target.documents, target.outlines, indexes),
      )) {
        yield { source: (await prepareSource?.(original)) ?? original, target: translation, beads: beadsAt(index++) };
      }
    },
    sentencePairs: () => sentencePairsOf(arrangement, steps),
    async *allSentencePairs() {
      yield* sentencePairsOf(
        arrangement,
        shard ? await findSteps(arrangement, [...partners.keys()], mode, reporter) : steps,
      );
    },
    async beadsBefore() {
      const earlier = await findSteps(arrangement, [...partners.keys()].slice(0, start), mode, reporter);
      return sum(earlier.values(), ({ length }) => length);
    },
  };
}

async function* sentencePairsOf(
  arrangement: Arrangement,
  steps: ReadonlyMap<number, Step[]>,
): AsyncGenerator<SentencePair> {
  const documents = steps.values();
  for await (const [sources, targets] of formPairs(arrangement, [...steps.keys()])) {
    for (const { source, target } of beadsOf(documents.next().value ?? [])) {
      yield { source: joined(sources, source), target: joined(targets, target) };
    }
  }
}

function joined(sentences: readonly (readonly string[])[], { start, end }: Bead['source']): readonly string[] {
  return end - start === 1 ? sentences[start] : sentences.slice(start, end).flat();
}

function beadsOf(steps: readonly Step[]): Bead[] {
  let [row, column] = [0, 0];
  return steps.map((step) => {
    const source = { start: row, end: row + step.source };
    const target = { start: column, end: column + step.target };
    [row, column] = [source.end, target.end];
    return { source, target, links: [], alternatives: [] };
  });
}

function* beadFile({ source, target, partners }: Arrangement, beadsAt: (index: number) => Bead[]): Generator<string> {
  const [sourceFirsts, targetFirsts] = [firstSentences(source), firstSentences(target)];
  for (const [index, partner] of partners.entries()) {
    yield beadLines(target.outlines[index].id, beadsAt(index), sourceFirsts[partner], targetFirsts[index]);
  }
}

/** What an aligner learns from: the texts' own beads, then the lines of the extra bitext. */
export async function* trainingText(
  texts: readonly ParallelText[],
  { bitextSource = [], bitextTarget = [], tokenized, reporter = SILENT }: ParallelTextOptions,
): AsyncGenerator<SentencePair> {
  const [{ sourceLanguage: sourceLang, targetLanguage: targetLang }] = texts;
  const options = { sourceLang, targetLang, tokenized, reporter: { ...reporter, info: SILENT.info } };
  for (const text of texts) yield* text.allSentencePairs();
  for (const [at, source] of bitextSource.entries()) {
    yield* (await openParallelText(source, bitextTarget[at], options, { beads: 'line-by-line' })).sentencePairs();
  }
}
