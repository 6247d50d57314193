import { sum } from '../support/collections.ts';
import { splitSentences } from './sentences.ts';

/** How a plain text is laid out in lines. */
export interface Layout {
  /** `wrapped` and `paragraphs` are plainly prose. `lines` is whatever may have one sentence a line. */
  kind: 'wrapped' | 'paragraphs' | 'lines';
  /** Many lines hold several sentences. */
  hasLongLines: boolean;
  /** The length of a full line, where lines seem to be broken at a margin. */
  margin?: number;
}

/** Text is running text if it has fewer lines than this share of its sentences. */
export const RUNNING_TEXT = 0.75;
/** Lines with so many sentences on average are paragraphs, though no blank line parts them. */
const PARAGRAPH_SENTENCES = 4;
const SPLIT_LINES = 100;
const SPLIT_CHARACTERS = 2000;
/** With the next word, a full line would reach this share of the margin. Proportional type makes the edge ragged. */
const FULL_LINE = 0.8;
const OVERLONG_LINE = 1.25;
const NARROWEST_MARGIN = 12;
const WIDEST_MARGIN = 200;

const ENDS_SENTENCE = /[\p{Sentence_Terminal}…][\p{Pe}\p{Pf}\p{Pi}"'_*\s]*$/u;
const HAS_INNER_END = /[\p{Sentence_Terminal}][\p{Pe}\p{Pf}\p{Pi}"']*\s+\S|[。！？]./u;
const STARTS_IN_LOWER_CASE = /^\s*[\p{Ps}\p{Pi}"']*\p{Ll}/u;
/** A heading in Markdown, an item of a list, or a line of ornaments. */
const STARTS_BLOCK = /^\s*(?:#{1,6}\s|[*•◦▪]\s|[^\p{L}\p{N}]+$)/u;
/** These start a list item or a turn of dialogue, unless a sentence is still open. */
const MAY_START_BLOCK = /^\s*(?:[-–—]\s|\d{1,3}[.)]\s|[a-z]\)\s)/u;
const STANDS_ALONE = /^\s*(?:#{1,6}\s|[^\p{L}\p{N}]+$)/u;
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー\u3000-\u303F\uFF00-\uFF65]`;
const ENDS_UNSPACED = new RegExp(`${UNSPACED}$`, 'u');
const STARTS_UNSPACED = new RegExp(`^${UNSPACED}`, 'u');
const FIRST_WORD = new RegExp(`${UNSPACED}|\\S+`, 'u');

/** Patterns that are anchored at a line's end take quadratic time on all of a long line. */
const endOf = (line: string): string => line.trimEnd().slice(-12);
const indentOf = (line: string): number => line.length - line.trimStart().length;
const isBlank = (line: string): boolean => line.trim() === '';
const isOpen = (line: string): boolean => !ENDS_SENTENCE.test(endOf(line));

function isFull(line: string, next: string, margin: number): boolean {
  const { length } = line.trimEnd();
  return (
    length + 1 + (FIRST_WORD.exec(next)?.[0].length ?? 0) >= FULL_LINE * margin && length <= OVERLONG_LINE * margin
  );
}

/** Whether `next` goes on with the paragraph of `line`. Neither is blank. */
export function continuesParagraph(line: string, next: string, margin: number | undefined): boolean {
  if (STANDS_ALONE.test(line) || STARTS_BLOCK.test(next)) return false;
  const reachesMargin = margin !== undefined && isFull(line, next, margin);
  if (!isOpen(line)) return reachesMargin && indentOf(next) <= indentOf(line) && !MAY_START_BLOCK.test(next);
  if (MAY_START_BLOCK.test(next)) return reachesMargin && !MAY_START_BLOCK.test(line) && !endOf(line).endsWith(':');
  return reachesMargin || STARTS_IN_LOWER_CASE.test(next);
}

/** What stands for the break between two trimmed lines: nothing after a hyphen, or in a script without spaces. */
export function spaceBetween(line: string, next: string): string {
  const end = endOf(line);
  const isHyphenated = /\p{L}[-‐\u00AD]$/u.test(end) && /^\p{L}/u.test(next);
  return isHyphenated || (ENDS_UNSPACED.test(end) && STARTS_UNSPACED.test(next)) ? '' : ' ';
}

/** Judges by the first lines of a text, the blank ones included. */
export function layoutOf(lines: readonly string[], splitting: { language?: string; tokenized?: boolean }): Layout {
  const filled = lines.filter((line) => !isBlank(line));
  const breaks = lines
    .slice(1)
    .map((next, at): LineBreak => [lines[at], next])
    .filter((around) => !around.some(isBlank));
  const margin = marginOf(filled, breaks);
  const sample = filled.slice(0, SPLIT_LINES);
  const sentences = sum(sample, (line) => splitSentences(line.slice(0, SPLIT_CHARACTERS), splitting).length);
  const hasLongLines = sample.length < RUNNING_TEXT * sentences;
  if (isWrappedAt(margin, filled, breaks) || isRagged(filled, breaks)) return { kind: 'wrapped', hasLongLines, margin };
  const areSetApart = filled.length > 1 && breaks.length < (filled.length - 1) / 2;
  const isProse = hasLongLines && (areSetApart || sentences >= PARAGRAPH_SENTENCES * sample.length);
  return { kind: isProse ? 'paragraphs' : 'lines', hasLongLines, margin };
}

type LineBreak = readonly [line: string, next: string];

/** The length of the lines that stop in mid-sentence, if hardly any line is longer. */
function marginOf(filled: readonly string[], breaks: readonly LineBreak[]): number | undefined {
  const lengths = breaks.filter(([line]) => isOpen(line)).map(([line]) => line.trimEnd().length);
  const margin = lengths.sort((a, b) => a - b).at(Math.floor(0.9 * lengths.length));
  if (margin === undefined || margin < NARROWEST_MARGIN || margin > WIDEST_MARGIN) return undefined;
  const overlong = filled.filter((line) => line.trimEnd().length > OVERLONG_LINE * margin);
  return overlong.length <= 0.05 * filled.length ? margin : undefined;
}

/** Many lines stop in mid-sentence, most of those at the margin, and the sentences are seen to run across them. */
function isWrappedAt(margin: number | undefined, filled: readonly string[], breaks: readonly LineBreak[]): boolean {
  if (margin === undefined) return false;
  const open = breaks.filter(([line]) => isOpen(line));
  const full = open.filter(([line, next]) => isFull(line, next, margin));
  const crossed = full.filter(([line, next]) => STARTS_IN_LOWER_CASE.test(next) || HAS_INNER_END.test(line + next));
  const punctuated = filled.filter((line) => !isOpen(line) || HAS_INNER_END.test(line));
  return (
    open.length >= 0.4 * breaks.length &&
    full.length >= 0.65 * open.length &&
    crossed.length >= 0.4 * full.length &&
    (full.some(isInMidClause) || crossed.length > 1) &&
    punctuated.length >= 0.1 * filled.length
  );
}

/** Wrapped by hand, at no one margin: most lines end in mid-clause, and the sentences end in mid-line instead. */
function isRagged(filled: readonly string[], breaks: readonly LineBreak[]): boolean {
  const inMidClause = breaks.filter(isInMidClause).length;
  const withInnerEnd = filled.filter((line) => HAS_INNER_END.test(line)).length;
  return (
    inMidClause > 0.6 * breaks.length && withInnerEnd >= 0.25 * filled.length && filled.some((line) => !isOpen(line))
  );
}

/** A break at a comma is not one, since lines that pair with another text's have those too. */
function isInMidClause([line, next]: LineBreak): boolean {
  return /\p{L}-?$/u.test(endOf(line)) && STARTS_IN_LOWER_CASE.test(next);
}
