import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { readStoredJson } from '../../formats/syntax/stored-json.ts';
import { groupBy, maxBy } from '../../support/collections.ts';
import { AntecedeError } from '../../support/errors.ts';
import { DECISIONS_FORMAT, DECISIONS_VERSION, type Decision, editsClash, type SystemDecisions } from './decisions.ts';
import { fileChecksum, linesChecksum } from './translation-checksum.ts';

const EXPORT_AGAIN = 'export the decisions again from the page that `{ report }` wrote';

const WORD_EDIT = z.strictObject({
  from: z.string(),
  to: z.string().regex(/^.*$/, 'expected words without a line break'),
  line: z.int().positive(),
  start: z.int().nonnegative(),
});

const DECISION = z.object({
  id: z.string(),
  decision: z.enum(['accept', 'reject']),
  check: z.string().optional(),
  document: z.string().optional(),
  line: z.int().positive(),
  pronoun: z.string().optional(),
  antecedent: z.string().optional(),
  antecedentTranslation: z.string().optional(),
  annotation: z.string().optional(),
  translation: z.string(),
  words: z.array(WORD_EDIT),
});

const FILE = z.object({
  version: z.int(),
  systems: z.array(
    z.object({
      file: z.string(),
      text: z.string().optional(),
      checksum: z.string().optional(),
      decisions: z.array(DECISION),
    }),
  ),
});

interface Translation {
  path: string;
  /** Names it in a file of several. */
  textName?: string;
  lines: ReadonlyMap<number, string>;
}

/** The decisions that a file holds about one translation. */
export async function readDecisions(
  file: string,
  translation: Translation,
): Promise<{ version: number; decisions: Decision[] }> {
  const { version, systems } = await readStoredJson(file, {
    format: DECISIONS_FORMAT,
    version: DECISIONS_VERSION,
    contents: 'decisions',
    schema: FILE,
    hint: EXPORT_AGAIN,
  });
  const own = await systemOf(systems, version, translation);
  if (!own) {
    const names = systems.map((system) => system.text ?? system.file).join(', ');
    throw new AntecedeError('MISMATCH', `the decisions were made for other text (${names}) than ${translation.path}`, {
      file,
      hint: 'give the translation as it was when the report was written',
    });
  }
  checkCompatible(own.decisions, file);
  return { version, decisions: own.decisions };
}

/** Of two files with the same text, the one whose path ends alike. A system that was read from a pipe may be any text. */
async function systemOf(
  systems: readonly SystemDecisions[],
  version: number,
  { path, textName, lines }: Translation,
): Promise<SystemDecisions | undefined> {
  const checksum = version === 1 ? await fileChecksum(path) : linesChecksum(lines);
  const named = systems.filter(({ text }) => text === undefined || text === textName);
  const same = named.filter((system) => system.checksum === checksum);
  const namesakes = same.filter(({ file }) => resolve(path).replaceAll('\\', '/').endsWith(`/${file}`));
  const own = maxBy(namesakes, ({ file }) => file.length) ?? same[0];
  if (namesakes.length === 0 && same.some(({ decisions }) => !isDeepStrictEqual(decisions, own.decisions))) {
    const cause = `${same.map(({ file }) => file).join(' and ')} have the text of ${path}, but different decisions`;
    throw new AntecedeError('MISMATCH', cause, { file: path, hint: 'give the translation under one of those names' });
  }
  // The checksum of version 1 changes once another text of the file is repaired. Each word must still be in its place.
  const isUnchecked = ({ checksum, text }: SystemDecisions): boolean =>
    !checksum || (version === 1 && text !== undefined);
  return own ?? named.find(isUnchecked);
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
