import type { SentencePair } from '../align/aligner.ts';
import { beadLines } from '../formats/links/beads.ts';
import { sum } from '../support/collections.ts';
import { AntecedeError } from '../support/errors.ts';
import { writeOutput } from '../support/output.ts';
import { SILENT } from '../support/reporter.ts';
import { parseShard, type Shard, shardRange } from '../support/shard.ts';
import type { PairingOptions, ParallelTextOptions } from './options.ts';
import { type Arrangement, arrange } from './pair/arrange.ts';
import {
  beadsOf,
  type GroupedStep,
  groupsOf,
  joinedWords,
  type SentenceGroup,
  sentenceBeads,
  shifted,
  type UnlinkedPair,
} from './pair/beads.ts';
import type { DocumentMatch, SkippedDocument } from './pair/documents.ts';
import { findSteps, reportSteps } from './pair/found-beads.ts';
import { inPairs } from './pair/reorder.ts';
import { usableDocuments } from './pair/skipping.ts';
import { firstSentences } from './pair/stated-beads.ts';
import { openSource } from './read/open.ts';
import type { TextPair } from './read/surveyed-text.ts';
import { openTarget } from './read/targets.ts';

/** A text and its translation, paired down to beads. With a shard, only its documents are given. */
export interface ParallelText extends TextPair {
  shard: Shard | undefined;
  /** How many sentences the targets of `pairs` have. */
  sentences: number;
  /** For each of `pairs`, the place of its source document in `source`. */
  sourcePlaces: readonly number[];
  /** How many `sentencePairs` there are. */
  pairCount: number;
  skipped: readonly SkippedDocument[];
  /** In the target's order. */
  pairs(): AsyncIterable<UnlinkedPair>;
  /** The words of each bead. */
  sentencePairs(): AsyncIterable<SentencePair>;
  /** The same for all shards together. */
  allSentencePairs(): AsyncIterable<SentencePair>;
  /** Where each of `sentencePairs` stands. */
  places(): Iterable<PairPlace>;
  /** How many sentence pairs the earlier shards have. */
  pairsBefore(): Promise<number>;
  /** Whether no document follows those of this shard. */
  reachesEnd: boolean;
}

/** The numbers of a pair's sentences in their files, from 0, and the id of the target's document. */
export interface PairPlace extends SentenceGroup {
  document: string;
  startsDocument: boolean;
}

type StepsByMatch = ReadonlyMap<DocumentMatch, readonly GroupedStep[]>;

/** Refuses what is wrong whatever the files hold. */
export function checkTextCall(source: string, targets: readonly string[], options: ParallelTextOptions): void {
  const { bitextSource = [], bitextTarget = [], shard } = options;
  if (shard !== undefined) parseShard(shard);
  if (bitextSource.length !== bitextTarget.length) {
    const hint = 'give each { bitextSource } its { bitextTarget }, in the same order';
    throw new AntecedeError('BAD_CALL', 'the extra parallel text has a file without its translation', { hint });
  }
  if (shard !== undefined && options.saveSentenceAlignment !== undefined) {
    throw new AntecedeError('BAD_CALL', 'a shard cannot save the sentence alignment', { hint: 'leave out { shard }' });
  }
  if (source === '-' && targets.includes('-') && options.sourceLang === options.targetLang) {
    const hint = 'name a file for one of them; for a bilingual file, give { sourceLang } and { targetLang }';
    throw new AntecedeError('BAD_CALL', 'the source and the target are both standard input', { hint });
  }
}

/** Reads two files, and pairs their documents and the sentences of each pair. */
export async function openParallelText(
  sourcePath: string,
  targetPath: string,
  options: ParallelTextOptions = {},
  pairing: PairingOptions = {},
): Promise<ParallelText> {
  checkTextCall(sourcePath, [targetPath], options);
  const source = await openSource(sourcePath, options);
  const { target } = await openTarget(targetPath, source, options);
  return pairTexts({ source, target }, options, pairing);
}

