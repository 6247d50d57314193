import type { ReadOptions } from '../../formats/corpora/format.ts';
import { type LineSource, LineText, surveyLines } from '../../formats/segments/plain/line-text.ts';
import { readSentenceLines } from '../../formats/segments/plain/text-lines.ts';
import type { LanguageGuess } from '../../languages/detect.ts';
import { patchedBytes } from '../../text/patch.ts';
import type { SurveyedText } from './surveyed-text.ts';

type FileFacts = Pick<SurveyedText, 'format' | keyof LanguageGuess | 'textName' | 'editor'>;

export function openPlainText(path: string, format: string, options: ReadOptions): Promise<SurveyedText> {
  const reading = { ...options, tokenized: options.tokenized || format === 'tokens' };
  return openLines(path, () => readSentenceLines(path, options), reading, {
    format,
    language: options.language,
    editor: { patched: (byLine) => patchedBytes(path, byLine) },
  });
}

/** Detects the language, unless `facts` state it. */
export async function openLines(
  path: string,
  lines: LineSource,
  { tokenized, sentences }: ReadOptions,
  facts: FileFacts,
): Promise<SurveyedText> {
  const survey = await surveyLines(lines);
  const guess = facts.language === undefined ? await survey.sample.guess(path) : { language: facts.language };
  const { language } = guess;
  const splitting = { language, tokenized, keepsLinesWhole: sentences === 'lines' };
  return withLines({ ...facts, ...guess }, new LineText(path, lines, survey, splitting));
}

/** The same file, read as these lines. */
export function withLines(facts: FileFacts, lines: LineText): SurveyedText {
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
