import { increment } from '../support/collections.ts';
import type { Finding } from './finding.ts';
import type { CheckResult } from './result.ts';

/** What is read of an earlier result. */
export interface Baseline {
  systems: readonly { name: string; findings: readonly Pick<Finding, 'fingerprint'>[] }[];
}

/** Marks the findings that the system of the same name had. Where no name is the same, the systems match in order. */
export function withBaseline(result: CheckResult, baseline: Baseline): CheckResult {
  const namesakes = result.systems.map(({ name }) => baseline.systems.find((earlier) => earlier.name === name));
  const systems = result.systems.map((system, at) => {
    const earlier = namesakes.some(Boolean) ? namesakes[at] : baseline.systems[at];
    const left = new Map<string, number>();
    for (const { fingerprint } of earlier?.findings ?? []) increment(left, fingerprint);
    const findings = system.findings.map((finding) => {
      if (!left.get(finding.fingerprint)) return finding;
      increment(left, finding.fingerprint, -1);
      return { ...finding, known: true };
    });
    return { ...system, findings };
  });
  return { ...result, systems };
}
