import type { FileUnit, FormerReading, LinePiece } from '../../../document/model.ts';
import { AntecedeError } from '../../../support/errors.ts';
import { readLineBatches, readLines } from '../../../support/input.ts';
import { counted } from '../../../support/reporter.ts';
import type { ReadOptions } from '../../corpora/format.ts';

export interface Line {
  text: string;
  /** A segment's text before its accents were composed. */
  given?: string;
  /** From 1. */
  number: number;
  /** Set on the first line of a document: its id, which may be empty. */
  startsDocument?: string;
  units?: readonly FileUnit[];
  former?: FormerReading;
  /** Set on the sentences into which a paragraph was cut. */
  part?: { isFirst: boolean; isLast: boolean; pieces: readonly LinePiece[] };
}

/** The lines that are sentences, many at a time, with the places where documents start. */
export async function* readSentenceLines(
  file: string,
  { docs, blankLines }: ReadOptions,
  batches: AsyncIterable<string[]> | Iterable<string[]> = readLineBatches(file),
): AsyncGenerator<Line[]> {
  const ids = docs === undefined ? undefined : new DocumentIds(docs, file);
  let number = 0;
  let current: string | undefined;
  try {
    for await (const batch of batches) {
      const lines: Line[] = [];
      for (const text of batch) {
        number++;
        const isBlank = text.trim() === '';
        const id = ids ? await ids.next(number, isBlank) : '';
        if (isBlank && blankLines === 'documents') current = undefined;
        else {
          lines.push({ text, number, startsDocument: id === current ? undefined : id });
          current = id;
        }
      }
      yield lines;
    }
    await ids?.checkEnd(number);
  } finally {
    await ids?.close();
  }
}

/** The document id of each line, as WMT gives them. Its newer files have a domain and a tab before the id. */
class DocumentIds {
  private readonly lines: AsyncGenerator<string>;
  private last = '';

  constructor(
    private readonly file: string,
    private readonly textFile: string,
  ) {
    this.lines = readLines(file);
  }

  async next(line: number, isBlank: boolean): Promise<string> {
    const { done, value } = await this.lines.next();
    const id = done ? '' : (value.trim().split('\t').at(-1) ?? '');
    if (id) this.last = id;
    else if (!isBlank) {
      const cause = done ? `the file ends after ${counted(line - 1, 'line')}` : 'the line is empty';
      throw this.mismatch(line, `${cause}, so line ${line} of ${this.textFile} has no document id`);
    }
    return this.last;
  }

  async checkEnd(textLines: number): Promise<void> {
    for await (const line of this.lines) {
      if (line.trim() === '') continue;
      throw this.mismatch(
        textLines + 1,
        `there are more ids than the ${counted(textLines, 'line')} of ${this.textFile}`,
      );
    }
  }

  async close(): Promise<void> {
    await this.lines.return(undefined);
  }

  private mismatch(line: number, cause: string): AntecedeError {
    const hint = 'give one document id for each line of the text';
    return new AntecedeError('MISMATCH', cause, { file: this.file, line, hint });
  }
}
