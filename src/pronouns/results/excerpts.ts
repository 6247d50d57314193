import type { Document, Node, Sentence } from '../../document/model.ts';
import { groupBy } from '../../support/collections.ts';
import { wordOffsets, writtenTokens } from '../../text/spacing.ts';

/** `gap` is the empty place of a dropped pronoun, and `verb` the verb by which it was judged. */
export type MarkRole = 'pronoun' | 'antecedent' | 'verb' | 'gap';

/** Offsets in the excerpt's `text`, in UTF-16 units; `end` is past the last one. */
export interface Mark {
  role: MarkRole;
  start: number;
  end: number;
}

/** A sentence or, of a very long one, a part. */
export interface Excerpt {
  /** Where the sentence starts in its file, from 1. */
  line: number;
  text: string;
  /** In the order of the text. */
  marks: Mark[];
}

export interface MarkedWord {
  word: Node;
  role: MarkRole;
}

/** How many words are shown on either side of a marked one. */
const REACH = 80;

/** The sentences that hold the marked words, and those named in `also`, in order. */
export function excerptsOf(document: Document, marked: readonly MarkedWord[], also: readonly number[]): Excerpt[] {
  const bySentence = groupBy(marked, ({ word }) => word.sentence);
  const indexes = [...new Set([...bySentence.keys(), ...also])].sort((a, b) => a - b);
  return indexes.map((index) => {
    const sentence = document.sentences[index];
    const here = bySentence.get(index) ?? [];
    const centres = here.length > 0 ? here.map(({ word }) => word.ord) : [1];
    const isShown = ({ ord }: Node): boolean => centres.some((centre) => Math.abs(ord - centre) <= REACH);
    return { line: sentence.line, ...render(sentence, isShown, here) };
  });
}

function render(
  sentence: Sentence,
  isShown: (word: Node) => boolean,
  marked: readonly MarkedWord[],
): Omit<Excerpt, 'line'> {
  const marks: Mark[] = [];
  let text = '';
  let previous = 0;
  const offsets = wordOffsets(sentence);
  for (const { form, words, start: tokenStart, after } of writtenTokens(sentence)) {
    if (!words.some(isShown)) continue;
    if (words[0].ord > previous + 1) text += '… ';
    for (const { word, role } of words.flatMap((own) => marked.filter((mark) => mark.word === own))) {
      const [start, end] = offsets[word.ord - 1].map((offset) => text.length + offset - tokenStart);
      marks.push({ role, start, end: role === 'gap' ? start : end });
    }
    text += after === '' ? form : `${form} `;
    previous = words[words.length - 1].ord;
  }
  return { text: previous < sentence.words.length ? `${text}…` : text.trimEnd(), marks };
}
