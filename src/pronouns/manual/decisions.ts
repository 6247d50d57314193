export const DECISIONS_FORMAT = 'antecede-decisions';
export const DECISIONS_VERSION = 2;

/** Replaces words of a translation. */
export interface WordEdit {
  from: string;
  to: string;
  /** From 1. */
  line: number;
  /** In code points of that line in NFC, from 0. */
  start: number;
}

/** Those of a `PronounItem`, for messages. */
type PronounText = 'document' | 'pronoun' | 'antecedent' | 'antecedentTranslation' | 'annotation';

/** What a person made of a flag or a finding. */
export interface Decision extends Partial<Record<PronounText, string>> {
  id: string;
  decision: 'accept' | 'reject';
  /** Version 1 knew only pronouns. */
  check?: string;
  line: number;
  /** The words that were flagged. */
  translation: string;
  /** The repair that the page showed; none if it had no suggestion. */
  words: WordEdit[];
}

export interface SystemDecisions {
  file: string;
  /** Its name, where the file holds several texts. */
  text?: string;
  /** Of its text; in version 1, of its whole file. It picks the system, whatever the file is called now. */
  checksum?: string;
  decisions: Decision[];
}

export interface DecisionsFile {
  format: typeof DECISIONS_FORMAT;
  version: typeof DECISIONS_VERSION;
  systems: SystemDecisions[];
}

/** A `WordEdit`'s `start` for a place in a line as it was given. */
export function codePointsBefore(place: { line: number; start: number }, lines: ReadonlyMap<number, string>): number {
  return [...(lines.get(place.line) ?? '').slice(0, place.start).normalize()].length;
}

/** Where an edit's words start in their line in NFC, in UTF-16 units; nothing if they do not stand there. */
export function offsetOf({ from, line, start }: WordEdit, lines: ReadonlyMap<number, string>): number | undefined {
  const signs = [...(lines.get(line) ?? '').normalize()];
  const isThere = lines.has(line) && start <= signs.length && signs.slice(start).join('').startsWith(from.normalize());
  return isThere ? signs.slice(0, start).join('').length : undefined;
}

/** Whether two repairs cannot both be made. The report's page asks this too. */
export function editsClash(a: WordEdit, b: WordEdit): boolean {
  const end = ({ start, from }: WordEdit): number => start + [...from].length;
  const isSame = a.start === b.start && a.from === b.from && a.to === b.to;
  return a.line === b.line && a.start < end(b) && b.start < end(a) && !isSame;
}
