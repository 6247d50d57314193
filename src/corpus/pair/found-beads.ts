import { alignSentences, dictionaryFrom, sampleOf } from '../../align/sentences/align.ts';
import { diagonal, isOneToOne, type ProfilePair, profileOf, type Step } from '../../align/sentences/profile.ts';
import { sum } from '../../support/collections.ts';
import { AntecedeError, located } from '../../support/errors.ts';
import { counted, type Reporter } from '../../support/reporter.ts';
import { documentName } from '../read/surveyed-text.ts';
import { type Arrangement, LINE_BY_LINE_HINT } from './arrange.ts';
import type { DocumentMatch } from './documents.ts';
import { inPairs } from './reorder.ts';

/** A larger share of sentences without a counterpart suggests the wrong file. */
const SUSPICIOUS_SHARE = 0.2;

async function* profilePairs(arrangement: Arrangement, matches: readonly DocumentMatch[]): AsyncGenerator<ProfilePair> {
  for await (const pair of inPairs(arrangement, matches, (text) => text.forms())) {
    const [source, target] = pair.map((sentences) => sentences.map((words) => profileOf(words)));
    yield { source, target };
  }
}

/**
 * The beads of some pairs of documents. They depend on the two files alone, never on the shard or the word aligner,
 * so an alignment made by one run fits the next.
 */
export async function findSteps(
  arrangement: Arrangement,
  matches: readonly DocumentMatch[],
  reporter: Reporter,
): Promise<Map<DocumentMatch, Step[]>> {
  const { source, target, search, steps: settled } = arrangement;
  const size = (match: DocumentMatch): number => target.outlines[match.target].size;
  const steps = new Map(matches.map((match) => [match, settled?.get(match) ?? diagonal(size(match))]));
  const open = matches.filter((match) => search === 'search' || source.outlines[match.source].size !== size(match));
  if (settled || open.length === 0) return steps;
  if (search === 'line-by-line') throw unevenDocument(arrangement, open[0]);
  const dictionary = dictionaryFrom(await sampleOf(profilePairs(arrangement, arrangement.matches)));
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

function unevenDocument({ source, target }: Arrangement, match: DocumentMatch): AntecedeError {
  const { size, line } = target.outlines[match.target];
  const expected = source.outlines[match.source].size;
  const cause = `${documentName(target, match.target)} has ${counted(size, 'sentence')} here and ${expected} in ${source.path}`;
  return new AntecedeError('MISMATCH', cause, { file: target.path, line, hint: LINE_BY_LINE_HINT });
}

/** Tells the user where found beads are not 1:1. */
export function reportSteps(
  { source, target }: Arrangement,
  steps: ReadonlyMap<DocumentMatch, readonly Step[]>,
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
  if (sources === targets && !(source.lines?.isProse && target.lines?.isProse)) {
    const drift = `the sentences drift apart in ${documentName(target, uneven[0].target)}, though their numbers agree`;
    reporter.warn(located(place, `${drift}; ${summary}`));
  } else if (lostSources > SUSPICIOUS_SHARE * sources) {
    reporter.warn(located(place, `${summary}; check that this is the whole translation`));
  } else reporter.info(located(place, summary));
}
