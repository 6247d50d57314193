import type { MultiwordToken, Sentence } from '../../../document/model.ts';
import { SAME_SEGMENT } from '../../../document/segments.ts';
import { unparsedSentence, type WordFields } from '../../../document/sentence.ts';
import { unitAt } from '../../../document/units.ts';
import { sentenceStarts } from '../../../text/sentences.ts';
import { spacingOf } from '../../../text/spacing.ts';
import type { Token } from '../../../text/tokenize.ts';
import type { Tokenizing } from '../../../text/tokens.ts';
import { setSpeaker } from '../../corpora/annotation/speakers.ts';
import type { Line } from './text-lines.ts';

export interface Splitting extends Tokenizing {
  /** Each line is one sentence, as it always is in tokenized text. */
  keepsLinesWhole?: boolean;
}

/** The sentences of a line, which start at `firstIndex` of the document at `documentIndex`. */
export function lineSentences(
  { text, number: line, part, units, former }: Line,
  tokens: readonly Token[],
  splitting: Splitting,
  documentIndex: number,
  firstIndex: number,
): Sentence[] {
  const spacing = spacingOf(text, tokens, part?.isLast === false);
  const isWhole = part || splitting.tokenized || splitting.keepsLinesWhole;
  const breaks = isWhole ? [] : [...sentenceStarts(tokens, splitting), ...turnStarts(tokens, units)];
  const starts = [...new Set([0, ...breaks])].sort((a, b) => a - b);
  return starts.map((start, at) => {
    const index = firstIndex + at;
    const id = `d${documentIndex + 1}-s${index + 1}`;
    const end = starts[at + 1];
    const sentence = sentenceOf({ index, id, line }, tokens.slice(start, end), spacing.slice(start, end));
    if (part) return { ...sentence, pieces: part.pieces, comments: part.isFirst ? ['# newpar'] : [] };
    if (units) sentence.units = units;
    setSpeaker(sentence, unitAt(sentence, tokens[start]?.start ?? 0)?.speaker);
    if (at === 0) return former ? { ...sentence, former } : sentence;
    const comments = [SAME_SEGMENT, ...sentence.comments];
    return { ...sentence, pieces: [{ line, start: -tokens[start].start, indent: 0 }], comments };
  });
}

/** Where another person begins to speak, a sentence begins. */
function turnStarts(tokens: readonly Token[], units: Line['units'] = []): number[] {
  const turns = new Set(units.flatMap(({ start, startsTurn }) => (startsTurn ? start : [])));
  return turns.size === 0 ? [] : tokens.flatMap(({ start }, at) => (turns.has(start) ? at : []));
}

function sentenceOf(
  place: { index: number; id: string; line: number },
  tokens: readonly Token[],
  spacing: readonly string[],
): Sentence {
  const fields: WordFields[] = [];
  const multiwordTokens: MultiwordToken[] = [];
  for (const [at, { form, words }] of tokens.entries()) {
    const [first, misc] = [fields.length + 1, spacing[at]];
    if (words) {
      fields.push(...words.map((word) => ({ form: word })));
      multiwordTokens.push({ first, last: fields.length, form, feats: '_', misc });
    } else fields.push({ form, misc });
  }
  return { ...unparsedSentence(place, fields), multiwordTokens };
}
