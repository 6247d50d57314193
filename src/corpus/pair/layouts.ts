import { type LineText, proseNotice } from '../../formats/segments/plain/line-text.ts';
import type { Reporter } from '../../support/reporter.ts';
import { RUNNING_TEXT } from '../../text/layout.ts';
import type { PairingOptions, ParallelTextOptions } from '../options.ts';
import { withLines } from '../read/plain.ts';
import { otherRole, ROLES, type Role, type SurveyedText, sentenceCount, type TextPair } from '../read/surveyed-text.ts';

/** Two wrapped texts with fewer lines than this may have equally many by chance. */
const COINCIDENT_LINES = 100;

export interface LayoutSettings
  extends Pick<ParallelTextOptions, 'sentences' | 'tokenized' | 'sourceDocs' | 'targetDocs'>,
    Pick<PairingOptions, 'beads'> {
  /** The texts that may still be cut otherwise. */
  roles: readonly Role[];
  /** How many sentences a file of beads names. */
  statedCounts?: Record<Role, number>;
  reporter: Reporter;
}

/** Settles for each plain text whether its lines are segments or prose. */
export async function withSentences(opened: TextPair, settings: LayoutSettings): Promise<TextPair> {
  const { roles, sentences: layout, statedCounts, reporter } = settings;
  const texts = { ...opened };
  const readAsProse = async (role: Role, prose?: LineText): Promise<void> => {
    const { lines } = texts[role];
    if (!lines) return;
    const read = prose ?? (await lines.asProse());
    if (layout === undefined) reporter.info(proseNotice(lines, read));
    texts[role] = withLines(texts[role], read);
  };
  for (const role of roles) {
    if (layout === undefined ? isPlainlyProse(opened, role, settings) : layout === 'prose') await readAsProse(role);
  }
  for (const role of roles) {
    const expected = statedCounts?.[role] ?? sentenceCount(texts[otherRole(role)]);
    texts[role] = withoutFinalBlanks(nearerInCount(texts[role], expected), expected);
    const isFixed = layout !== undefined || isLineByLine(texts, settings.beads);
    const prose = isFixed ? undefined : await asRunningText(texts[role], expected);
    if (prose) await readAsProse(role, prose);
  }
  return texts;
}

/** Whether each line of the target must translate one sentence of the source. */
export function isLineByLine({ source, target }: TextPair, beads: PairingOptions['beads']): boolean {
  if (beads === 'line-by-line') return !(source.lines?.isProse || target.lines?.isProse);
  // Subtitles may have been timed apart from their source, and then fall into other sentences.
  if (target.format === 'srt' || target.format === 'vtt') return false;
  return beads === 'translations' && target.lines?.isProse === false && !source.lines?.isProse;
}

/** Files that pair line by line stay as they are, unless both show that they do so by chance or by paragraphs. */
function isPlainlyProse(texts: TextPair, role: Role, settings: LayoutSettings): boolean {
  const { beads = 'search', statedCounts, tokenized } = settings;
  const [text, other] = [texts[role], texts[otherRole(role)]];
  const isRaw = (each: Role): boolean => texts[each].format === 'text' && settings[`${each}Docs`] === undefined;
  if (!text.lines || !isRaw(role) || tokenized || beads === 'line-by-line') return false;
  if (statedCounts && fitsCount(text, statedCounts[role])) return false;
  const { kind, hasLongLines } = text.lines.layout;
  const others = other.lines?.isProse === false && isRaw(otherRole(role)) ? other.lines.layout : undefined;
  const areParallel = fitsCount(text, sentenceCount(other)) || fitsCount(other, sentenceCount(text));
  if (areParallel && !statedCounts) {
    if (!others || kind === 'lines' || others.kind === 'lines') return false;
    if (ROLES.some((each) => texts[each].lines?.layout.kind === 'wrapped'))
      return sentenceCount(text) < COINCIDENT_LINES;
    return beads === 'search';
  }
  // A system's output that has lost a line is an error to report, and no sign of prose.
  if (beads === 'translations') return kind === 'wrapped' || others?.kind === 'wrapped';
  return kind !== 'lines' || (hasLongLines && others?.hasLongLines === true);
}

/** A corpus that was split from lines may since have been translated sentence by sentence. */
function nearerInCount(text: SurveyedText, expected: number): SurveyedText {
  const distance = (each: SurveyedText): number => Math.abs(sentenceCount(each) - expected);
  return text.bySentences && distance(text.bySentences) < distance(text) ? text.bySentences : text;
}

function fitsCount(text: SurveyedText, expected: number): boolean {
  return sentenceCount(withoutFinalBlanks(text, expected)) === expected;
}

/** Leaves out blank lines at the end, if just they are too many. */
function withoutFinalBlanks(text: SurveyedText, expected: number): SurveyedText {
  const { lines, outlines } = text;
  const last = outlines.at(-1);
  const surplus = sentenceCount(text) - expected;
  if (!lines || !last || surplus <= 0 || surplus > Math.min(lines.survey.finalBlankLines, last.size - 1)) return text;
  return text.cut(outlines.with(-1, { ...last, size: last.size - surplus }));
}

/** The text cut into sentences, if it has far too few lines and that brings it nearer to the expected number. */
async function asRunningText(text: SurveyedText, expected: number): Promise<LineText | undefined> {
  const { lines } = text;
  if (!lines || lines.isProse || sentenceCount(text) === expected) return undefined;
  const filled = lines.filledLines;
  if (filled >= RUNNING_TEXT * expected) return undefined;
  const prose = await lines.asProse();
  const isNearer = Math.abs(prose.filledLines - expected) < expected - filled;
  return filled < RUNNING_TEXT * prose.filledLines && isNearer ? prose : undefined;
}
