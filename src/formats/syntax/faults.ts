import { AntecedeError, located } from '../../support/errors.ts';
import { LIMITS } from '../../support/limits.ts';
import { counted, type Reporter } from '../../support/reporter.ts';

const MOST_WARNINGS = 20;

/** Errors and warnings about the lines of one file. */
export class Faults {
  private warnings = 0;

  constructor(
    readonly file: string,
    private readonly reporter: Reporter,
  ) {}

  error(line: number, cause: string, hint: string): AntecedeError {
    return new AntecedeError('BAD_FORMAT', cause, { file: this.file, line, hint });
  }

  truncated(line: number, cause: string): AntecedeError {
    return this.error(line, `${cause}: it looks truncated`, 'copy, download or generate the file again');
  }

  warn(line: number, message: string): void {
    const { file } = this;
    this.warnings++;
    if (this.warnings <= MOST_WARNINGS) this.reporter.warn(located({ file, line }, message));
    if (this.warnings === MOST_WARNINGS + 1) this.reporter.warn(located({ file }, 'further warnings are not shown'));
  }

  checkSentenceLength(words: number, line: number): void {
    if (words <= LIMITS.sentenceWords) return;
    throw this.limit(line, `the sentence has over ${counted(LIMITS.sentenceWords, 'word')}`, 'split it into sentences');
  }

  checkDocumentSize(words: number, line: number): void {
    if (words <= LIMITS.documentWords) return;
    throw this.limit(
      line,
      `the document has over ${counted(LIMITS.documentWords, 'word')}`,
      'mark where documents start: `# newdoc` in CoNLL-U, { sourceDocs } or { targetDocs } for plain text',
    );
  }

  checkNesting(depth: number, line: number): void {
    if (depth <= LIMITS.nesting) return;
    throw this.limit(line, `brackets nest over ${counted(LIMITS.nesting, 'level')} deep`, 'check that each is closed');
  }

  private limit(line: number, cause: string, hint: string): AntecedeError {
    return new AntecedeError('LIMIT', cause, { file: this.file, line, hint });
  }
}