/** With `keepTarget`, the target's documents and sentences stay as they are. */
export async function pairTexts(
  texts: TextPair,
  options: ParallelTextOptions,
  pairing: PairingOptions & { keepTarget?: boolean },
): Promise<ParallelText> {
  const { sentenceAlignment, saveSentenceAlignment, skipDocuments, reporter = SILENT } = options;
  const arrangement = await arrange(texts, { ...options, ...pairing, reporter });
  const { source, target } = arrangement;
  const { matches, skipped } = skipDocuments ? await usableDocuments(arrangement, reporter) : arrangement;
  const shard = options.shard === undefined ? undefined : parseShard(options.shard);
  const sizes = matches.map((match) => target.outlines[match.target].size);
  const { start, end } = shardRange(sizes, shard ?? { index: 1, count: 1 });
  const stepsOf = (some: readonly DocumentMatch[]): Promise<StepsByMatch> => findSteps(arrangement, some, reporter);
  const steps = await stepsOf(matches.slice(start, end));
  if (sentenceAlignment === undefined) reportSteps(arrangement, steps, reporter);
  if (saveSentenceAlignment !== undefined) {
    // Skipped pairs get beads too, since a file of beads is checked before any is skipped.
    const all = steps.size === arrangement.matches.length ? steps : await stepsOf(arrangement.matches);
    await writeOutput(saveSentenceAlignment, beadFile(arrangement, all));
  }
  return {
    source,
    target,
    shard,
    sentences: sum(sizes.slice(start, end), (size) => size),
    sourcePlaces: matches.slice(start, end).map((match) => match.source),
    pairCount: pairCount(steps),
    skipped,
    reachesEnd: end === matches.length,
    pairs: () => documentPairs(arrangement, steps),
    sentencePairs: () => sentencePairs(arrangement, steps),
    async *allSentencePairs() {
      yield* sentencePairs(arrangement, shard ? await stepsOf(matches) : steps);
    },
    *places() {
      for (const { id, groups } of groupsInFiles(arrangement, steps)) {
        for (const [at, group] of groups.entries()) yield { ...group, document: id, startsDocument: at === 0 };
      }
    },
    pairsBefore: async () => pairCount(await stepsOf(matches.slice(0, start))),
  };
}

function pairCount(steps: StepsByMatch): number {
  return sum(steps.values(), (own) => sum(own, ({ groups }) => groups?.length ?? 1));
}

async function* documentPairs(texts: TextPair, steps: StepsByMatch): AsyncGenerator<UnlinkedPair> {
  const ofDocuments = steps.values();
  for await (const [source, target] of inPairs(texts, [...steps.keys()], (text) => text.documents())) {
    yield { source, target, beads: sentenceBeads(ofDocuments.next().value ?? [], { source, target }) };
  }
}

async function* sentencePairs(texts: TextPair, steps: StepsByMatch): AsyncGenerator<SentencePair> {
  const ofDocuments = steps.values();
  for await (const [sources, targets] of inPairs(texts, [...steps.keys()], (text) => text.forms())) {
    for (const { source, target } of beadsOf(ofDocuments.next().value ?? []).flatMap(groupsOf)) {
      yield { source: joinedWords(source, (at) => sources[at]), target: joinedWords(target, (at) => targets[at]) };
    }
  }
}

function* groupsInFiles(
  { source, target }: TextPair,
  steps: StepsByMatch,
): Generator<{ id: string; groups: SentenceGroup[] }> {
  const [sourceFirsts, targetFirsts] = [firstSentences(source), firstSentences(target)];
  for (const [match, own] of steps) {
    const groups = beadsOf(own)
      .flatMap(groupsOf)
      .map((group) => shifted(group, sourceFirsts[match.source], targetFirsts[match.target]));
    yield { id: target.outlines[match.target].id, groups };
  }
}

function* beadFile(arrangement: Arrangement, steps: StepsByMatch): Generator<string> {
  for (const { id, groups } of groupsInFiles(arrangement, steps)) yield beadLines(id, groups);
}
