import { TextEdits } from '../../corpus/edits.ts';
import { openParallelText } from '../../corpus/text.ts';
import type { Document, Node } from '../../document/model.ts';
import type { WordEdit } from '../../pronouns/manual/decisions.ts';
import { readDecisions } from '../../pronouns/manual/decisions-reader.ts';
import { spanOf } from '../../pronouns/results/spans.ts';
import { groupBy } from '../../support/collections.ts';
import { AntecedeError } from '../../support/errors.ts';
import { signature } from '../../support/package.ts';
import { changedWords, flaggedOf, type RepairResult } from './repair-result.ts';
import { LINKING, type PronounOptions } from './setup.ts';

interface FoundWord {
  document: Document;
  word: Node;
}

/** The repairs that a person accepted in the report. No model runs, so a newer one cannot change them. */
export async function decidedRepairs(
  sourceFile: string,
  translation: string,
  file: string,
  options: PronounOptions,
): Promise<{ result: RepairResult; edits: TextEdits }> {
  const reading = { ...options, sourceLang: 'en', sentenceAlignment: options.sentenceAlignment?.[0] };
  const { source, target } = await openParallelText(sourceFile, translation, reading, LINKING);
  const edits = new TextEdits(target);
  const accepted = (await readDecisions(file, translation, target.textName)).filter(
    ({ decision }) => decision === 'accept',
  );
  const found = await findWords(
    target.documents(),
    accepted.flatMap(({ words }) => words),
  );
  const coreference = source.hasCoreference ? 'given' : 'automatic';
  const result: RepairResult = {
    changes: [],
    left: [],
    faultyLines: [],
    coreference,
    signature: signature({ decisions: file }),
  };
  for (const decision of accepted) {
    const places = decision.words.map((edit) => found.get(edit) ?? refuse(edit, file, translation));
    const forms = places.map(({ word }, at) => [word, decision.words[at].to] as const);
    const words = changedWords(decision.words);
    const reason = places.length === 0 ? 'no repair was suggested' : await edits.replace(places[0].document, forms);
    if (reason) result.left.push({ ...flaggedOf(decision), reason, suggestion: words.length > 0 ? words : undefined });
    else result.changes.push({ ...flaggedOf(decision), words });
  }
  return { result, edits };
}

async function findWords(
  documents: AsyncIterable<Document>,
  edits: readonly WordEdit[],
): Promise<Map<WordEdit, FoundWord>> {
  const byForm = groupBy(edits, ({ from }) => from);
  const found = new Map<WordEdit, FoundWord>();
  for await (const document of documents) {
    for (const word of document.sentences.flatMap(({ words }) => words.filter(({ form }) => byForm.has(form)))) {
      const { line, start } = spanOf(document, word);
      const here = byForm.get(word.form)?.filter((edit) => edit.line === line && edit.start === start) ?? [];
      for (const edit of here) found.set(edit, { document, word });
    }
  }
  return found;
}

function refuse({ from, line, start }: WordEdit, file: string, translation: string): never {
  throw new AntecedeError('MISMATCH', `line ${line} of ${translation} has no word "${from}" at character ${start}`, {
    file,
    hint: 'give the flags for reading the text that `pronouns evaluate` had, or export the decisions again',
  });
}
