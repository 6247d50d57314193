import type { Document, Node } from '../../document/model.ts';
import { type Features, permits } from '../../languages/grammar/pronoun-grammar.ts';
import { type Weights, weightOf } from '../../languages/morphology/inflection.ts';
import type { Morphology } from '../../languages/morphology/morphology.ts';
import { nounLikelihood } from '../../languages/morphology/noun-likelihood.ts';

/** How far before a pronoun another noun is looked for. */
const REACH = { sentences: 2, words: 60 };

/** The last `most` words before a word, from its own sentence and at most so many earlier ones. */
export function wordsBefore({ sentences }: Document, word: Node, most: number, earlierSentences: number): Node[] {
  const earlier = sentences.slice(Math.max(word.sentence - earlierSentences, 0), word.sentence);
  const own = sentences[word.sentence].words.slice(Math.max(word.ord - 1 - most, 0), word.ord - 1);
  return [...earlier.flatMap(({ words }) => words.slice(-most)), ...own].slice(-most);
}

/** The inflections of the nouns shortly before a target word, the nearest first. */
export function nounsBefore(target: Document, word: Node, morphology: Morphology): Weights[] {
  return wordsBefore(target, word, REACH.words, REACH.sentences)
    .reverse()
    .flatMap((noun) => {
      const { words } = target.sentences[noun.sentence];
      return nounLikelihood(morphology, words, noun) < 0.5 ? [] : [morphology.analyze(words, noun.ord - 1).weights];
    });
}

/** Whether a target word with these readings agrees with some noun shortly before it. */
export function hasRival(target: Document, word: Node, readings: readonly Features[], morphology: Morphology): boolean {
  return nounsBefore(target, word, morphology).some((noun) => weightOf(noun, (cell) => permits(readings, cell)) > 0.5);
}
