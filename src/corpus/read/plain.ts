import type { ReadOptions } from '../../formats/corpora/format.ts';
import { type LineSource, LineText, surveyLines } from '../../formats/segments/plain/line-text.ts';
import { readSentenceLines } from '../../formats/segments/plain/text-lines.ts';
import { patchedBytes } from '../../text/patch.ts';
import type { SurveyedText } from './surveyed-text.ts';

type FileFacts = Pick<SurveyedText, 'format' | 'language' | 'textName' | 'editor'>;

export function openPlainText(path: string, format: string, options: ReadOptions): Promise<SurveyedText> {
  return openLines(path, () => readSentenceLines(path, options), options.tokenized || format === 'tokens', {
    format,
    language: options.language,
    editor: { patched: (byLine) => patchedBytes(path, byLine) },
  });
}

/** Detects the language, unless `facts` state it. */
export async function openLines(
  path: string,
  lines: LineSource,
  tokenized: boolean | undefined,
  facts: FileFacts,
): Promise<SurveyedText> {
  const survey = await surveyLines(lines);
  const language = facts.language ?? (await survey.sample.detect());
  return withLines({ ...facts, language }, new LineText(path, lines, survey, { language, tokenized }));
}

/** The same file, read as these lines. */
export function withLines({ format, language, textName, editor }: FileFacts, lines: LineText): SurveyedText {
  const facts = { format, language, textName, editor };
  return {
    ...facts,
    path: lines.path,
    outlines: lines.survey.outlines,
    hasCoreference: false,
    lines,
    documents: () => lines.documents(),
    forms: () => lines.forms(),
    cut: (outlines) => withLines(facts, lines.cut(outlines)),
  };
}
