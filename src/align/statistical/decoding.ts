import type { Symmetrization } from '../symmetrizations.ts';
import { type Point, symmetrize } from '../symmetrize.ts';
import { SETTINGS } from './settings.ts';

/** A possible link, and its posterior in each direction. */
export interface Candidate extends Point {
  forward: number;
  reverse: number;
}

export const probabilityOf = ({ forward, reverse }: Candidate): number => Math.min(1, (forward + reverse) / 2);

/** Each word's likeliest link in one direction, unless the word is likelier to have none. */
function bestLinks(candidates: readonly Candidate[], direction: 'forward' | 'reverse'): Candidate[] {
  const side = direction === 'forward' ? 'target' : 'source';
  const best = new Map<number, Candidate>();
  const linked = new Map<number, number>();
  for (const candidate of candidates) {
    const word = candidate[side];
    linked.set(word, (linked.get(word) ?? 0) + candidate[direction]);
    if (candidate[direction] > (best.get(word)?.[direction] ?? 0)) best.set(word, candidate);
  }
  return [...best.values()].filter((link) => link[direction] > 1 - (linked.get(link[side]) ?? 0));
}

export function chooseLinks(candidates: readonly Candidate[], method: Symmetrization): Candidate[] {
  if (method === 'posterior') return candidates.filter((link) => probabilityOf(link) > SETTINGS.threshold);
  return symmetrize(bestLinks(candidates, 'forward'), bestLinks(candidates, 'reverse'), method);
}
