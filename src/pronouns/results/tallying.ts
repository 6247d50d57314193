import { type Finding, verdictOf } from '../findings.ts';
import type { Verdict } from '../judge.ts';
import { DEFAULT_THRESHOLD } from '../probability/assess.ts';
import { type FailureCause, isAcceptable, type PronounTally } from './counts.ts';

/** Adds the pronouns of a document. The paper's counts do not move with the threshold. */
export function addToTally(
  { counts, verdicts, causes }: PronounTally,
  findings: readonly Finding[],
  threshold: number,
): void {
  counts.pronouns += findings.length;
  for (const finding of findings.filter(({ judgement }) => judgement.pronoun.entity)) {
    const { tag, translation, counterpart, valid } = finding.judgement;
    counts.coreferential++;
    if (tag) counts.annotated++;
    if (translation.length > 0) counts.aligned++;
    if (counterpart) counts.translatedAsPronoun++;
    if (valid) counts.valid++;
    if (verdictOf(finding, DEFAULT_THRESHOLD) === 'agrees') counts.agreeing++;
    const verdict = verdictOf(finding, threshold);
    verdicts[verdict]++;
    const cause = causeOf(finding, verdict);
    if (cause) causes[cause]++;
  }
}

export function causeOf({ judgement, fault }: Finding, verdict: Verdict): FailureCause | undefined {
  const { referents, agreement, counterpart, translation, verb } = judgement;
  if (fault) return 'faultyLine';
  if (isAcceptable(verdict)) return undefined;
  if (verdict === 'disagrees') return 'wrongForm';
  if (verdict === 'other') return translation.length > 0 || verb ? 'rephrased' : 'pronounUnaligned';
  if (referents.length === 0) return 'noHead';
  if (referents[0].words.length === 0) return 'headUnaligned';
  return agreement && (!counterpart || counterpart.contested) ? 'pronounUnaligned' : 'nounUnknown';
}
