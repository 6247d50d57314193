import type { WordLink } from '../aligner.ts';
import type { Symmetrization } from '../symmetrizations.ts';
import { byPosition, symmetrize } from '../symmetrize.ts';
import { attachedLinks, type PairWords } from './attachment.ts';
import { isContent, ROLE } from './roles.ts';

/** A possible link. Its probability is the mean of its posteriors in the two directions. */
export interface Candidate extends WordLink {
  forward: number;
  reverse: number;
}

/** A link is kept above these. The posteriors are too low for content words, and too high for function words. */
const THRESHOLDS = { content: 0.3, pronoun: 0.4, functionWords: 0.45, punctuation: 0.55, strayArticle: 0.7 };

function threshold(source: number, target: number): number {
  if (source === ROLE.punctuation || target === ROLE.punctuation) return THRESHOLDS.punctuation;
  if (source === ROLE.pronoun || target === ROLE.pronoun) return THRESHOLDS.pronoun;
  const hasArticle = source === ROLE.article || target === ROLE.article;
  if (isContent(source) || isContent(target)) return hasArticle ? THRESHOLDS.functionWords : THRESHOLDS.content;
  return hasArticle && source !== target ? THRESHOLDS.strayArticle : THRESHOLDS.functionWords;
}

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

/** The links of a pair, sorted. */
export function chooseLinks(candidates: readonly Candidate[], method: Symmetrization, words: PairWords): WordLink[] {
  if (method !== 'posterior') {
    return symmetrize(bestLinks(candidates, 'forward'), bestLinks(candidates, 'reverse'), method);
  }
  const { source, target } = words;
  const links = candidates.filter(
    (link) => link.probability > threshold(source.roles[link.source], target.roles[link.target]),
  );
  return [...links, ...attachedLinks(links, words)].sort(byPosition);
}
