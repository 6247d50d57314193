import { corpusFormat } from '../../formats/corpus.ts';
import { isFolder } from '../../formats/folder.ts';
import type { ReadOptions } from '../../formats/format.ts';
import { normalizeLanguage } from '../../languages/detect.ts';
import { located } from '../../support/errors.ts';
import { SILENT } from '../../support/reporter.ts';
import type { ParallelTextOptions } from '../options.ts';
import { openAnnotatedText } from './annotated.ts';
import { openPlainText } from './plain.ts';
import type { Role, SurveyedText } from './surveyed-text.ts';

/** Surveys the source or the target. Its language is the one in `options`, else the one it states, else detected. */
export async function openText(path: string, role: Role, options: ParallelTextOptions): Promise<SurveyedText> {
  const { tokenized, blankLines, sentences, skipDocuments: skipBroken, reporter = SILENT } = options;
  const [given, docs] = [options[`${role}Lang`], options[`${role}Docs`]];
  const language = given === undefined ? undefined : await normalizeLanguage(given);
  const reading: ReadOptions = { format: options[`${role}Format`], language, tokenized, blankLines, reporter };
  const announced = (text: SurveyedText & { statesLanguage?: boolean }): SurveyedText => {
    if (language !== undefined || text.statesLanguage) return text;
    const found = text.language ? `${text.language} (detected)` : 'unknown';
    reporter.info(located({ file: path }, `the ${role} language is ${found}; --${role}-lang sets it`));
    return text;
  };
  const format = await corpusFormat(path, reading);
  if ((format === 'text' || format === 'tokens') && !(await isFolder(path))) {
    return announced(await openPlainText(path, format, { ...reading, docs }));
  }
  if (docs !== undefined) {
    reporter.warn(located({ file: path }, `--${role}-docs is ignored, since this is not plain text`));
  }
  return announced(await openAnnotatedText(path, format, { ...reading, sentences: sentences ?? 'lines', skipBroken }));
}
