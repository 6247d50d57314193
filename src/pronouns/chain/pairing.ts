import type { Node } from '../../document/model.ts';
import type { Reading } from '../../languages/grammar/pronoun-grammar.ts';
import type { WordInSentence } from '../../languages/grammar/word-in-sentence.ts';
import { maxBy } from '../../support/collections.ts';

/** A target word that may translate an English pronoun. */
export interface Counterpart {
  token: WordInSentence;
  /** Those of its readings that suit the English pronoun best, the likeliest first. */
  readings: readonly Reading[];
  score: number;
  /** It can have the gender and number that the English pronoun needs. */
  fits: boolean;
  /** Another word, left over, would agree and is nearly as likely. */
  contested?: boolean;
}

/** How likely, beside a pair that disagrees, another must be to contest it, and to take its target word away. */
const SHARES = { contests: 0.6, takesOver: 0.25 };

/** Gives each English pronoun at most one of its candidates that score at least `least`, and each target word once. */
export function pairUp(candidates: ReadonlyMap<Node, readonly Counterpart[]>, least: number): Map<Node, Counterpart> {
  const pairs = [...candidates]
    .flatMap(([pronoun, list]) => list.map((counterpart) => ({ pronoun, counterpart })))
    .filter(({ counterpart }) => counterpart.score >= least)
    .sort((a, b) => b.counterpart.score - a.counterpart.score);
  const chosen = new Map<Node, Counterpart>();
  const owners = new Map<Node, Node>();
  const assign = (pronoun: Node, counterpart: Counterpart): void => {
    chosen.set(pronoun, counterpart);
    owners.set(counterpart.token.word, pronoun);
  };
  const release = (pronoun: Node): void => {
    const held = chosen.get(pronoun);
    if (held) owners.delete(held.token.word);
    chosen.delete(pronoun);
  };
  const assignFree = (): void => {
    for (const { pronoun, counterpart } of pairs) {
      if (!chosen.has(pronoun) && !owners.has(counterpart.token.word)) assign(pronoun, counterpart);
    }
  };

  assignFree();
  // Aligners cross the links of neighbouring pronouns, so a word goes to one that it fits and that has nothing better.
  for (const { pronoun, counterpart } of pairs) {
    const owner = owners.get(counterpart.token.word);
    const held = owner && chosen.get(owner);
    if (!owner || !held || held.fits || !counterpart.fits || chosen.get(pronoun)?.fits) continue;
    if (counterpart.score < SHARES.takesOver * held.score) continue;
    release(owner);
    release(pronoun);
    assign(pronoun, counterpart);
  }
  assignFree();

  for (const [pronoun, counterpart] of chosen) {
    const leftOver = candidates.get(pronoun)?.filter(({ fits, token }) => fits && !owners.has(token.word)) ?? [];
    const rival = maxBy(leftOver, ({ score }) => score);
    counterpart.contested = rival !== undefined && rival.score >= SHARES.contests * counterpart.score;
  }
  return chosen;
}
