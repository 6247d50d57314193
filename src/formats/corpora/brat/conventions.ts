/**
 * What the writer and the reader agree on, so that words and heads survive a visit to brat, which never changes the
 * text. A text in which every line ends with a space is tokenized.
 */
export const LINE_END = ' \n';

/** Stands for a space inside a word. */
export const INNER_SPACE = '\u2007';

/** A note that names the head among a mention's words: `head: cat`, or `head: cat (2)` for the second "cat". */
export function headNote(forms: readonly string[], head: number): string {
  const earlier = forms.slice(0, head).filter((form) => form === forms[head]).length;
  return `head: ${forms[head]}${earlier > 0 ? ` (${earlier + 1})` : ''}`;
}

/** The position of the head that a note names, if the mention still has that word. */
export function notedHead(forms: readonly string[], note = ''): number | undefined {
  const [, form, occurrence = 1] = /^head: (.+?)(?: \((\d+)\))?$/s.exec(note) ?? [];
  return [...forms.keys()].filter((position) => forms[position] === form)[Number(occurrence) - 1];
}
