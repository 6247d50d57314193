import type { Document, Sentence } from '../document/model.ts';
import { unparsedSentence } from '../document/sentence.ts';
import { detectLanguage, LANGUAGE_SAMPLE } from '../languages/detect.ts';
import { AntecedeError } from '../support/errors.ts';
import { readLineBatches, readLines } from '../support/input.ts';
import { writeOutput } from '../support/output.ts';
import { counted, SILENT } from '../support/reporter.ts';
import { originalLine, spacedWords } from '../text/spacing.ts';
import { splitAtSpaces, splitWords } from '../text/tokenize.ts';
import { Faults } from './faults.ts';
import type { Documents, Format, ReadOptions } from './format.ts';

/** One sentence a line, as people write it. */
export const text: Format = {
  name: 'text',
  extensions: ['.txt'],
  read: readPlainText,
  write: (file, documents) => writeOutput(file, linesOf(documents, originalLine)),
};

/** One sentence a line, with a space between words: what word aligners read. */
export const tokens: Format = {
  name: 'tokens',
  extensions: ['.tok'],
  read: (file, options, firstIndex) => readPlainText(file, { ...options, tokenized: true }, firstIndex),
  write: (file, documents) => writeOutput(file, linesOf(documents, tokenLine)),
};

/** A space inside a word would shift the positions of an alignment. */
function tokenLine({ words }: Sentence): string {
  return words.map(({ form }) => form.replace(/\s/g, '_')).join(' ');
}

async function* linesOf(documents: Documents, lineOf: (sentence: Sentence) => string): AsyncGenerator<string> {
  for await (const { sentences } of documents) yield sentences.map((sentence) => `${lineOf(sentence)}\n`).join('');
}

/** The language that the start of a plain text file is in. */
export async function detectFileLanguage(file: string): Promise<string | undefined> {
  let sample = '';
  for await (const line of readLines(file)) {
    if (line.trim()) sample += `${line}\n`;
    if (sample.length > LANGUAGE_SAMPLE) break;
  }
  return detectLanguage(sample);
}

export interface Line {
  text: string;
  /** From 1. */
  number: number;
  /** Set on the first line of a document: its id, which may be empty. */
  startsDocument?: string;
}

/** The lines that are sentences, many at a time, with the places where documents start. */
export async function* readSentenceLines(file: string, { docs, blankLines }: ReadOptions): AsyncGenerator<Line[]> {
  const ids = docs === undefined ? undefined : new DocumentIds(docs, file);
  let number = 0;
  let current: string | undefined;
  try {
    for await (const batch of readLineBatches(file)) {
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

/** The words of a line as the sentence at `index` of the document at `documentIndex`. */
export function lineSentence(
  { text, number }: Line,
  documentIndex: number,
  index: number,
  { tokenized, language }: ReadOptions,
): Sentence {
  const forms = tokenized ? splitAtSpaces(text) : splitWords(text, language);
  const place = { index, id: `d${documentIndex + 1}-s${index + 1}`, line: number };
  return unparsedSentence(place, spacedWords(text, forms));
}

async function* readPlainText(file: string, options: ReadOptions, firstIndex: number): AsyncGenerator<Document> {
  const faults = new Faults(file, options.reporter ?? SILENT);
  const language = options.language ?? (options.tokenized ? undefined : await detectFileLanguage(file));
  const splitting = { tokenized: options.tokenized, language };
  let document: (Document & { sentences: Sentence[] }) | undefined;
  let words = 0;
  for await (const lines of readSentenceLines(file, options)) {
    for (const line of lines) {
      if (!document || line.startsDocument !== undefined) {
        if (document) yield document;
        const index: number = document ? document.index + 1 : firstIndex;
        document = { id: line.startsDocument ?? '', index, file, language, sentences: [], entities: [] };
        words = 0;
      }
      const sentence = lineSentence(line, document.index, document.sentences.length, splitting);
      faults.checkSentenceLength(sentence.words.length, line.number);
      words += sentence.words.length || 1;
      faults.checkDocumentSize(words, line.number);
      document.sentences.push(sentence);
    }
  }
  if (document) yield document;
}
