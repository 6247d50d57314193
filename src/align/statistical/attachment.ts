import type { WordLink } from '../aligner.ts';
import { isContent, ROLE } from './roles.ts';

export interface Words {
  roles: Int32Array;
  lengths: Int32Array;
  /** A run of content words ends in its noun, as in English. */
  headLast: boolean;
}

export type PairWords = Record<'source' | 'target', Words>;

/** One side of a pair, and the likeliest link of each of its words. */
interface Linked extends Words {
  partners: Int32Array;
  probabilities: Float64Array;
}

const NONE = -1;
/** Below the links that they lean on, so that an attached word is never taken for the main counterpart. */
const ATTACHED_PROBABILITY = 0.25;
const SURE = 0.7;
/** A counterpart with this many more letters may be a compound. */
const COMPOUND_EXCESS = 4;
/** How many words may stand between an article and its noun. */
const MOST_MODIFIERS = 3;

/** Links for words that the other language expresses inside one word: articles, and the parts of a compound. */
export function attachedLinks(links: readonly WordLink[], words: PairWords): WordLink[] {
  const source = linked(links, words.source, 'source', 'target');
  const target = linked(links, words.target, 'target', 'source');
  const attached: WordLink[] = [];
  for (let at = 0; at < source.roles.length; at++) {
    const partner = hostOf(at, source, target);
    if (partner !== NONE) attached.push({ source: at, target: partner, probability: ATTACHED_PROBABILITY });
  }
  for (let at = 0; at < target.roles.length; at++) {
    const partner = hostOf(at, target, source);
    if (partner !== NONE) attached.push({ source: partner, target: at, probability: ATTACHED_PROBABILITY });
  }
  return attached;
}

function linked(links: readonly WordLink[], words: Words, side: keyof PairWords, other: keyof PairWords): Linked {
  const { roles, lengths, headLast } = words;
  const partners = new Int32Array(roles.length).fill(NONE);
  const probabilities = new Float64Array(roles.length);
  for (const link of links) {
    if (link.probability <= probabilities[link[side]]) continue;
    probabilities[link[side]] = link.probability;
    partners[link[side]] = link[other];
  }
  return { roles, lengths, headLast, partners, probabilities };
}

function hostOf(at: number, side: Linked, other: Linked): number {
  if (side.partners[at] !== NONE) return NONE;
  if (side.roles[at] === ROLE.article) return nounOf(at, side, other);
  if (!isContent(side.roles[at])) return NONE;
  const before = compoundOf(at - 1, side, other);
  return before === NONE ? compoundOf(at + 1, side, other) : before;
}

const isContentAt = ({ roles }: Linked, at: number): boolean => at >= 0 && at < roles.length && isContent(roles[at]);

function compoundOf(neighbour: number, side: Linked, other: Linked): number {
  if (!isContentAt(side, neighbour)) return NONE;
  const partner = side.partners[neighbour];
  const isLong = isContentAt(other, partner) && other.lengths[partner] >= side.lengths[neighbour] + COMPOUND_EXCESS;
  return isLong ? partner : NONE;
}

function nounOf(article: number, side: Linked, other: Linked): number {
  let noun = article + 1;
  if (!isContentAt(side, noun)) return NONE;
  while (side.headLast && noun - article <= MOST_MODIFIERS && isContentAt(side, noun + 1)) noun++;
  if (side.probabilities[noun] < SURE) return NONE;
  const partner = side.partners[noun];
  // A free function word before the counterpart may be the article's own translation.
  const hasRival = partner > 0 && other.partners[partner - 1] === NONE && other.roles[partner - 1] > ROLE.punctuation;
  return hasRival ? NONE : partner;
}
