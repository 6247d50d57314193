import { scoreOf } from '../../learn/linear/model.ts';
import { lazyWeights } from '../../learn/linear/stored.ts';
import type { LineFault } from './faults.ts';
import { FEATURES, type LinePair, lengthOf, lineFeatures, USUAL_LENGTH_RATIO } from './features.ts';
import type { Oddness } from './oddness.ts';
import stored from './weights.json' with { type: 'json' };

export interface FaultOptions {
  /** Characters of a usual translation for each of its source. */
  lengthRatio?: number;
  /** `LinePair.similarity` of any two lines. */
  similarity?(source: number, target: number): number;
  /** Of each line's translation. */
  oddness?: readonly Oddness[];
}

/** A line is incomplete below this share of the usual length, if it lacks so many characters too. */
const INCOMPLETE = { share: 0.5, characters: 40 };
const COPIED = { share: 0.8, words: 2, enough: 4 };
const LOOPING = { words: 8, distinctShare: 0.25 };
/** Faults come in runs: the chances that a text starts with one, that one follows a sound line, and that it goes on. */
const RUNS = { start: 0.02, enter: 0.01, stay: 0.85 };
/** No single line outweighs its neighbours by more than this in log odds. */
const MOST_LOG_ODDS = 12;
const SURE = 0.9;
const JOINS_RUN = 0.3;
/** A line is as likely nonsense as not at this mean oddness. Chosen on human translations and a garbled system's. */
const NONSENSE = { oddness: 0.11, slope: 1.3 };
/** A free translation has unlike vectors, but more of its words find a partner than in an unrelated line. */
const LINKED = { share: 0.3, slope: 12 };
const SHIFTS = [-1, 1, -2, 2, -3, 3];

const shippedWeights = lazyWeights(stored, FEATURES);

/** For each line of a text, how it fails to translate its source, if it surely does. */
export function findFaults(lines: readonly LinePair[], options: FaultOptions = {}): (LineFault | undefined)[] {
  const { lengthRatio = USUAL_LENGTH_RATIO, similarity, oddness } = options;
  const weights = shippedWeights();
  const plain = lines.map((line) => plainFault(line, lengthRatio));
  const logOddsOf = (line: LinePair): number =>
    hasWords(line.source) && hasWords(line.target) ? scoreOf(lineFeatures(line, lengthRatio), weights) : 0;
  const own = lines.map((line, at) => {
    const byLinks = similarity ? LINKED.slope * Math.max((line.linked ?? 0) - LINKED.share, 0) : 0;
    const unrelated = plain[at] ? 0 : logOddsOf({ ...line, similarity: similarity?.(at, at) }) - byLinks;
    const { words = 0, mean = 0 } = oddness?.[at] ?? {};
    if (words === 0 || plain[at] === 'untranslated') return unrelated;
    return Math.max(unrelated, NONSENSE.slope * Math.sqrt(words) * Math.log(mean / NONSENSE.oddness));
  });
  const crossed = (source: number, target: number): number =>
    lines[source] && lines[target]
      ? logOddsOf({
          source: lines[source].source,
          target: lines[target].target,
          similarity: similarity?.(source, target),
        })
      : 0;
  // One line may fit another's source by chance, so its neighbours must fit theirs at the same distance.
  const isShifted = (at: number): boolean =>
    SHIFTS.some((shift) => {
      const [before, here, after] = [at - 1, at, at + 1].map((line) => crossed(line + shift, line));
      return here < 0 && here + Math.min(before, after) < -Math.log(SURE / (1 - SURE));
    });
  return surelyFaulty(inRuns(own)).map((isFaulty, at) => {
    if (plain[at] && plain[at] !== 'incomplete') return plain[at];
    if (!isFaulty || !hasWords(lines[at].source)) return plain[at];
    return isShifted(at) ? 'shifted' : (plain[at] ?? 'garbled');
  });
}

/** A run of faults needs one line that is surely faulty, and then reaches as far as its neighbours may well be. */
function surelyFaulty(probabilities: readonly number[]): boolean[] {
  const faulty = probabilities.map((probability) => probability >= SURE);
  const places = [...faulty.keys()];
  for (const at of [...places, ...places.toReversed()]) {
    if (probabilities[at] >= JOINS_RUN && (faulty[at - 1] || faulty[at + 1])) faulty[at] = true;
  }
  return faulty;
}

function hasWords(words: readonly string[]): boolean {
  return words.some((word) => /\p{L}/u.test(word));
}

/** The faults that need no weighing. */
export function plainFault({ source, target }: LinePair, lengthRatio: number): LineFault | undefined {
  if (!hasWords(source)) return undefined;
  if (!target.some((word) => /[\p{L}\p{N}]/u.test(word))) return 'missing';
  if (isCopied(source, target)) return 'untranslated';
  const loops = (words: readonly string[]): boolean =>
    words.length >= LOOPING.words && new Set(words).size <= LOOPING.distinctShare * words.length;
  if (loops(target) && new Set(target).size < new Set(source).size / 2) return 'garbled';
  const [expected, found] = [lengthRatio * lengthOf(source), lengthOf(target)];
  return found < INCOMPLETE.share * expected && expected - found >= INCOMPLETE.characters * lengthRatio
    ? 'incomplete'
    : undefined;
}

/** Names, tags and addresses are rightly copied, so only words in lower case count, and the first before them. */
export function isCopied(source: readonly string[], target: readonly string[]): boolean {
  const lower = source.filter((word, at) => /^\p{Ll}+$/u.test(word) && !/^[#@/]$/.test(source[at - 1] ?? ''));
  const ordinary = lower.length > 0 && /^\p{Lu}\p{Ll}*$/u.test(source[0]) ? [source[0], ...lower] : lower;
  const present = new Set(target);
  const areKept = (words: readonly string[]): boolean =>
    words.filter((word) => present.has(word)).length >= COPIED.share * words.length;
  // A headline has few such words, and two languages may share them, as they do "in".
  const telling = ordinary.length >= COPIED.enough ? ordinary : source.filter((word) => /\p{L}/u.test(word));
  return ordinary.length >= COPIED.words && areKept(ordinary) && areKept(telling);
}

/** The chance that each line is faulty, by the forward-backward algorithm over two states. */
function inRuns(logOdds: readonly number[]): number[] {
  const { start, enter, stay } = RUNS;
  const ratios = logOdds.map((value) => Math.exp(Math.max(-MOST_LOG_ODDS, Math.min(value, MOST_LOG_ODDS))));
  let prior = start / (1 - start);
  const odds = ratios.map((ratio) => {
    const filtered = prior * ratio;
    prior = (enter + stay * filtered) / (1 - enter + (1 - stay) * filtered);
    return filtered;
  });
  let later = 1;
  for (let at = odds.length - 1; at >= 0; at--) {
    odds[at] *= later;
    const evidence = ratios[at] * later;
    later = (1 - stay + stay * evidence) / (1 - enter + enter * evidence);
  }
  return odds.map((value) => value / (1 + value));
}
