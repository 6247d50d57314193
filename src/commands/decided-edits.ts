import { type TextEdit, TextEdits } from '../corpus/edits.ts';
import { formerText } from '../corpus/read/former-text.ts';
import { givenLines } from '../corpus/read/given-lines.ts';
import type { SurveyedText } from '../corpus/read/surveyed-text.ts';
import { type Decision, offsetOf, type WordEdit } from '../pronouns/manual/decisions.ts';
import { readDecisions } from '../pronouns/manual/decisions-reader.ts';
import { AntecedeError } from '../support/errors.ts';

export interface DecidedEdits {
  edits: TextEdits;
  made: Decision[];
  /** Accepted, but not made. */
  left: { decision: Decision; reason: string }[];
}

/** The repairs that a person accepted in a report. No model runs, so a newer one cannot change them. */
export async function applyDecisions(file: string, target: SurveyedText): Promise<DecidedEdits> {
  const result: DecidedEdits = { edits: new TextEdits(target), made: [], left: [] };
  const lines = await givenLines(target);
  const located = (word: WordEdit, among: ReadonlyMap<number, string> = lines): TextEdit => {
    const [{ from, to, line, start }, offset] = [word, offsetOf(word, among)];
    if (offset !== undefined) return { line, start: offset, text: from.normalize(), to };
    throw new AntecedeError('MISMATCH', `line ${line} of ${target.path} has no word "${from}" at character ${start}`, {
      file,
      hint: 'give the translation and the flags for reading it that the report had, or export the decisions again',
    });
  };
  const { version, decisions } = await readDecisions(file, { ...target, lines });
  const former = version === 1 ? await formerText(target) : undefined;
  for (const given of decisions.filter(({ decision }) => decision === 'accept')) {
    for (const word of given.words) located(word, former?.lines);
    const words = given.words.flatMap((word) => (former ? (former.moved(word) ?? []) : word));
    const decision = { ...given, line: former && words.length > 0 ? words[0].line : given.line, words };
    if (words.length < given.words.length) {
      result.left.push({ decision: given, reason: 'the word is no longer read as text' });
      continue;
    }
    const edits = words.map((word) => located(word));
    const reason = words.length === 0 ? 'no repair was suggested' : await result.edits.patch(edits);
    if (reason) result.left.push({ decision, reason });
    else result.made.push(decision);
  }
  return result;
}
