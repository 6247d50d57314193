import { type Finding, isOpen } from '../checks/finding.ts';
import type { CheckedSystem, CheckResult } from '../checks/result.ts';
import type { Table } from './table.ts';

/** `file:line:column: reason`, as editors and CI logs link it, for each finding that the baseline lacks. */
export function findingLines({ systems }: CheckResult): string[] {
  return systems.flatMap((system) => system.findings.filter(({ known }) => !known).map((each) => lineOf(each, system)));
}

function lineOf(
  { line, start, reason, edits, check, id, fixed }: Finding,
  { name, file = name }: CheckedSystem,
): string {
  const changes = edits.map(({ text, to }) => `${text} → ${to}`).join(', ');
  const remedy = changes && ` ${fixed ? 'Fixed' : 'Suggestion'}: ${changes}.`;
  const notes = [check, ...(id === undefined ? [] : [`id ${id}`]), ...(name === file ? [] : [name])];
  const text = `${file}:${line}:${start + 1}: ${reason}${remedy} [${notes.join(', ')}]`;
  // The user's files must not steer the terminal.
  return text.replace(/[\p{Cc}\u2028\u2029]/gu, ' ');
}

export function checkTables({ systems, comparisons, checks }: CheckResult): Table[] {
  const count = (findings: readonly Finding[]): { count: number } => ({ count: findings.length });
  const hasSettled = systems.some(({ findings }) => !findings.every(isOpen));
  const rates = {
    title: 'Findings',
    header: ['System', ...checks, ...(hasSettled ? ['Open'] : []), 'For 1,000 words', '95% interval', 'Covered %'],
    rows: systems.map(({ name, findings, rate, interval, coverage }) => [
      name,
      ...checks.map((name) => count(findings.filter(({ check }) => check === name))),
      ...(hasSettled ? [count(findings.filter(isOpen))] : []),
      rate,
      `${interval.low.toFixed(1)}–${interval.high.toFixed(1)}`,
      coverage,
    ]),
  };
  const differences = {
    title: 'Differences in findings for 1,000 words',
    header: ['First', 'Second', 'Second minus first', 'p'],
    rows: comparisons.map(({ first, second, difference, p }) => [
      systems[first].name,
      systems[second].name,
      difference,
      p.toFixed(3),
    ]),
  };
  return comparisons.length > 0 ? [rates, differences] : [rates];
}
