import { readLines } from '../../support/input.ts';
import { originalLine } from '../../text/spacing.ts';
import type { SurveyedText } from './surveyed-text.ts';

/** The lines or segments in which places are counted, by their numbers. In a corpus they are its sentences. */
export async function givenLines(text: SurveyedText): Promise<Map<number, string>> {
  const lines = new Map<number, string>();
  if (text.lines && text.textName === undefined) {
    for await (const line of readLines(text.path)) lines.set(lines.size + 1, line);
    return lines;
  }
  for await (const { sentences } of text.documents()) {
    for (const sentence of sentences) {
      const indent = -(sentence.pieces?.[0].start ?? 0);
      lines.set(
        sentence.line,
        (lines.get(sentence.line) ?? '').padEnd(indent).slice(0, indent) + originalLine(sentence),
      );
    }
  }
  return lines;
}
