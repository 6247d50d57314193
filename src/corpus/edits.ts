import type { Document, Node, Sentence } from '../document/model.ts';
import { linePiecesOf } from '../formats/segments/plain/line-text.ts';
import { append } from '../support/collections.ts';
import { AntecedeError } from '../support/errors.ts';
import { writeOutput } from '../support/output.ts';
import type { Patch } from '../text/patch.ts';
import { originalLine } from '../text/spacing.ts';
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

function offsetsOf(sentence: Sentence, word: Node): [start: number, end: number] {
  const text = originalLine(sentence);
  let [start, end] = [0, 0];
  for (const { form } of sentence.words.slice(0, word.ord)) {
    // A part of a multiword token is not written as such.
    const found = text.indexOf(form, end);
    if (found >= 0) [start, end] = [found, found + form.length];
  }
  return [start, end];
}

function spansLines(sentence: Sentence, word: Node): boolean {
  const [start, end] = offsetsOf(sentence, word);
  return linePiecesOf(sentence).some((piece) => piece.start > start && piece.start < end);
}

/** Replaces words of plain text or of segments, and keeps every other byte of the file. */
export class TextEdits {
  private readonly patches = new Map<number, Patch[]>();
  private readonly editor: NonNullable<SurveyedText['editor']>;

  constructor({ editor, path }: SurveyedText) {
    if (!editor) {
      throw new AntecedeError('UNSUPPORTED', 'only a plain text file or a file of segments can be repaired', {
        file: path,
        hint: 'make one with `antecede convert --to text`',
      });
    }
    this.editor = editor;
  }

  /** Replaces all of the words, or none if markup or a line break stands inside one. Tells whether it did. */
  async replace(document: Document, forms: Iterable<readonly [Node, string]>): Promise<boolean> {
    const patches: [number, Patch][] = [];
    for (const [word, to] of forms) {
      const { line, start } = placeOf(document, word);
      const patch = { start, from: word.form, to };
      if (spansLines(document.sentences[word.sentence], word)) return false;
      if ((await this.editor.canPatch?.(line, patch)) === false) return false;
      patches.push([line, patch]);
    }
    for (const [line, patch] of patches) append(this.patches, line, patch);
    return true;
  }

  write(output: string): Promise<void> {
    return writeOutput(output, this.editor.patched(this.patches));
  }
}
