import type { Document, Node } from '../../document/model.ts';
import { allows } from '../../languages/grammar/pronoun-grammar.ts';
import type { Pronoun } from '../../languages/language.ts';
import { weightOf } from '../../languages/morphology/inflection.ts';
import type { Morphology } from '../../languages/morphology/morphology.ts';
import { nounLikelihood } from '../../languages/morphology/noun-likelihood.ts';

/** How far before a pronoun another noun is looked for. */
const REACH = { sentences: 2, words: 60 };

/** Whether a target word with these readings agrees with some noun shortly before it. */
export function hasRival(
  target: Document,
  word: Node,
  readings: readonly Pick<Pronoun, 'genders' | 'number'>[],
  morphology: Morphology,
): boolean {
  const earlier = target.sentences.slice(Math.max(word.sentence - REACH.sentences, 0), word.sentence);
  const own = target.sentences[word.sentence].words.slice(Math.max(word.ord - 1 - REACH.words, 0), word.ord - 1);
  return [...earlier.flatMap(({ words }) => words.slice(-REACH.words)), ...own].slice(-REACH.words).some((noun) => {
    const { words } = target.sentences[noun.sentence];
    if (nounLikelihood(morphology, words, noun) < 0.5) return false;
    const { weights } = morphology.analyze(words, noun.ord - 1);
    return weightOf(weights, (cell) => readings.some((reading) => allows(reading, cell))) > 0.5;
  });
}
