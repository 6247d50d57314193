import { checkedMarks } from '../../../support/input.ts';

export type Features = Record<string, string | undefined>;

/** A FEATS or MISC column, in UD's order. */
export function attributeColumn(features: Features): string {
  const pairs: string[] = [];
  for (const key in features) if (features[key]) pairs.push(`${key}=${features[key]}`);
  return pairs.sort((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1)).join('|') || '_';
}

/** Text from any format as a CoNLL-U column: composed, on one line, and never empty. */
export function columnText(text: string): string {
  return /^[!-~]+$/.test(text)
    ? text
    : checkedMarks(text)
        .normalize()
        .replace(/[\s\p{Cc}]{2,}|[\p{Cc}\u2028\u2029]/gu, ' ')
        .trim() || '_';
}

/** For columns and ids in which there may be no space. */
export function withoutSpaces(text: string): string {
  return columnText(text).replace(/\s/g, '_');
}

/** A word that a file gives as such: only what would break a line of CoNLL-U is changed. */
export function wordText(form: string): string {
  return (
    checkedMarks(form)
      .normalize()
      .replace(/\p{Cc}/gu, ' ')
      .trim() || '_'
  );
}
