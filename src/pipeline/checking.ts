import type { Address } from '../checks/address/marks.ts';
import { type Examination, type Examiner, examine, predict } from '../checks/examine.ts';
import { CHECK_NAMES, type CheckName, DEFAULT_THRESHOLD, type Finding, rounded } from '../checks/finding.ts';
import { findingsOf, type Lines } from '../checks/places.ts';
import { Rate } from '../checks/rates.ts';
import type { CheckResult } from '../checks/result.ts';
import { CHECKS, runChecks } from '../checks/run.ts';
import { agreementTableOf } from '../languages/agreement-table.ts';
import { AntecedeError } from '../support/errors.ts';
import { signature } from '../support/package.ts';
import type { TranslatedDocument } from './examining.ts';

export interface CheckSettings {
  /** Default: all that the language has. */
  checks?: readonly CheckName[];
  /** The form of address that the translation must use throughout. */
  address?: Address;
  /** The probability from which something is a finding. Default: 0.5. */
  threshold?: number;
}

/** The translations of one source, as they go through the checks. */
export interface CheckedTexts {
  documents: AsyncIterable<TranslatedDocument>;
  examiner: Examiner;
  sourceLines: Lines;
  /** `place` is that of a text's pair in each of `documents`. */
  systems: readonly { place: number; name: string; file?: string; lines: Lines }[];
  /** The places of human translations. */
  references: readonly number[];
  /** For the signature. */
  settings: Record<string, string | undefined>;
}

/** `doubts` has each system's suspicions from `leastDoubt` on, for a page on which the threshold can be moved. */
export async function checkTexts(
  { documents, examiner, sourceLines, systems, references, settings }: CheckedTexts,
  options: CheckSettings,
  leastDoubt = 1,
): Promise<{ result: CheckResult; doubts: Finding[][] }> {
  const { address, threshold = DEFAULT_THRESHOLD } = options;
  const { language } = examiner.morphology;
  const table = agreementTableOf(language);
  const checks = chosenChecks(options, examiner, table !== undefined);
  const tallies = systems.map(() => ({ rate: new Rate(), doubts: [] as Finding[] }));
  const isFinding = ({ probability }: { probability: number }): boolean => rounded(probability) >= threshold;
  for await (const { pairs, pronouns } of documents) {
    const examined = async (place: number): Promise<Examination> =>
      examine(pairs[place], examiner, await predict(pairs[place], examiner));
    const context = { examiner, table, pronouns, address, references: [] as Examination[] };
    for (const place of checks.includes('pronoun') ? references : []) context.references.push(await examined(place));
    for (const [at, { place, lines }] of systems.entries()) {
      const suspicions = await runChecks(checks, await examined(place), context, Math.min(threshold, leastDoubt));
      tallies[at].rate.add(pairs[place], suspicions.filter(isFinding));
      for (const finding of findingsOf(suspicions, pairs[place], { source: sourceLines, target: lines }))
        tallies[at].doubts.push(finding);
    }
  }
  const result = {
    systems: tallies.map(({ rate, doubts }, at) => {
      const { coverage, ...figures } = rate.figures();
      const findings = doubts.filter(isFinding);
      const { name, file } = systems[at];
      return { name, file, findings, ...figures, coverage: checks.includes('coverage') ? coverage : null };
    }),
    comparisons: tallies.flatMap(({ rate }, first) =>
      tallies.flatMap((other, second) => (second > first ? { first, second, ...rate.comparedWith(other.rate) } : [])),
    ),
    checks,
    language,
    threshold,
    sourceWords: tallies[0].rate.sourceWords,
    signature: signature({ ...settings, checks: checks.join(','), address, references: references.length, threshold }),
  };
  return { result, doubts: tallies.map(({ doubts }) => doubts) };
}

function chosenChecks(
  { checks, address }: CheckSettings,
  { models, morphology }: Examiner,
  hasTable: boolean,
): CheckName[] {
  const possible = CHECK_NAMES.filter((name) => !CHECKS[name].readsTrees || (models && hasTable));
  if (address && checks && !checks.includes('address')) {
    const hint = 'add it to { checks }, or leave out { address }';
    throw new AntecedeError('BAD_CALL', '{ address } needs the check "address"', { hint });
  }
  const lacking = (checks ?? (address ? (['address'] as const) : [])).find((name) => !possible.includes(name));
  if (!lacking) return possible.filter((name) => checks?.includes(name) ?? true);
  const cause = hasTable ? 'needs the encoder and its parser' : `has no table for "${morphology.language}"`;
  const hint = `${hasTable ? "leave out { resolver: 'rules' }, or " : ''}choose among ${possible.join(', ')}`;
  throw new AntecedeError('UNSUPPORTED', `the check "${lacking}" ${cause}`, { hint });
}
