import type { Evidence } from './evidence.ts';
import { phraseOptions } from './phrase-options.ts';
import { type ChainProfile, noPronounFeatures } from './pronoun-features.ts';
import { isPronounMention, isSpelledOut, pronounOptions } from './pronoun-options.ts';
import type { Features, Option } from './ranker.ts';

/** All that the ranker chooses from for a mention that has words, with the choice of none last. */
export function optionsFor(evidence: Evidence, chain: ChainProfile): Option[] {
  if (!isPronounMention(evidence))
    return [...phraseOptions(evidence), { words: [], features: [noPhraseFeatures(evidence)] }];
  const spelledOut: Features = [['pronoun spelled out', 1]];
  const phrases = isSpelledOut(evidence) ? phraseOptions(evidence) : [];
  const { target } = evidence.context;
  return [
    ...pronounOptions(evidence, chain),
    ...phrases
      .filter(({ words }) => words.some((word) => target.isContent(word) && evidence.inside(word) > 0))
      .map(({ words, features }) => ({ words, features: [...features, spelledOut] })),
    { words: [], features: [noPronounFeatures(evidence)] },
  ];
}

function noPhraseFeatures({ words, mention, context: { source } }: Evidence): Features {
  return [
    ['no counterpart for a phrase', 1],
    ['no counterpart, by length', Math.log(words.length)],
    ['no counterpart, by root of length', Math.sqrt(words.length)],
    ['no counterpart for a name', Number(source.is(mention.head, 'capital'))],
    ['no counterpart for a clause', Number(words.some((word) => source.is(word, 'auxiliary')))],
    [`no counterpart after ${source.kinds(source.neighbour(words[0], -1))[0]}`, 1],
    [`no counterpart before ${source.kinds(source.neighbour(words[words.length - 1], 1))[0]}`, 1],
  ];
}
