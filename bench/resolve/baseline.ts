import type { Chooser } from '../../src/resolve/rules/discourse.ts';

/** The nearest noun phrase before the pronoun that agrees with it, with the resolver's own phrases and agreement. */
export const nearestAgreeing: Chooser = (pronoun, candidates) => {
  const agreeing = candidates.flatMap((candidate) => {
    const { noun } = candidate.referent;
    return noun && noun.order < pronoun.order && candidate.fit !== 'unlikely' ? [{ candidate, noun }] : [];
  });
  return agreeing.sort((a, b) => b.noun.order - a.noun.order)[0]?.candidate;
};
