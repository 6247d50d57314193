import { basename } from 'node:path';
import { z } from 'zod';
import { readStoredJson } from '../../formats/syntax/stored-json.ts';
import { groupBy } from '../../support/collections.ts';
import { AntecedeError } from '../../support/errors.ts';
import { DECISIONS_FORMAT, DECISIONS_VERSION, type Decision, editsClash, type SystemDecisions } from './decisions.ts';
import { translationChecksum } from './translation-checksum.ts';

const EXPORT_AGAIN = 'export the decisions again from the page that `pronouns evaluate { report }` wrote';

const WORD_EDIT = z.strictObject({
  from: z.string().min(1),
  to: z.string().regex(/^.*$/, 'expected words without a line break'),
  line: z.int().positive(),
  start: z.int().nonnegative(),
});

const DECISION = z.object({
  id: z.string(),
  decision: z.enum(['accept', 'reject']),
  document: z.string(),
  line: z.int().positive(),
  pronoun: z.string(),
  antecedent: z.string(),
  antecedentTranslation: z.string(),
  annotation: z.string(),
  translation: z.string(),
  words: z.array(WORD_EDIT),
});

const FILE = z.object({
  systems: z.array(
    z.object({
      file: z.string(),
      text: z.string().optional(),
      checksum: z.string().optional(),
      decisions: z.array(DECISION),
    }),
  ),
});

/** The decisions that a file holds about one translation; `text` names it in a file of several. */
export async function readDecisions(file: string, translation: string, text?: string): Promise<Decision[]> {
  const { systems } = await readStoredJson(file, {
    format: DECISIONS_FORMAT,
    version: DECISIONS_VERSION,
    contents: 'decisions',
    schema: FILE,
    hint: EXPORT_AGAIN,
  });
  const own = await systemOf(systems, translation, text);
  if (!own) {
    const names = systems.map((system) => system.text ?? system.file).join(', ');
    throw new AntecedeError('MISMATCH', `the decisions were made for other text (${names}) than ${translation}`, {
      file,
      hint: 'give the translation as it was when the report was written',
    });
  }
  checkCompatible(own.decisions, file);
  return own.decisions;
}

/** Of two files with the same text, the name decides. A system that was read from a pipe may be any text. */
async function systemOf(
  systems: readonly SystemDecisions[],
  translation: string,
  text?: string,
): Promise<SystemDecisions | undefined> {
  const checksum = await translationChecksum(translation);
  const named = systems.filter((system) => system.text === undefined || system.text === text);
  const same = named.filter((system) => system.checksum === checksum);
  const namesake = same.find((system) => basename(system.file) === basename(translation));
  return namesake ?? same[0] ?? named.find((system) => system.checksum === undefined);
}

function checkCompatible(decisions: readonly Decision[], file: string): void {
  const edits = decisions.flatMap(({ decision, words }) => (decision === 'accept' ? words : []));
  for (const [line, inLine] of groupBy(edits, (edit) => edit.line)) {
    const contested = inLine.find((edit) => inLine.some((other) => editsClash(edit, other)));
    if (!contested) continue;
    const cause = `two accepted repairs change "${contested.from}" in line ${line} in different ways`;
    throw new AntecedeError('BAD_FORMAT', cause, { file, hint: 'reject one of them' });
  }
}
