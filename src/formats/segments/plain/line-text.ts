import type { Document, LinePiece, Sentence } from '../../../document/model.ts';
import type { Outline } from '../../../document/slice.ts';
import { LanguageSample } from '../../../languages/detect.ts';
import { collect, sum } from '../../../support/collections.ts';
import { located } from '../../../support/errors.ts';
import { counted, SILENT } from '../../../support/reporter.ts';
import { detached } from '../../../support/strings.ts';
import { type Layout, layoutOf } from '../../../text/layout.ts';
import type { Token } from '../../../text/tokenize.ts';
import { splitTokens, wordsOfTokens } from '../../../text/tokens.ts';
import { Faults } from '../../syntax/faults.ts';
import { lineSentences, type Splitting } from './line-sentences.ts';
import { proseSentences } from './prose-lines.ts';
import type { Line } from './text-lines.ts';

/** Reads a text's lines from the start, many at a time. */
export type LineSource = () => AsyncIterable<Line[]>;

/** The layout is judged by so much of a text's start. */
const OPENING = { lines: 2000, characters: 200_000 };

/** A text up to this length, such as a novel, is split into sentences and words only once. */
const KEPT_CHARACTERS = 2_000_000;

/** What one pass over the lines finds out, without splitting any into words. */
export interface LineSurvey {
  outlines: readonly (Outline & { line?: number })[];
  blankLines: number;
  finalBlankLines: number;
  characters: number;
  sample: LanguageSample;
  opening: string[];
}

export async function surveyLines(lines: LineSource): Promise<LineSurvey> {
  const outlines: (Outline & { line: number })[] = [];
  const sample = new LanguageSample();
  const opening: string[] = [];
  let [blankLines, finalBlankLines, characters] = [0, 0, 0];
  for await (const batch of lines()) {
    for (const { text, number, startsDocument } of batch) {
      if (startsDocument !== undefined) outlines.push({ id: detached(startsDocument), size: 0, line: number });
      outlines[outlines.length - 1].size++;
      finalBlankLines = text.trim() === '' ? finalBlankLines + 1 : 0;
      if (finalBlankLines > 0) blankLines++;
      else sample.add(text);
      if (opening.length < OPENING.lines && characters < OPENING.characters) opening.push(text);
      characters += text.length;
    }
  }
  return { outlines, blankLines, finalBlankLines, characters, sample, opening };
}

/** Text that is read by lines. Only its survey is held, so a file without document marks is never held whole. */
export class LineText {
  private knownLayout: Layout | undefined;

  constructor(
    readonly path: string,
    private readonly lines: LineSource,
    readonly survey: LineSurvey,
    private readonly splitting: Splitting,
    /** Its lines are the sentences of prose, rather than those of the file. */
    readonly isProse: boolean = false,
    /** The tokens of the first lines, as far as they have been split. */
    private readonly keptTokens: Token[][] = [],
  ) {}

  get layout(): Layout {
    this.knownLayout ??= layoutOf(this.survey.opening, this.splitting);
    return this.knownLayout;
  }

  get filledLines(): number {
    return sum(this.survey.outlines, ({ size }) => size) - this.survey.blankLines;
  }

  /** The same text with its wrapped lines joined, and its paragraphs cut into sentences. */
  async asProse(): Promise<LineText> {
    const settings = { ...this.splitting, margin: this.layout.margin };
    const split: LineSource = () => proseSentences(this.lines(), settings);
    const kept = this.isShort ? await collect(split()) : undefined;
    const sentences: LineSource = async function* () {
      yield* kept ?? split();
    };
    return new LineText(this.path, sentences, await surveyLines(sentences), this.splitting, true);
  }

  /** The same lines as other documents. */
  cut(outlines: readonly Outline[]): LineText {
    return new LineText(
      this.path,
      this.lines,
      { ...this.survey, outlines },
      this.splitting,
      this.isProse,
      this.keptTokens,
    );
  }

  /** For each document, the words of its lines. */
  async *forms(): AsyncGenerator<string[][]> {
    const faults = new Faults(this.path, SILENT);
    for await (const { lines, tokens } of this.splitDocuments()) {
      const forms = tokens.map(wordsOfTokens);
      for (const [at, { length }] of forms.entries()) faults.checkSentenceLength(length, lines[at].number);
      yield forms;
    }
  }

  async *documents(firstIndex = 0): AsyncGenerator<Document> {
    const faults = new Faults(this.path, SILENT);
    let index = firstIndex;
    for await (const { id, lines, tokens } of this.splitDocuments()) {
      const sentences: Sentence[] = [];
      for (const [at, line] of lines.entries()) {
        for (const sentence of lineSentences(line, tokens[at], this.splitting, index, sentences.length)) {
          faults.checkSentenceLength(sentence.words.length, line.number);
          sentences.push(sentence);
        }
      }
      yield { id, index: index++, file: this.path, language: this.splitting.language, sentences, entities: [] };
    }
  }

  private get isShort(): boolean {
    return this.survey.characters <= KEPT_CHARACTERS;
  }

  private tokensOf({ text }: Line, index: number): Token[] {
    const tokens = this.keptTokens[index] ?? splitTokens(text, this.splitting);
    if (this.isShort) this.keptTokens[index] = tokens;
    return tokens;
  }

  private async *splitDocuments(): AsyncGenerator<{ id: string; lines: Line[]; tokens: Token[][] }> {
    const faults = new Faults(this.path, SILENT);
    const reader = this.lines()[Symbol.asyncIterator]();
    let batch: Line[] = [];
    let [next, index] = [0, 0];
    try {
      for (const { id, size } of this.survey.outlines) {
        const [lines, tokens]: [Line[], Token[][]] = [[], []];
        let total = 0;
        while (lines.length < size) {
          while (next === batch.length) [batch, next] = [(await reader.next()).value, 0];
          const line = batch[next++];
          const own = this.tokensOf(line, index++);
          total += own.length || 1;
          faults.checkDocumentSize(total, line.number);
          lines.push(line);
          tokens.push(own);
        }
        yield { id, lines, tokens };
      }
    } finally {
      await reader.return?.();
    }
  }
}

/** Tells the user that `lines` were read as `prose`, though no flag said so. */
export function proseNotice(lines: LineText, prose: LineText): string {
  const [count, sentences] = [counted(lines.filledLines, 'line'), counted(prose.filledLines, 'sentence')];
  const how = lines.layout.kind === 'wrapped' ? `wrapped prose: ${count} joined` : `running text: ${count} split`;
  return located({ file: lines.path }, `read as ${how} into ${sentences}; { sentences: 'lines' } keeps the lines`);
}

/** The lines on which a sentence of plain text stands. */
export function linePiecesOf({ pieces, line }: Sentence): readonly LinePiece[] {
  return pieces ?? [{ line, start: 0, indent: 0 }];
}
