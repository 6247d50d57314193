import { sexOf } from '../../pronouns/chain/referent.ts';
import type { Suspicion } from '../check.ts';
import type { Evidence } from './evidence.ts';
import { judgePronouns } from './judge.ts';
import { objectionTo } from './reasons.ts';
import { proposeRepairs } from './repair.ts';

/** Finds the pronouns, and the verbs of dropped ones, that do not agree with what they stand for. */
export function checkPronouns(evidence: Evidence, references: readonly Evidence[]): Suspicion[] {
  const judgements = judgePronouns(evidence, references);
  const repairs = proposeRepairs(judgements, evidence);
  return judgements.flatMap((judgement, at): Suspicion[] => {
    const { pronoun, carrier, errorProbability, objecting } = judgement;
    if (!carrier || errorProbability === 0) return [];
    const noun = sexOf(pronoun.reading) ? undefined : objecting;
    return [
      {
        bead: evidence.viewOf(pronoun.word).bead,
        words: [carrier],
        probability: errorProbability,
        reason: objectionTo(judgement, carrier, evidence),
        conflicts: [
          ...(noun?.referent.words ?? []).map((word) => ({ side: 'target' as const, words: [word] })),
          ...[...(noun?.antecedent.heads ?? []), pronoun.word].map((word) => ({
            side: 'source' as const,
            words: [word],
          })),
        ],
        forms: repairs[at].forms,
        safe: repairs[at].obstacle === undefined,
      },
    ];
  });
}
