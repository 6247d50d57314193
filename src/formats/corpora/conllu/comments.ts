/** CoNLL-U has no sentence without words, so a comment on a neighbour counts them. */
export const EMPTY_BEFORE = 'empty_sentences_before';
export const EMPTY_AFTER = 'empty_sentences_after';

/** Splits `# key = value`. The key of `# newdoc id = …` is `newdoc`. */
export function parseComment(comment: string): [key: string, value: string] {
  const equals = comment.indexOf('=');
  const key = comment.slice(1, equals < 0 ? undefined : equals).trim();
  return [/^newdoc(\s+id)?$/.test(key) ? 'newdoc' : key, equals < 0 ? '' : comment.slice(equals + 1).trim()];
}
