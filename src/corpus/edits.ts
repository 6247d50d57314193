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

type Offsets = [start: number, end: number];

const OFFSETS = new WeakMap<Sentence, Offsets[]>();

function offsetsOf(sentence: Sentence, word: Node): Offsets {
  const all = OFFSETS.get(sentence) ?? wordOffsets(sentence);
  OFFSETS.set(sentence, all);
  return all[word.ord - 1] ?? [0, 0];
}

function wordOffsets(sentence: Sentence): Offsets[] {
  const text = originalLine(sentence);
  const tokenAt = new Map(sentence.multiwordTokens.map((token) => [token.first, token]));
  const offsets: Offsets[] = [];
  let end = 0;
  while (offsets.length < sentence.words.length) {
    const multiword = tokenAt.get(offsets.length + 1);
    const { form } = multiword ?? sentence.words[offsets.length];
    const start = Math.max(text.indexOf(form, end), end);
    end = start + form.length;
    let next = 0;
    for (const word of sentence.words.slice(offsets.length, multiword?.last ?? offsets.length + 1)) {
      // A word that its token does not spell out, as "dem" in "zum", stands where the whole token does.
      const found = form.indexOf(word.form, next);
      if (found >= 0) next = found + word.form.length;
      offsets.push(found < 0 ? [start, end] : [start + found, start + next]);
    }
  }
  return offsets;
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

const isSame = (a: Patch, b: Patch): boolean => a.start === b.start && a.from === b.from && a.to === b.to;
const overlap = (a: Patch, b: Patch): boolean => a.start < b.start + b.from.length && b.start < a.start + a.from.length;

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

  /** Replaces all of the words, or none. Then it tells why not. */
  async replace(document: Document, forms: Iterable<readonly [Node, string]>): Promise<string | undefined> {
    const edits: TextEdit[] = [];
    for (const [word, to] of forms) {
      const { line, start, end } = placeOf(document, word);
      if (end - start !== word.form.length) return 'the word is written as one with another';
      if (spansLines(document.sentences[word.sentence], word)) return 'a line break stands inside the word';
      edits.push({ line, start, text: word.form, to });
    }
    return this.patch(edits);
  }

  /** Makes all of the edits, or none. Then it tells why not. */
  async patch(edits: readonly TextEdit[]): Promise<string | undefined> {
    const patches = edits.map(({ line, start, text: from, to }) => ({ line, start, from, to }));
    const fresh = patches.filter(({ line, ...patch }) => !this.patches.get(line)?.some((made) => isSame(made, patch)));
    for (const { line, ...patch } of fresh) {
      if (this.patches.get(line)?.some((made) => overlap(made, patch))) return 'another edit changes the same word';
      if ((await this.editor.canPatch?.(line, patch)) === false) return 'markup stands inside the word';
    }
    for (const { line, ...patch } of fresh) append(this.patches, line, patch);
    return undefined;
  }

  write(output: string): Promise<void> {
    return writeOutput(output, this.editor.patched(this.patches));
  }
}
