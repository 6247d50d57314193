import { located } from '../../support/errors.ts';
import type { Reporter } from '../../support/reporter.ts';

/** The ways in which a line fails to translate its source. */
export type LineFault = 'missing' | 'incomplete' | 'untranslated' | 'garbled' | 'shifted';

export interface FaultyLine {
  /** From 1. */
  line: number;
  fault: LineFault;
}

export const DESCRIPTIONS: Record<LineFault, string> = {
  missing: 'no translation',
  incomplete: 'much is left out',
  untranslated: 'the source is left untranslated',
  garbled: 'garbled, or no translation of the source',
  shifted: 'shifted against the source, as when a line is lost or added',
};
const MOST_LISTED = 20;

/** One warning for each kind of fault, with its line numbers. `consequence` says what is done about such lines. */
export function warnOfFaultyLines(
  file: string,
  lines: readonly FaultyLine[],
  consequence: string,
  reporter: Reporter,
): void {
  for (const [fault, description] of Object.entries(DESCRIPTIONS)) {
    const numbers = [...new Set(lines.filter((line) => line.fault === fault).map(({ line }) => line))];
    if (numbers.length === 0) continue;
    const rest = numbers.length > MOST_LISTED ? ` and ${numbers.length - MOST_LISTED} more` : '';
    const list = `${numbers.length > 1 ? 'lines' : 'line'} ${numbers.slice(0, MOST_LISTED).join(', ')}${rest}`;
    reporter.warn(located({ file, line: numbers[0] }, `${description} (${list}); ${consequence}`));
  }
}
