import type { MentionCandidate } from '../../document/resolution.ts';

/** A rule may be misled by a wrong tree, so the network keeps the rest. */
const SHARE = 0.8;

/** Gives most of a mention's probability to the antecedent that a rule has found. */
export function leanTowards(own: MentionCandidate, antecedent: MentionCandidate): void {
  const shares = new Map([[antecedent, SHARE]]);
  for (const { candidate, probability } of own.antecedents)
    shares.set(candidate, (shares.get(candidate) ?? 0) + probability * (1 - SHARE));
  own.antecedents = [...shares].map(([candidate, probability]) => ({ candidate, probability }));
}
