import type { Document, Node, Sentence } from '../document/model.ts';
import { linePiecesOf } from '../formats/segments/plain/line-text.ts';
import { append } from '../support/collections.ts';
import { AntecedeError } from '../support/errors.ts';
import { writeOutput } from '../support/output.ts';
import type { Patch } from '../text/patch.ts';
import { type Offsets, respelled, wordOffsets, writtenTokens } from '../text/spacing.ts';
import type { SurveyedText } from './read/surveyed-text.ts';

/** Where a word stands: on a line or in a segment, from 1, and there from `start` up to `end` in UTF-16 units. */
export interface WordPlace {
  line: number;
  start: number;
  end: number;
}

/** In a format that does not store text by lines, the offsets are those in the word's sentence. */
export function placeOf(document: Document, word: Node): WordPlace {
  const sentence = document.sentences[word.sentence];
  const [start, end] = offsetsOf(sentence, word);
  const pieces = linePiecesOf(sentence);
  const piece = pieces.findLast((each) => each.start <= start) ?? pieces[0];
  const shift = piece.indent - piece.start;
  return { line: piece.line, start: start + shift, end: end + shift };
}

const OFFSETS = new WeakMap<Sentence, Offsets[]>();

function offsetsOf(sentence: Sentence, word: Node): Offsets {
  const all = OFFSETS.get(sentence) ?? wordOffsets(sentence);
  OFFSETS.set(sentence, all);
  return all[word.ord - 1] ?? [0, 0];
}

function spansLines(sentence: Sentence, word: Node): boolean {
  const [start, end] = offsetsOf(sentence, word);
  return linePiecesOf(sentence).some((piece) => piece.start > start && piece.start < end);
}

/** Puts `to` in the place of `text`, which starts at `start` of a line or segment. */
export interface TextEdit {
  line: number;
  start: number;
  text: string;
  to: string;
}

/** The edits that give words other forms. A word of a multiword token changes the whole token. */
export function editsOf(document: Document, forms: ReadonlyMap<Node, string>): TextEdit[] {
  const indexes = new Set([...forms.keys()].map(({ sentence }) => sentence));
  return [...indexes].flatMap((index) =>
    writtenTokens(document.sentences[index])
      .filter(({ words }) => words.some((word) => forms.has(word)))
      .map((token) => {
        const { line, start } = placeOf(document, token.words[0]);
        const to = respelled(token, (word) => forms.get(word) ?? word.form, document.language);
        return { line, start, text: token.form, to };
      }),
  );
}

const isSame = (a: Patch, b: Patch): boolean => a.start === b.start && a.from === b.from && a.to === b.to;
const overlap = (a: Patch, b: Patch): boolean => a.start < b.start + b.from.length && b.start < a.start + a.from.length;

/** Replaces words of plain text or of segments, and keeps every other byte of the file. */
export class TextEdits {
  private readonly patches = new Map<number, Patch[]>();
  private readonly editor: NonNullable<SurveyedText['editor']>;

  constructor({ editor, path, textName }: SurveyedText) {
    if (!editor) {
      throw new AntecedeError('UNSUPPORTED', 'only a plain text file or a file of segments can be repaired', {
        file: path,
        hint: 'make one with `antecede convert --to text`',
      });
    }
    if (editor.isOriginal) {
      throw new AntecedeError('MISMATCH', `"${textName}" is the file's source, which is never written`, {
        file: path,
        hint: 'give a file whose translation is the text to be changed',
      });
    }
    this.editor = editor;
  }

  /** Replaces all of the words, or none. Then it tells why not. */
  async replace(document: Document, forms: Iterable<readonly [Node, string]>): Promise<string | undefined> {
    const byWord = new Map(forms);
    const isBroken = [...byWord.keys()].some((word) => spansLines(document.sentences[word.sentence], word));
    return isBroken ? 'a line break stands inside the word' : this.patch(editsOf(document, byWord));
  }

  /** Makes all of the edits, or none. Then it tells why not. */
  async patch(edits: readonly TextEdit[]): Promise<string | undefined> {
    const patches = edits.map(({ line, start, text: from, to }) => ({ line, start, from, to }));
    const fresh = patches.filter(({ line, ...patch }) => !this.patches.get(line)?.some((made) => isSame(made, patch)));
    for (const { line, ...patch } of fresh) {
      if (this.patches.get(line)?.some((made) => overlap(made, patch))) return 'another edit changes the same word';
      const obstacle = await this.editor.obstacleTo?.(line, patch);
      if (obstacle) return obstacle;
    }
    for (const { line, ...patch } of fresh) append(this.patches, line, patch);
    return undefined;
  }

  write(output: string): Promise<void> {
    return writeOutput(output, this.editor.patched(this.patches));
  }
}
