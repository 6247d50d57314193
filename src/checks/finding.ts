export const CHECK_NAMES = ['pronoun', 'gender', 'name', 'address', 'coverage'] as const;
export type CheckName = (typeof CHECK_NAMES)[number];

/** The probability from which something is a finding, unless the user sets another. */
export const DEFAULT_THRESHOLD = 0.5;

/** A probability as results state it. */
export function rounded(probability: number): number {
  return Number(probability.toFixed(4));
}

/** A stretch of a line, cue or unit as it was given: `line.slice(start, end) === text`. Lines count from 1. */
export interface Place {
  line: number;
  start: number;
  end: number;
  text: string;
}

/** What a finding is at odds with: an antecedent, the source's "she", a name's other spelling, a lost sentence. */
export interface Conflict extends Place {
  side: 'source' | 'target';
}

export interface Edit extends Place {
  to: string;
}

/** A place where a translation may have lost track of who is who. Where words are missing, it is empty. */
export interface Finding extends Place {
  check: CheckName;
  /** The file's own id of the unit or cue. */
  id?: string;
  probability: number;
  reason: string;
  conflicts: Conflict[];
  /** What would mend it, if made together. Empty where no wording is known. */
  edits: Edit[];
  /** The edits are sure enough to be made unasked, and leave no word behind that must agree. */
  safe: boolean;
  /** The same in another run, as long as the source's sentence and the blamed words are. */
  fingerprint: string;
  /** The baseline has it. */
  known?: boolean;
  /** Its edits were made. */
  fixed?: boolean;
}

/** Whether it counts against a limit. */
export function isOpen({ known, fixed }: Finding): boolean {
  return !known && !fixed;
}
