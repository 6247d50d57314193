import { sum } from '../../support/collections.ts';
import { anchorsOf, bandAround } from './band.ts';
import { BeadCosts } from './bead-costs.ts';
import { type Dictionary, emptyDictionary, learnDictionary } from './dictionary.ts';
import { diagonal, isOneToOne, type Profile, type ProfilePair, type Step } from './profile.ts';
import { cheapestPath, diagonalCosts, type Path } from './search.ts';

/** Half-widths of the band, tried in turn while the path touches its edge and the grid stays below `MOST_CELLS`. */
const WIDTHS = [4, 16, 64, 256];
const MOST_CELLS = 8_000_000;
/** Where the counts are equal, other beads replace 1:1 only if they are this much cheaper. */
const DRIFT_GAIN = 12;
/** Where the counts are equal, no search is made unless a stretch of 1:1 beads costs this much. */
const DOUBTFUL_COST = 2;
/** Beside an empty line, a shorter departure from 1:1 is the translator's doing, and no drift. */
const SHORTEST_DRIFT = 5;
const LEARNING_ROUNDS = 2;
/** The dictionary is learned from at most this many sentences. */
const DICTIONARY_SENTENCES = 4000;

function bestPath(costs: BeadCosts, dictionary: Dictionary): Path {
  const anchors = anchorsOf(costs.texts, dictionary);
  let path = cheapestPath(costs, bandAround(costs.texts, anchors, WIDTHS[0]));
  for (const width of WIDTHS.slice(1)) {
    if (!path.touchesEdge || 2 * width * costs.texts.source.length > MOST_CELLS) break;
    path = cheapestPath(costs, bandAround(costs.texts, anchors, width));
  }
  return path;
}

/** The beads of a text and its translation, by their lengths and their words. */
export function alignSentences(texts: ProfilePair, dictionary: Dictionary): Step[] {
  const costs = new BeadCosts(texts, dictionary);
  if (texts.source.length !== texts.target.length) return bestPath(costs, dictionary).steps;
  const straight = diagonalCosts(costs);
  if (!hasDoubtfulStretch(straight)) return diagonal(texts.source.length);
  return clearDrift(texts, bestPath(costs, dictionary), straight);
}

/** Whether equally many sentences clearly translate each other one by one. */
export function runsParallel(texts: ProfilePair, dictionary: Dictionary): boolean {
  return !hasDoubtfulStretch(diagonalCosts(new BeadCosts(texts, dictionary)));
}

/** Whether two or more pairs in a row look more like chance than like translations. */
function hasDoubtfulStretch(totals: readonly number[]): boolean {
  let least = 0;
  for (let end = 2; end < totals.length; end++) {
    least = Math.min(least, totals[end - 2]);
    if (totals[end] - least > DOUBTFUL_COST) return true;
  }
  return false;
}

/** Takes `path` for each stretch between two points of the diagonal where it is clearly better, and 1:1 elsewhere. */
function clearDrift(texts: ProfilePair, path: Path, straight: readonly number[]): Step[] {
  const stretches: Step[][] = [];
  let [firstStep, start, row, column] = [0, 0, 0, 0];
  for (const [at, step] of path.steps.entries()) {
    row += step.source;
    column += step.target;
    if (row !== column) continue;
    const gain = straight[row] - straight[start] - (path.costs[at + 1] - path.costs[firstStep]);
    const hasEmpty = (side: readonly Profile[]): boolean => side.slice(start, row).some(({ length }) => length === 0);
    const isExcused = row - start < SHORTEST_DRIFT && (hasEmpty(texts.source) || hasEmpty(texts.target));
    const steps = path.steps.slice(firstStep, at + 1);
    const isShifted = steps.filter(({ source, target }) => source > 0 && target > 0).length > 1;
    stretches.push(gain > DRIFT_GAIN && isShifted && !isExcused ? steps : diagonal(row - start));
    [firstStep, start] = [at + 1, row];
  }
  return stretches.flat();
}

/** Totals mislead where text is missing, and means where sentences were split: the one nearer to 1 is taken. */
function firstLengthRatio(sample: readonly ProfilePair[]): number {
  const [source, target] = [sample.flatMap((texts) => texts.source), sample.flatMap((texts) => texts.target)];
  const ofTotals = (sum(target, ({ length }) => length) + 1) / (sum(source, ({ length }) => length) + 1);
  const ofMeans = (ofTotals * (source.length + 1)) / (target.length + 1);
  return Math.abs(Math.log(ofTotals)) < Math.abs(Math.log(ofMeans)) ? ofTotals : ofMeans;
}

function* matchedSentences({ source, target }: ProfilePair, steps: readonly Step[]): Generator<[Profile, Profile]> {
  let [row, column] = [0, 0];
  for (const step of steps) {
    const isFull = isOneToOne(step) && source[row].length > 0 && target[column].length > 0;
    if (isFull) yield [source[row], target[column]];
    row += step.source;
    column += step.target;
  }
}

/** Aligns a sample by lengths, names and numbers, and learns from its 1:1 beads which words go together. */
export function dictionaryFrom(sample: readonly ProfilePair[]): Dictionary {
  let dictionary = emptyDictionary(firstLengthRatio(sample));
  for (let round = 0; round < LEARNING_ROUNDS; round++) {
    const paths = sample.map((texts) => alignSentences(texts, dictionary));
    const pairs = sample.flatMap((texts, at) => [...matchedSentences(texts, paths[at])]);
    if (pairs.length === 0) break;
    dictionary = learnDictionary(pairs);
    if (paths.every((steps) => steps.every(isOneToOne))) break;
  }
  return dictionary;
}

/** The start of a corpus, as much as the dictionary learns from. */
export async function sampleOf(corpus: AsyncIterable<ProfilePair> | Iterable<ProfilePair>): Promise<ProfilePair[]> {
  const sample: ProfilePair[] = [];
  let wanted = DICTIONARY_SENTENCES;
  for await (const { source, target } of corpus) {
    const share = Math.min(1, wanted / (source.length || 1));
    const startOf = (side: readonly Profile[]): Profile[] => side.slice(0, Math.round(side.length * share));
    sample.push({ source: startOf(source), target: startOf(target) });
    wanted -= source.length;
    if (wanted <= 0) break;
  }
  return sample;
}
