import type { Sentence } from '../../../document/model.ts';
import { writeOutput } from '../../../support/output.ts';
import { INNER_SPACE, LINE_END } from './conventions.ts';

/** A word in brat's text. Offsets count code points. */
export interface PlacedWord {
  form: string;
  start: number;
  end: number;
  spelled: string;
  spaceBefore: string;
}

/** The text that annotations point into. It takes the sentences in their order. */
export interface BratText {
  place(sentence: Sentence): PlacedWord[];
  finish(): Promise<void>;
}

/** A sentence a line, with spaces between the words. */
export class NewText implements BratText {
  private text = '';
  private length = 0;

  constructor(private readonly file: string) {}

  place({ words }: Sentence): PlacedWord[] {
    const placed = words.map(({ form }, at) => {
      const [spaceBefore, spelled] = [at > 0 ? ' ' : '', form.replaceAll(' ', INNER_SPACE)];
      const start = this.append(spaceBefore);
      return { form, start, end: this.append(spelled), spelled, spaceBefore };
    });
    this.append(LINE_END);
    return placed;
  }

  finish(): Promise<void> {
    return writeOutput(this.file, this.text);
  }

  private append(text: string): number {
    this.text += text;
    this.length += [...text].length;
    return this.length;
  }
}

/** A text that the user has, which must spell the same words, whatever its spacing. */
export class ExistingText implements BratText {
  private at = 0;
  private length = 0;

  constructor(
    private readonly text: string,
    private readonly mismatch: Error,
  ) {}

  place({ words, multiwordTokens }: Sentence): PlacedWord[] {
    const placed: PlacedWord[] = [];
    while (placed.length < words.length) {
      const token = multiwordTokens.find(({ first }) => first === placed.length + 1);
      const parts = words.slice(placed.length, token?.last ?? placed.length + 1).map(({ form }) => form);
      const mark = [this.at, this.length];
      const own = parts.map((form) => this.take(form));
      if (own.every((word) => word !== undefined)) {
        placed.push(...own);
        continue;
      }
      // The words of "zum" stand where the whole token does.
      [this.at, this.length] = mark;
      const whole = token && this.take(token.form);
      if (!whole) throw this.mismatch;
      placed.push(...parts.map((form) => ({ ...whole, form })));
    }
    return placed;
  }

  async finish(): Promise<void> {
    if (this.text.slice(this.at).trim() !== '') throw this.mismatch;
  }

  private take(form: string): PlacedWord | undefined {
    let from = this.at;
    while (/\s/.test(this.text[from] ?? '')) from++;
    const spellings = [form, form.normalize('NFD'), form.replaceAll(' ', INNER_SPACE)];
    const spelled = spellings.find((spelling) => this.text.startsWith(spelling, from));
    if (spelled === undefined) return undefined;
    const [spaceBefore, start] = [this.text.slice(this.at, from), this.length + from - this.at];
    [this.at, this.length] = [from + spelled.length, start + [...spelled].length];
    return { form, start, end: this.length, spelled, spaceBefore };
  }
}
