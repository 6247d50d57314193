import type { LineFault } from '../align/faulty-lines/faults.ts';
import { type Examination, faultAt } from './examine.ts';
import type { Verdict } from './judge.ts';
import { type Assessment, assess } from './probability/assess.ts';
import { proposeRepairs, type Repair } from './repair.ts';

/** All that is concluded about one pronoun in one translation. */
export interface Finding extends Assessment {
  repair: Repair;
  /** Set where its line is no translation, so that it was not checked. */
  fault?: LineFault;
}

/** Weighs the evidence about each pronoun. `references` are human translations of the same document. */
export function findingsOf(examination: Examination, references: readonly Examination[] = []): Finding[] {
  const assessments = examination.judgements.map((judgement, at) => {
    const usable = references.filter((reference) => !faultAt(reference, reference.judgements[at]));
    const assessment = assess(
      judgement,
      examination,
      usable.map(({ judgements }) => judgements[at]),
    );
    const fault = faultAt(examination, judgement);
    return { ...assessment, fault, errorProbability: fault ? 0 : rounded(assessment.errorProbability) };
  });
  const repairs = proposeRepairs(assessments, examination);
  return assessments.map((assessment, at) => ({ ...assessment, repair: repairs[at] }));
}

/** A probability as results state it. */
export function rounded(probability: number): number {
  return Number(probability.toFixed(4));
}

export function isFlagged({ errorProbability }: Pick<Finding, 'errorProbability'>, threshold: number): boolean {
  return errorProbability >= threshold && errorProbability > 0;
}

/** The chain's verdict, but that the probability alone says what disagrees. */
export function verdictOf(finding: Finding, threshold: number): Verdict {
  if (isFlagged(finding, threshold)) return 'disagrees';
  const { verdict } = finding.judgement;
  return finding.fault || verdict === 'disagrees' ? 'unknown' : verdict;
}
