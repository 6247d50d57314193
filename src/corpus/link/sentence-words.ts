import type { WordLink } from '../../align/aligner.ts';
import type { DocumentPair, Link } from '../../document/alignment.ts';
import type { Node } from '../../document/model.ts';
import { joinedWords, type SentenceGroup } from '../pair/beads.ts';

/** The words that an alignment counts on each side of a sentence pair. */
export interface PairWords {
  source: readonly Node[];
  target: readonly Node[];
}

export function wordsOf({ source, target }: DocumentPair, group: SentenceGroup): PairWords {
  return {
    source: joinedWords(group.source, (index) => source.sentences[index].words),
    target: joinedWords(group.target, (index) => target.sentences[index].words),
  };
}

export function linksBetween(
  words: PairWords,
  links: readonly (Omit<WordLink, 'probability'> & Partial<WordLink>)[],
): Link[] {
  return links.map(({ source, target, probability = 1 }) => ({
    source: words.source[source],
    target: words.target[target],
    probability,
  }));
}
