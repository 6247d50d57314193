import { alignSentences, dictionaryFrom, runsParallel, sampleOf } from '../../align/sentences/align.ts';
import { diagonal, type Profile, type ProfilePair, profileOf, type Step } from '../../align/sentences/profile.ts';
import type { Outline } from '../../document/slice.ts';
import { piecesOf, type SurveyedText, sentenceCount } from '../read/surveyed-text.ts';
import { zipped } from './reorder.ts';

/** Sentences that are read, and checked for drift, at a time. */
const WINDOW = 100;

async function* profileWindows(text: SurveyedText): AsyncGenerator<Profile[]> {
  const pieces = text.lines && text.outlines.length === 1 ? text.cut(piecesOf(sentenceCount(text), WINDOW)) : text;
  let window: Profile[] = [];
  for await (const sentences of pieces.forms()) {
    for (const [at, words] of sentences.entries()) {
      if (window.push(profileOf(words, at === 0 && pieces === text)) < WINDOW) continue;
      yield window;
      window = [];
    }
  }
  if (window.length > 0) yield window;
}

async function* windowPairs(source: SurveyedText, target: SurveyedText): AsyncGenerator<ProfilePair> {
  for await (const pair of zipped(profileWindows(source), profileWindows(target))) {
    yield { source: pair[0], target: pair[1] };
  }
}

/** Aligns texts with equally many sentences. Holds only the windows that are in doubt, and one on each side of them. */
export async function alignEvenTexts(source: SurveyedText, target: SurveyedText): Promise<Step[]> {
  const dictionary = dictionaryFrom(await sampleOf(windowPairs(source, target)));
  const stretches: Step[][] = [];
  let held: ProfilePair[] = [];
  let isInDoubt = false;
  const settle = (): void => {
    const texts = { source: held.flatMap((window) => window.source), target: held.flatMap((window) => window.target) };
    stretches.push(isInDoubt ? alignSentences(texts, dictionary) : diagonal(texts.source.length));
    held = [];
    isInDoubt = false;
  };
  let wasClear = true;
  for await (const window of windowPairs(source, target)) {
    const isClear = runsParallel(window, dictionary);
    if (isClear && wasClear) settle();
    held.push(window);
    isInDoubt ||= !isClear;
    wasClear = isClear;
  }
  settle();
  return stretches.flat();
}

/** Aligns all sentences at once. No bead spans two documents of either side. */
export async function alignWholeTexts(source: SurveyedText, target: SurveyedText): Promise<Step[]> {
  const profilesOf = async (text: SurveyedText): Promise<Profile[]> => {
    const profiles: Profile[] = [];
    for await (const window of profileWindows(text)) profiles.push(...window);
    return profiles;
  };
  const texts = { source: await profilesOf(source), target: await profilesOf(target) };
  return alignSentences(texts, dictionaryFrom(await sampleOf([texts])));
}

/** Shares beads out among one side's documents. A bead between two goes to the first, unless it is marked. */
export function cutSteps(
  steps: readonly (Step & { startsDocument?: boolean })[],
  role: keyof Step,
  outlines: readonly Outline[],
): Step[][] {
  const documents = outlines.map((): Step[] => []);
  let [index, done] = [0, 0];
  for (const step of steps) {
    const isFull = (): boolean => index < outlines.length - 1 && done >= outlines[index].size;
    while (isFull() && (step[role] > 0 || (step.startsDocument && documents[index].length > 0))) {
      [index, done] = [index + 1, 0];
    }
    documents[index].push(step);
    done += step[role];
  }
  return documents;
}
