import type { Document, Node } from '../../document/model.ts';
import { attribute } from '../../document/node.ts';
import { groupBy } from '../../support/collections.ts';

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
    const { words, line } = document.sentences[index];
    const here = bySentence.get(index) ?? [];
    const centres = here.length > 0 ? here.map(({ word }) => word.ord) : [1];
    const shown = words.filter(({ ord }) => centres.some((centre) => Math.abs(ord - centre) <= REACH));
    return { line, ...render(shown, here, words.length) };
  });
}

function render(words: readonly Node[], marked: readonly MarkedWord[], length: number): Omit<Excerpt, 'line'> {
  const marks: Mark[] = [];
  let text = '';
  let previous = 0;
  for (const word of words) {
    if (word.ord > previous + 1) text += '… ';
    for (const { word: bearer, role } of marked) {
      if (bearer !== word) continue;
      marks.push({ role, start: text.length, end: text.length + (role === 'gap' ? 0 : word.form.length) });
    }
    text += attribute(word.misc, 'SpaceAfter') === 'No' ? word.form : `${word.form} `;
    previous = word.ord;
  }
  return { text: previous < length ? `${text}…` : text.trimEnd(), marks };
}
