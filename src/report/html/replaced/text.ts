import type { Lines } from '../../../checks/places.ts';
import { type FormerText, formerText } from '../../../corpus/read/former-text.ts';
import { givenLines } from '../../../corpus/read/given-lines.ts';
import type { SurveyedText } from '../../../corpus/read/surveyed-text.ts';
import type { Excerpt } from '../../../pronouns/results/excerpts.ts';
import { writtenTokens } from '../../../text/spacing.ts';

/** Tells whether what an earlier page showed of a text is still in it. */
export interface PresentText {
  former?: FormerText;
  holds(excerpts: readonly Excerpt[]): boolean;
}

const lettersOf = (text: string): string => text.normalize().replace(/[\s…]/g, '');

export async function presentText(text: SurveyedText): Promise<PresentText> {
  const former = await formerText(text);
  // A page shows a line as it is given, or its tokens without markup, or in release 0.2.0 its words.
  const [tokens, words] = [new Map<number, string>(), new Map<number, string>()];
  const add = (lines: Map<number, string>, line: number, parts: readonly { form: string }[]): unknown =>
    lines.set(line, (lines.get(line) ?? '') + parts.map(({ form }) => form).join(''));
  for await (const { sentences } of text.documents()) {
    for (const sentence of sentences) {
      add(tokens, sentence.line, writtenTokens(sentence));
      add(words, sentence.line, sentence.words);
    }
  }
  const spellings = [await givenLines(text), tokens, words, former?.lines ?? new Map()].map(
    (lines) => new Letters(lines),
  );
  return { former, holds: (excerpts) => excerpts.every((one) => spellings.some((letters) => letters.has(one))) };
}

class Letters {
  private readonly all: string;
  private readonly ranges = new Map<number, [start: number, end: number]>();

  constructor(lines: Lines) {
    let all = '';
    for (const [line, text] of lines) {
      const { length } = all;
      all += lettersOf(text);
      this.ranges.set(line, [length, all.length]);
    }
    this.all = all;
  }

  /** A sentence of prose may go on past the line in which it starts. Dots stand for what was left out. */
  has({ line, text }: Excerpt): boolean {
    const [start, end] = this.ranges.get(line) ?? [0, 0];
    const near = this.all.slice(start, end + text.length);
    return text.split('…').every((part) => near.includes(lettersOf(part)));
  }
}
