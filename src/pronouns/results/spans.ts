import { placeOf } from '../../corpus/edits.ts';
import type { Document, Node } from '../../document/model.ts';
import { sum } from '../../support/collections.ts';
import type { WordSpan } from './items.ts';

/** Spans count characters, as other languages than JavaScript do, so a sign of two UTF-16 units counts once. */
export function spanOf(document: Document, word: Node): WordSpan {
  const { line, start } = placeOf(document, word);
  let first = word.sentence;
  while (first > 0 && document.sentences[first].line >= line) first--;
  const earlier = document.sentences.slice(first, word.sentence).flatMap(({ words }) => words);
  const surplus = sum([...earlier, ...document.sentences[word.sentence].words.slice(0, word.ord - 1)], (other) => {
    const units = other.form.length - [...other.form].length;
    return units > 0 && placeOf(document, other).line === line ? units : 0;
  });
  return { line, start: start - surplus, end: start - surplus + [...word.form].length, text: word.form };
}
