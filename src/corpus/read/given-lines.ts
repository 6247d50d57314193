import { readLines } from '../../support/input.ts';
import { originalLine } from '../../text/spacing.ts';
import type { SurveyedText } from './surveyed-text.ts';

/** The lines or segments in which places are counted, by their numbers. In a corpus they are its sentences. */
export async function givenLines(text: SurveyedText): Promise<Map<number, string>> {
  const lines = new Map<number, string>();
  const segments = text.editor?.lines;
  if (segments) {
    for await (const batch of segments()) for (const line of batch) lines.set(line.number, line.given ?? line.text);
  } else if (text.lines) {
    for await (const line of readLines(text.path, { verbatim: true }))
      lines.set(lines.size + 1, line.replace(/^\uFEFF|\r$/g, ''));
  } else {
    for await (const { sentences } of text.documents())
      for (const sentence of sentences) lines.set(sentence.line, originalLine(sentence));
  }
  return lines;
}
