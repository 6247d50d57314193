import { append, increment, sum } from '../../support/collections.ts';
import { type Profile, STEM_IDS } from './profile.ts';

/** Pairs with more distinct stems than this on a side teach little and cost much. */
const LONGEST_PAIR = 80;
/** Stems that meet in fewer of their sentences than this (Dice's coefficient) are not linked. */
const LEAST_ASSOCIATION = 0.1;

export interface Translation {
  stem: number;
  /** How often the two stems were linked, less one: a single link may come from a wrong bead. */
  links: number;
}

/** What sentence alignment knows of a language pair. */
export interface Dictionary {
  /** Target characters for each source character. */
  lengthRatio: number;
  /** For a source stem, the most frequent first. */
  translations: ReadonlyMap<number, readonly Translation[]>;
  sourceCounts: ReadonlyMap<number, number>;
  targetCounts: ReadonlyMap<number, number>;
  targetWords: number;
}

export function stemCounts(sentences: readonly Profile[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { stems } of sentences) for (const stem of stems) increment(counts, stem);
  return counts;
}

export function emptyDictionary(lengthRatio: number): Dictionary {
  return { lengthRatio, translations: new Map(), sourceCounts: new Map(), targetCounts: new Map(), targetWords: 0 };
}

const distinct = (sentence: Profile): Profile => ({ ...sentence, stems: [...new Set(sentence.stems)] });

/** Learns from sentences that translate each other one by one, by linking the stems that go together best. */
export function learnDictionary(pairs: readonly (readonly [Profile, Profile])[]): Dictionary {
  const usable = pairs
    .map((pair) => pair.map(distinct))
    .filter((pair) => pair.every(({ stems }) => stems.length <= LONGEST_PAIR));
  const [sources, targets] = [0, 1].map((side) => usable.map((pair) => pair[side]));
  const linkCounts = new Map<number, number>();
  for (const choices of linksOf(sources, targets)) {
    for (const [source, target] of choices) increment(linkCounts, source * STEM_IDS + target);
  }
  const translations = new Map<number, Translation[]>();
  for (const [key, count] of [...linkCounts].filter(([, count]) => count > 1).sort((a, b) => b[1] - a[1])) {
    append(translations, Math.floor(key / STEM_IDS), { stem: key % STEM_IDS, links: count - 1 });
  }
  return {
    lengthRatio: sum(pairs, ([, target]) => target.length) / sum(pairs, ([source]) => source.length),
    translations,
    sourceCounts: stemCounts(sources),
    targetCounts: stemCounts(targets),
    targetWords: sum(targets, ({ stems }) => stems.length),
  };
}

interface Candidate {
  source: number;
  target: number;
  association: number;
}

/** For each sentence pair, its links by competitive linking (Melamed 2000): the best first, and one for each stem. */
function linksOf(sources: readonly Profile[], targets: readonly Profile[]): Map<number, number>[] {
  return candidatesOf(sources, targets).map((candidates) => {
    const links = new Map<number, number>();
    const taken = new Set<number>();
    for (const { source, target } of candidates.sort((a, b) => b.association - a.association)) {
      if (links.has(source) || taken.has(target)) continue;
      links.set(source, target);
      taken.add(target);
    }
    return links;
  });
}

function candidatesOf(sources: readonly Profile[], targets: readonly Profile[]): Candidate[][] {
  const targetCounts = stemCounts(targets);
  const places = new Map<number, number[]>();
  for (const [at, { stems }] of sources.entries()) for (const stem of stems) append(places, stem, at);
  const candidates = sources.map((): Candidate[] => []);
  const meetings = new Int32Array(STEM_IDS);
  for (const [source, sentences] of places) {
    for (const at of sentences) for (const target of targets[at].stems) meetings[target]++;
    for (const at of sentences) {
      for (const target of targets[at].stems) {
        if (meetings[target] < 2) continue;
        const association = (2 * meetings[target] - 1) / (sentences.length + (targetCounts.get(target) ?? 0));
        if (association >= LEAST_ASSOCIATION) candidates[at].push({ source, target, association });
      }
    }
    for (const at of sentences) for (const target of targets[at].stems) meetings[target] = 0;
  }
  return candidates;
}
