import { increment } from '../../support/collections.ts';
import { wordsInToken } from '../../text/multiword.ts';
import type { WordAlignment, WordLink } from '../aligner.ts';
import type { SampleSide } from './sample.ts';

const MOST_PARTS = 3;

/** A sentence as an aligner knows it, and for each of those words the positions that it stands for. */
interface Rejoined {
  words: string[];
  positions: number[][];
}

export type Rejoiner = (words: readonly string[]) => Rejoined;

/** For an aligner that learned "del" and "verlo" as single words: joins their parts again. */
export function rejoiner({ ids, sentences }: SampleSide, language: string | undefined): Rejoiner {
  const forms = [...ids.keys()];
  const parts = forms.map((form) => wordsInToken(form, language)?.join(' '));
  const tokens = new Map(parts.flatMap((key, id) => (key ? [[key, forms[id].toLowerCase()] as const] : [])));
  // A treebank's words are split already, and its "des" is no "de les".
  const lead = new Map<string, number>();
  for (const [at, id] of tokens.size > 0 ? sentences.values.entries() : []) {
    const [whole, apart] = [parts[id], `${forms[id]} ${forms[sentences.values[at + 1]]}`];
    if (whole) increment(lead, whole, 1);
    else if (tokens.has(apart)) increment(lead, apart, -1);
  }
  for (const [key, count] of lead) if (count <= 0) tokens.delete(key);
  return (words) => {
    const rejoined: Rejoined = { words: [], positions: [] };
    for (let start = 0, length = 0; start < words.length; start += length) {
      const tokenOf = (size: number): string | undefined =>
        tokens.get(
          words
            .slice(start, start + size)
            .join(' ')
            .toLowerCase(),
        );
      length = tokens.size > 0 ? Math.min(MOST_PARTS, words.length - start) : 1;
      while (length > 1 && !tokenOf(length)) length--;
      const token = length > 1 ? (tokenOf(length) as string) : words[start];
      const isCapital = words[start] !== words[start].toLowerCase();
      rejoined.words.push(length > 1 && isCapital ? token[0].toUpperCase() + token.slice(1) : token);
      rejoined.positions.push(Array.from({ length }, (_, part) => start + part));
    }
    return rejoined;
  };
}

/** Each part of a token gets the token's links. */
export function betweenParts(
  { links, alternatives }: WordAlignment,
  sources: Rejoined,
  targets: Rejoined,
): WordAlignment {
  const spread = (own: readonly WordLink[]): WordLink[] =>
    own
      .flatMap(({ probability, ...link }) =>
        sources.positions[link.source].flatMap((source) =>
          targets.positions[link.target].map((target) => ({ source, target, probability })),
        ),
      )
      .sort((a, b) => a.source - b.source || a.target - b.target);
  return { links: spread(links), alternatives: spread(alternatives) };
}
