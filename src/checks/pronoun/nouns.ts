import type { Node } from '../../document/model.ts';
import { sum } from '../../support/collections.ts';
import type { Evidence } from './evidence.ts';
import type { Hypotheses } from './hypotheses.ts';

const LEAST_NOUN = 0.1;

/** That the antecedent sets no gender: it is "one" or no noun, or it is a bare English word beside the unmarked pronoun. */
export function chanceOfGenderless({ nouns }: Hypotheses, { trees }: Evidence, isUnmarked: boolean): number {
  if (!trees) return 0;
  const { source, target } = trees;
  const isKeptAndBare = (word: Node, head: Node): boolean =>
    word.form.toLowerCase() === head.form.toLowerCase() && target.children(word, 'det', 'amod').length === 0;
  return sum(
    nouns,
    ({
      antecedent: {
        heads: [head],
      },
      referent,
      probability,
    }) => {
      const isNoNoun = /^one$/i.test(head.form) || source.chance(head, 'UPOS', 'NOUN', 'PROPN') < LEAST_NOUN;
      return isNoNoun || (isUnmarked && referent.words.some((word) => isKeptAndBare(word, head))) ? probability : 0;
    },
  );
}
