import { documentName } from '../align/documents.ts';
import { alignSentences, dictionaryFrom, sampleOf } from '../align/sentences/align.ts';
import { diagonal, isOneToOne, type ProfilePair, profileOf, type Step } from '../align/sentences/profile.ts';
import { sum } from '../support/collections.ts';
import { AntecedeError, located } from '../support/errors.ts';
import { counted, type Reporter } from '../support/reporter.ts';
import type { Arrangement } from './arrange.ts';
import type { PairingOptions } from './options.ts';
import { inOrder, zipped } from './reorder.ts';
import type { Forms } from './side.ts';

/** A larger share of sentences without a counterpart suggests the wrong file. */
const SUSPICIOUS_SHARE = 0.2;

/** The words of the document pairs with these target indexes. */
export function formPairs(
  { source, target, partners }: Arrangement,
  indexes: readonly number[],
): AsyncIterable<[Forms, Forms]> {
  const sourceIndexes = indexes.map((index) => partners[index]);
  return zipped(inOrder(source.forms, source.outlines, sourceIndexes), inOrder(target.forms, target.outlines, indexes));
}

async function* profilePairs(arrangement: Arrangement, indexes: readonly number[]): AsyncGenerator<ProfilePair> {
  for await (const pair of formPairs(arrangement, indexes)) {
    const [source, target] = pair.map((sentences) => sentences.map((words) => profileOf(words)));
    yield { source, target };
  }
}

/**
 * The beads of the target documents at `indexes`. They depend on the two files alone, never on the shard or the word
 * aligner, so an alignment made by one run fits the next.
 */
export async function findSteps(
  arrangement: Arrangement,
  indexes: readonly number[],
  mode: PairingOptions['beads'],
  reporter: Reporter,
): Promise<Map<number, Step[]>> {
  const { source, target, partners, steps: settled } = arrangement;
  if (settled) return new Map(indexes.map((index) => [index, settled[index]]));
  const isEven = (index: number): boolean => source.outlines[partners[index]].size === target.outlines[index].size;
  const steps = new Map(indexes.map((index) => [index, diagonal(target.outlines[index].size)]));
  const open = mode === 'search' ? indexes : indexes.filter((index) => !isEven(index));
  if (open.length === 0) return steps;
  if (mode === 'line-by-line') throw unevenDocument(arrangement, open[0]);
  const dictionary = dictionaryFrom(await sampleOf(profilePairs(arrangement, [...partners.keys()])));
  const progress = reporter.progress('aligning sentences', open.length);
  try {
    let next = 0;
    for await (const texts of profilePairs(arrangement, open)) {
      steps.set(open[next++], alignSentences(texts, dictionary));
      progress.advance();
    }
  } finally {
    progress.finish();
  }
  return steps;
}

function unevenDocument({ source, target, partners }: Arrangement, index: number): AntecedeError {
  const { size, line } = target.outlines[index];
  const expected = source.outlines[partners[index]].size;
  const cause = `${documentName(target, index)} has ${counted(size, 'sentence')} here and ${expected} in ${source.path}`;
  const hint = 'give one line for each source sentence, and an empty line where there is no translation';
  return new AntecedeError('MISMATCH', cause, { file: target.path, line, hint });
}

/** Tells the user where found beads are not 1:1. */
export function reportSteps(
  { target }: Arrangement,
  steps: ReadonlyMap<number, readonly Step[]>,
  reporter: Reporter,
): void {
  const all = [...steps.values()].flat();
  const [sources, targets] = [sum(all, (step) => step.source), sum(all, (step) => step.target)];
  const uneven = [...steps].find(([, own]) => !own.every(isOneToOne));
  if (!uneven) return;
  const matched = sum(all, (step) => Number(isOneToOne(step)));
  const lostSources = sum(all, (step) => (step.target === 0 ? step.source : 0));
  const lostTargets = sum(all, (step) => (step.source === 0 ? step.target : 0));
  const summary =
    `aligned ${counted(sources, 'source sentence')} with ${counted(targets, 'target sentence')}: ` +
    `${counted(matched, 'pair')} one to one, ${lostSources} source and ${lostTargets} target without a counterpart`;
  const place = { file: target.path };
  if (sources === targets) {
    const drift = `the sentences drift apart in ${documentName(target, uneven[0])}, though their numbers agree`;
    reporter.warn(located(place, `${drift}; ${summary}`));
  } else if (lostSources > SUSPICIOUS_SHARE * sources) {
    reporter.warn(located(place, `${summary}; check that this is the whole translation`));
  } else reporter.info(located(place, summary));
}
