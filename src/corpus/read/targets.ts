import { groupBy, maxBy } from '../../support/collections.ts';
import { SILENT } from '../../support/reporter.ts';
import type { ParallelTextOptions } from '../options.ts';
import { openText } from './open.ts';
import type { SurveyedText } from './surveyed-text.ts';

export interface Translation {
  /** Its path, or its name in a file that holds several. */
  name: string;
  /** Its file calls it a reference. */
  isReference: boolean;
  target: SurveyedText;
}

/** Surveys the translations in these files. All get the language of most, since a garbled one may mislead detection. */
export async function openTargets(
  paths: readonly string[],
  _source: SurveyedText,
  options: ParallelTextOptions,
): Promise<Translation[]> {
  const quiet = { ...options, reporter: { ...(options.reporter ?? SILENT), info: SILENT.info } };
  const texts: SurveyedText[] = [];
  for (const path of paths) texts.push(await openText(path, 'target', texts.length > 0 ? quiet : options));
  const languages = groupBy(texts, ({ language }) => language);
  const [targetLang] = maxBy(languages, ([language, own]) => (language ? own.length : 0)) ?? [];
  const translations: Translation[] = [];
  for (const text of texts) {
    const target =
      text.language === targetLang ? text : await openText(text.path, 'target', { ...options, targetLang });
    translations.push({ name: text.path, isReference: false, target });
  }
  return translations;
}
