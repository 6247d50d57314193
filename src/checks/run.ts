import type { Node } from '../document/model.ts';
import type { AgreementTable } from '../languages/agreement-table.ts';
import type { SourcePronoun } from '../pronouns/source/pronouns.ts';
import { checkAddress } from './address/check.ts';
import type { Address } from './address/marks.ts';
import type { ParsedPair, Suspicion } from './check.ts';
import { checkCoverage } from './coverage/check.ts';
import type { Examination, Examiner } from './examine.ts';
import type { CheckName } from './finding.ts';
import { checkGender } from './gender/check.ts';
import { checkNames } from './name/check.ts';
import { checkPronouns } from './pronoun/check.ts';
import { withOwnEvidence, withPronouns } from './pronoun/evidence.ts';

/** What the checks of one document are given beside its examination. */
export interface CheckContext {
  examiner: Examiner;
  table?: AgreementTable;
  /** Those of the source. */
  pronouns: readonly SourcePronoun[];
  /** Human translations of the same document. */
  references: readonly Examination[];
  /** The form of address that is demanded. */
  address?: Address;
}

interface Check {
  /** It reads the trees of both texts and the language's table of agreement. */
  readsTrees: boolean;
  run(pair: ParsedPair, context: CheckContext): Suspicion[] | Promise<Suspicion[]>;
}

export const CHECKS: Record<CheckName, Check> = {
  pronoun: {
    readsTrees: false,
    async run(pair, { examiner, pronouns, references }) {
      const theirs = references.map((reference) => withPronouns(reference, pronouns));
      return checkPronouns(await withOwnEvidence(withPronouns(pair, pronouns), examiner), theirs);
    },
  },
  gender: { readsTrees: true, run: (pair) => checkGender(pair) },
  name: { readsTrees: true, run: checkNames },
  address: { readsTrees: true, run: (pair, { address }) => checkAddress(pair, address) },
  coverage: { readsTrees: false, run: (pair) => checkCoverage(pair) },
};

export type CheckedSuspicion = Suspicion & { check: CheckName };

/** What the checks suspect with at least the probability `least`. A word is blamed once. */
export async function runChecks(
  checks: readonly CheckName[],
  examination: Examination,
  context: CheckContext,
  least: number,
): Promise<CheckedSuspicion[]> {
  const pair = { ...examination, table: context.table } as ParsedPair;
  const all: CheckedSuspicion[] = [];
  for (const check of checks) {
    for (const suspicion of await CHECKS[check].run(pair, context)) {
      const isTranslated = (pair.faults.get(suspicion.bead) ?? 'incomplete') === 'incomplete';
      if (suspicion.probability >= least && (isTranslated || check === 'coverage')) all.push({ ...suspicion, check });
    }
  }
  return withoutRepeats(all);
}

/** The likelier of two suspicions stands, where both blame a word, or one would change what the other blames. */
function withoutRepeats(suspicions: readonly CheckedSuspicion[]): CheckedSuspicion[] {
  const blamed = new Set<Node>();
  const isSure = ({ check, probability }: CheckedSuspicion): boolean => check === 'pronoun' && probability >= 0.5;
  return suspicions
    .toSorted((a, b) => Number(isSure(b)) - Number(isSure(a)) || b.probability - a.probability)
    .filter(({ check, words = [], forms }) => {
      if (check === 'coverage') return true;
      if (words.some((word) => blamed.has(word))) return false;
      for (const word of [...words, ...(forms?.keys() ?? [])]) blamed.add(word);
      return true;
    });
}
