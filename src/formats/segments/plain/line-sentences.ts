import type { Sentence } from '../../../document/model.ts';
import { SAME_SEGMENT } from '../../../document/segments.ts';
import { unparsedSentence } from '../../../document/sentence.ts';
import { sentenceStarts } from '../../../text/sentences.ts';
import { spacedWords } from '../../../text/spacing.ts';
import { withSpaces } from '../../../text/tokenize.ts';
import type { Line } from './text-lines.ts';

export interface Splitting {
  language?: string;
  tokenized?: boolean;
  /** Each line is one sentence, as it always is in tokenized text. */
  keepsLinesWhole?: boolean;
}

/** The sentences of a line, which start at `firstIndex` of the document at `documentIndex`. */
export function lineSentences(
  { text, number: line, part }: Line,
  forms: readonly string[],
  splitting: Splitting,
  documentIndex: number,
  firstIndex: number,
): Sentence[] {
  const words = spacedWords(text, forms, part?.isLast === false);
  const tokens = part || splitting.tokenized || splitting.keepsLinesWhole ? [] : withSpaces(text, forms);
  const starts = [0, ...sentenceStarts(tokens, splitting)];
  return starts.map((start, at) => {
    const index = firstIndex + at;
    const id = `d${documentIndex + 1}-s${index + 1}`;
    const sentence = unparsedSentence({ index, id, line }, words.slice(start, starts[at + 1]));
    if (part) return { ...sentence, pieces: part.pieces, comments: part.isFirst ? ['# newpar'] : [] };
    if (at === 0) return sentence;
    return { ...sentence, pieces: [{ line, start: -tokens[start].start, indent: 0 }], comments: [SAME_SEGMENT] };
  });
}
