import type { ReadOptions } from '../../formats/corpora/format.ts';
import { openLines } from './plain.ts';
import type { SurveyedText } from './surveyed-text.ts';

/** One of the texts of a file of segments, such as TMX or WMT's XML. A segment counts as a line. */
export async function openSegmentText(path: string, format: string, options: ReadOptions): Promise<SurveyedText> {
  const { openSegments } = await import('../../formats/segments/open.ts');
  const segments = await openSegments(path, { ...options, format });
  const facts = { format, language: options.language ?? segments.language, textName: segments.name, editor: segments };
  const text = await openLines(path, segments.lines, options, facts);
  return { ...text, statesLanguage: text.statesLanguage || segments.language !== undefined };
}
