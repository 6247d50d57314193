export const DECISIONS_FORMAT = 'antecede-decisions';
export const DECISIONS_VERSION = 1;

/** Replaces one word of a translation. */
export interface WordEdit {
  from: string;
  to: string;
  /** From 1. */
  line: number;
  /** In code points of that line, from 0. */
  start: number;
}

/** What a person made of a flag. The texts are those of its `PronounItem`, for messages. */
export interface Decision {
  id: string;
  decision: 'accept' | 'reject';
  document: string;
  line: number;
  pronoun: string;
  antecedent: string;
  antecedentTranslation: string;
  annotation: string;
  translation: string;
  /** The repair that the page showed; none if it had no suggestion. */
  words: WordEdit[];
}

export interface SystemDecisions {
  file: string;
  /** Its name, where the file holds several texts. */
  text?: string;
  /** Of the file's text. It picks the system, whatever the file is called now. Absent for a pipe. */
  checksum?: string;
  decisions: Decision[];
}

export interface DecisionsFile {
  format: typeof DECISIONS_FORMAT;
  version: typeof DECISIONS_VERSION;
  systems: SystemDecisions[];
}

/** Whether two repairs cannot both be made. The report's page asks this too. */
export function editsClash(a: WordEdit, b: WordEdit): boolean {
  const end = ({ start, from }: WordEdit): number => start + [...from].length;
  const isSame = a.start === b.start && a.from === b.from && a.to === b.to;
  return a.line === b.line && a.start < end(b) && b.start < end(a) && !isSame;
}
