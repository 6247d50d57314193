import { append } from '../../support/collections.ts';
import type { Dictionary } from './dictionary.ts';
import { lengthSums, type Profile, type ProfilePair } from './profile.ts';

/** A stem anchors the band if it and its translation are in equally many sentences, and in at most so many. */
const RARE = 3;
/** Between two anchors, the band grows by the difference in sentences: by this much, or as far as so many cells allow. */
const LEAST_SLACK = 30;
const SLACK_CELLS = 500_000;

/** The part of the search grid that is visited: after `i` source sentences, `low[i]` to `high[i]` target ones. */
export interface Band {
  low: Int32Array;
  high: Int32Array;
}

/** Numbers of source and target sentences. */
export type Point = readonly [source: number, target: number];

function placesOf(sentences: readonly Profile[]): Map<number, number[]> {
  const places = new Map<number, number[]>();
  for (const [at, { stems }] of sentences.entries()) {
    for (const stem of stems) if ((places.get(stem)?.length ?? 0) <= RARE) append(places, stem, at);
  }
  return places;
}

/** Points that the alignment probably passes near, from the first corner of the grid to the last. */
export function anchorsOf({ source, target }: ProfilePair, { translations }: Dictionary): Point[] {
  const targetPlaces = placesOf(target);
  const points: Point[] = [];
  for (const [stem, places] of placesOf(source)) {
    const others = targetPlaces.get(stem) ?? targetPlaces.get(translations.get(stem)?.[0].stem ?? stem);
    if (places.length > RARE || others?.length !== places.length) continue;
    for (const [nth, place] of places.entries()) points.push([place, others[nth]]);
  }
  const chain = longestChain(points.sort((a, b) => a[0] - b[0] || a[1] - b[1]));
  return [[0, 0], ...chain, [source.length, target.length]];
}

/** The most points whose targets never go back, by patience sorting. */
function longestChain(points: readonly Point[]): Point[] {
  const ends: number[] = [];
  const previous = points.map(([, target], at) => {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (points[ends[middle]][1] <= target) low = middle + 1;
      else high = middle;
    }
    ends[low] = at;
    return low > 0 ? ends[low - 1] : -1;
  });
  const chain: Point[] = [];
  for (let at = ends.at(-1) ?? -1; at >= 0; at = previous[at]) chain.push(points[at]);
  return chain.reverse();
}

/** The cells within `width` of a line through the anchors, which keeps the two sides' lengths in proportion. */
export function bandAround({ source, target }: ProfilePair, anchors: readonly Point[], width: number): Band {
  const [sourceSums, targetSums] = [lengthSums(source), lengthSums(target)];
  const low = new Int32Array(source.length + 1).fill(target.length);
  const high = new Int32Array(source.length + 1);
  for (let next = 1; next < anchors.length; next++) {
    const [[top, left], [bottom, right]] = [anchors[next - 1], anchors[next]];
    const slack = Math.min(Math.abs(bottom - top - (right - left)), LEAST_SLACK + SLACK_CELLS / (bottom - top + 1));
    const scale = (targetSums[right] - targetSums[left]) / (sourceSums[bottom] - sourceSums[top] || 1);
    for (let row = top, middle = left; row <= bottom; row++) {
      const reach = targetSums[left] + (sourceSums[row] - sourceSums[top]) * scale;
      const before = middle;
      while (middle < right && (row === bottom || targetSums[middle + 1] <= reach)) middle++;
      low[row] = Math.min(low[row], Math.max(0, Math.max(left, before - slack) - width));
      high[row] = Math.max(high[row], Math.min(target.length, Math.min(right, middle + slack) + width));
    }
  }
  return { low, high };
}
