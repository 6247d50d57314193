import { placeOf } from '../../corpus/edits.ts';
import type { Document, Node } from '../../document/model.ts';
import { compareNodes } from '../../document/node.ts';
import { groupBy, sum } from '../../support/collections.ts';
import type { WordSpan } from './items.ts';

const surplusOf = ({ form }: Node): number => form.length - [...form].length;
const wideWords = new WeakMap<Document, Map<number, Node[]>>();

/** By line, the words that have signs of two units. */
function wideWordsOf(document: Document): Map<number, Node[]> {
  const all = (): Node[] => document.sentences.flatMap(({ words }) => words.filter((word) => surplusOf(word) > 0));
  const byLine = wideWords.get(document) ?? groupBy(all(), (word) => placeOf(document, word).line);
  wideWords.set(document, byLine);
  return byLine;
}

/** Spans count characters, as other languages than JavaScript do, so a sign of two UTF-16 units counts once. */
export function spanOf(document: Document, word: Node): WordSpan {
  const { line, start } = placeOf(document, word);
  const earlier = wideWordsOf(document)
    .get(line)
    ?.filter((other) => compareNodes(other, word) < 0);
  const surplus = sum(earlier ?? [], surplusOf);
  return { line, start: start - surplus, end: start - surplus + [...word.form].length, text: word.form };
}
