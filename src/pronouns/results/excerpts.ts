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
    const shown = centres
      .sort((a, b) => a - b)
      .flatMap((ord) => sentence.words.slice(Math.max(ord - 1 - REACH, 0), ord + REACH));
    return { line: sentence.line, ...render(sentence, shown, here) };
  });
}

type Layout = { offsets: ReturnType<typeof wordOffsets>; tokens: ReturnType<typeof writtenTokens> };

const layouts = new WeakMap<Sentence, Layout>();

/** The offsets and the token of each word. They are kept, as a long sentence has many pronouns. */
function layoutOf(sentence: Sentence): Layout {
  const layout = layouts.get(sentence) ?? {
    offsets: wordOffsets(sentence),
    tokens: writtenTokens(sentence).flatMap((token) => token.words.map(() => token)),
  };
  layouts.set(sentence, layout);
  return layout;
}

function render(sentence: Sentence, shown: readonly Node[], marked: readonly MarkedWord[]): Omit<Excerpt, 'line'> {
  const marks: Mark[] = [];
  let text = '';
  let previous = 0;
  const { offsets, tokens } = layoutOf(sentence);
  for (const { form, words, start: tokenStart, after } of new Set(shown.map(({ ord }) => tokens[ord - 1]))) {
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
