import { readFileSync } from 'node:fs';

/** The first documents of a CoNLL-U file. */
export function firstDocuments(file: string, count: number) {
  return readFileSync(file, 'utf8')
    .split(/^(?=# newdoc)/m)
    .slice(0, count)
    .join('');
}

/** A CoNLL-U file with its words and its documents, and no tags, trees, speakers or coreference. */
export function wordsAlone(file: string) {
  const lines = readFileSync(file, 'utf8').split('\n');
  const kept = lines.filter((line) => /^(\d+\t|# newdoc|# sent_id|$)/.test(line));
  return kept.map((line) => line.replace(/^(\d+\t[^\t]*)\t.*/, `$1${'\t_'.repeat(8)}`)).join('\n');
}
