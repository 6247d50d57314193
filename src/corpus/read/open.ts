import { corpusFormat } from '../../formats/corpora/corpus.ts';
import { isFolder } from '../../formats/corpora/files/folder.ts';
import type { ReadOptions } from '../../formats/corpora/format.ts';
import { isSegmentFormat } from '../../formats/segments/formats.ts';
import { doubtAbout, normalizeLanguage } from '../../languages/detect.ts';
import { located } from '../../support/errors.ts';
import { type Reporter, SILENT } from '../../support/reporter.ts';
import type { ParallelTextOptions } from '../options.ts';
import { openAnnotatedText } from './annotated.ts';
import { openPlainText } from './plain.ts';
import { openSegmentText } from './segments.ts';
import type { Role, SurveyedText } from './surveyed-text.ts';

export async function openSource(path: string, options: ParallelTextOptions): Promise<SurveyedText> {
  const source = await openText(path, 'source', options);
  if (options.sourceLang === undefined) announceLanguage(source, 'source', options.reporter);
  return source;
}

/** Surveys a text. Its language is the one in `options`, else the one that it or its name states, else the one detected. */
export async function openText(
  path: string,
  role: Role,
  options: ParallelTextOptions,
  sourceFile?: string,
): Promise<SurveyedText> {
  const { tokenized, blankLines, sentences = 'segments', skipDocuments: skipBroken, reporter = SILENT } = options;
  const [given, docs, textName] = [options[`${role}Lang`], options[`${role}Docs`], options[`${role}Text`]];
  const language = given === undefined ? undefined : await normalizeLanguage(given);
  const reading: ReadOptions = {
    format: options[`${role}Format`],
    language,
    side: role,
    tokenized,
    blankLines,
    sentences,
    former: options.former,
    reporter,
  };
  const ignored = (option: string, cause: string): void =>
    reporter.warn(located({ file: path }, `{ ${role}${option} } is ignored, since ${cause}`));
  const format = await corpusFormat(path, reading);
  if (textName !== undefined && !isSegmentFormat(format)) ignored('Text', 'the file holds only one text');
  if (!(await isFolder(path))) {
    if (isSegmentFormat(format)) return openSegmentText(path, format, { ...reading, docs, textName, sourceFile });
    if (format === 'text' || format === 'tokens') return openPlainText(path, format, { ...reading, docs });
  }
  if (docs !== undefined) ignored('Docs', 'this is not plain text');
  return openAnnotatedText(path, format, { ...reading, textName, skipBroken });
}

export function announceLanguage(text: SurveyedText, role: Role, reporter?: Reporter): void {
  const { path, language, statesLanguage } = text;
  if (statesLanguage) return;
  const doubt = doubtAbout(text);
  if (doubt) {
    reporter?.warn(located({ file: path }, `${doubt}; give { ${role}Lang }`));
    return;
  }
  const found = language ? `${language} (detected)` : 'unknown';
  reporter?.info(located({ file: path }, `the ${role} language is ${found}; { ${role}Lang } sets it`));
}
