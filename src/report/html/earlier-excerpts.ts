import type { Lines } from '../../checks/places.ts';
import type { Excerpt, Mark } from '../../pronouns/results/excerpts.ts';
import { groupBy } from '../../support/collections.ts';
import { splitWords, withSpaces } from '../../text/tokenize.ts';

/** How many words were shown on either side of a marked one. */
const REACH = 80;

const lettersIn = (text: string): string => text.replace(/\s/g, '');

/**
 * Excerpts as they were while a line was one sentence. Page storage 2 keeps decisions and answers under a checksum of
 * those.
 */
export function earlierExcerpts(excerpts: readonly Excerpt[], lines: Lines, language: string): Excerpt[] {
  return [...groupBy(excerpts, ({ line }) => line)].map(([line, own]) => {
    const whole = (lines.get(line) ?? '').normalize();
    // Marks and words are matched by the letters before them, since an excerpt has its own spacing.
    const marks = own.flatMap(({ text, marks }) => {
      const before = lettersIn(whole).indexOf(lettersIn(text));
      return marks.map(({ role, start }) => ({ role, letter: before + lettersIn(text.slice(0, start)).length }));
    });
    let letters = 0;
    const words = withSpaces(whole, splitWords(whole, language)).map((word, at) => {
      letters += word.form.length;
      return {
        ...word,
        at,
        marks: marks.filter(({ letter }) => letter < letters && letter >= letters - word.form.length),
      };
    });
    const centres = marks.length > 0 ? words.filter((word) => word.marks.length > 0).map(({ at }) => at) : [0];
    const shown: Mark[] = [];
    let [text, next] = ['', 0];
    for (const { form, spaceAfter, at, marks } of words) {
      if (!centres.some((centre) => Math.abs(at - centre) <= REACH)) continue;
      if (at > next) text += '… ';
      for (const { role } of marks)
        shown.push({ role, start: text.length, end: text.length + (role === 'gap' ? 0 : form.length) });
      text += spaceAfter === '' ? form : `${form} `;
      next = at + 1;
    }
    return { line, text: next < words.length ? `${text}…` : text.trimEnd(), marks: shown };
  });
}
