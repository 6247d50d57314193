import { normalizeLanguage } from '../../languages/detect.ts';
import { AntecedeError } from '../../support/errors.ts';
import type { ReadOptions } from '../corpora/format.ts';
import type { SegmentText } from './model.ts';

const MOST_LISTED = 30;

/** The text that is asked for: by its name, else by language and side. It never guesses between two. */
export async function chooseText<T extends SegmentText>(
  file: string,
  texts: readonly T[],
  { textName, language, side }: ReadOptions,
): Promise<T> {
  const refusal = (cause: string, choices: readonly T[] = texts): AntecedeError => {
    const names = choices
      .slice(0, MOST_LISTED)
      .map(({ name, language }) => (language && language !== name ? `${name} (${language})` : name));
    const flag = side ? `{ ${side}Text }` : '{ sourceText }';
    return new AntecedeError('MISMATCH', cause, { file, hint: `pick one with ${flag}: ${names.join(', ')}` });
  };
  if (textName !== undefined) {
    const named =
      texts.find(({ name }) => name === textName) ??
      texts.find(({ name }) => name.toLowerCase() === textName.toLowerCase());
    if (named) return named;
    throw refusal(`the file has no text called "${textName}"`);
  }
  const inLanguage = language === undefined ? [] : await textsIn(language, texts);
  const candidates =
    inLanguage.length > 0 ? inLanguage : texts.filter((text) => language === undefined || !text.language);
  if (candidates.length === 0) throw refusal(`the file has no text in the language "${language}"`);
  const withRole = (role: SegmentText['role']): T[] => candidates.filter((text) => text.role === role);
  const preferred =
    side === 'target'
      ? [withRole('translation'), withRole('reference'), inLanguage]
      : [withRole('source'), withRole('translation'), withRole('reference')];
  const chosen = preferred.find(({ length }) => length > 0) ?? [];
  if (chosen.length === 1) return chosen[0];
  if (chosen.length === 0 && withRole('source').length > 0)
    throw refusal('the file holds a source, but no translation');
  if (chosen.length === 0) throw refusal('none of the fields holds a text, as far as their names tell');
  throw refusal(`the file holds ${chosen.length} texts that could be meant`, chosen);
}

async function textsIn<T extends SegmentText>(language: string, texts: readonly T[]): Promise<T[]> {
  const wanted = await normalizeLanguage(language);
  const stated = await Promise.all(texts.map((text) => text.language && normalizeLanguage(text.language)));
  return texts.filter((_, at) => stated[at] === wanted);
}
