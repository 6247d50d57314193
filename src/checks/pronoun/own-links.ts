import type { Document, Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { type Features, permits } from '../../languages/grammar/pronoun-grammar.ts';
import type { WordInSentence } from '../../languages/grammar/word-in-sentence.ts';
import { weightOf } from '../../languages/morphology/inflection.ts';
import { nounLikelihood } from '../../languages/morphology/noun-likelihood.ts';
import type { Fit } from '../../pronouns/chain/expectation.ts';
import type { Resolver } from '../../resolve/resolver.ts';
import { sum } from '../../support/collections.ts';

/** The antecedents that the resolver finds for a word in the translation itself: the head of each, in its sentence. */
export type OwnLinks = (word: Node) => { head: Node; words: readonly Node[]; probability: number }[];

export async function ownLinksOf(target: Document, resolver: Resolver): Promise<OwnLinks> {
  const { resolution, sentences } = await resolver.resolve(target);
  return ({ sentence, ord }) => {
    const { antecedents = [], confidence = 0 } = resolution?.candidates.get(sentences[sentence].words[ord - 1]) ?? {};
    // A zero has no word of its own, whose gender could be read.
    return antecedents
      .filter(({ candidate }) => !isEmptyNode(candidate.mention.head))
      .map(({ candidate: { mention }, probability }) => {
        const { words } = target.sentences[mention.head.sentence];
        return { head: words[mention.head.ord - 1], words, probability: confidence * probability };
      });
  };
}

/** How well a pronoun agrees with the nouns among those antecedents. */
export function fitWithOwnLinks(
  { word, morphology }: WordInSentence,
  shown: readonly Features[],
  links?: OwnLinks,
): Fit {
  const nouns = (links?.(word) ?? []).map(({ head, words, probability }) => ({
    agrees: weightOf(morphology.analyze(words, head.ord - 1).weights, (cell) => permits(shown, cell)),
    probability: probability * nounLikelihood(morphology, words, head),
  }));
  return {
    agrees: sum(nouns, ({ agrees, probability }) => probability * agrees),
    disagrees: sum(nouns, ({ agrees, probability }) => probability * (1 - agrees)),
  };
}
