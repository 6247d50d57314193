import type { Document, Sentence } from '../document/model.ts';
import { unparsedSentence } from '../document/sentence.ts';
import { detectLanguage, LANGUAGE_SAMPLE } from '../languages/detect.ts';
import { readLines } from '../support/input.ts';
import { writeOutput } from '../support/output.ts';
import { SILENT } from '../support/reporter.ts';
import { originalLine, spacedWords } from '../text/spacing.ts';
import { splitAtSpaces, splitWords } from '../text/tokenize.ts';
import { Faults } from './faults.ts';
import type { Documents, Format, ReadOptions } from './format.ts';
import { type Line, readSentenceLines } from './text-lines.ts';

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

export function wordsOfLine({ text }: Line, { tokenized, language }: ReadOptions): string[] {
  return tokenized ? splitAtSpaces(text) : splitWords(text, language);
}

/** Refuses a document's lines as soon as they pass a limit. */
export function limitCheck(file: string): (line: Line, words: number) => void {
  const faults = new Faults(file, SILENT);
  let total = 0;
  return ({ number }, words) => {
    total += words || 1;
    faults.checkSentenceLength(words, number);
    faults.checkDocumentSize(total, number);
  };
}

/** The line as the sentence at `index` of the document at `documentIndex`. */
export function lineSentence(line: Line, forms: readonly string[], documentIndex: number, index: number): Sentence {
  const words = spacedWords(line.text, forms, line.part?.isLast === false);
  const sentence = unparsedSentence({ index, id: `d${documentIndex + 1}-s${index + 1}`, line: line.number }, words);
  return line.part?.isFirst ? { ...sentence, comments: ['# newpar'] } : sentence;
}

async function* readPlainText(file: string, options: ReadOptions, firstIndex: number): AsyncGenerator<Document> {
  const language = options.language ?? (options.tokenized ? undefined : await detectFileLanguage(file));
  const splitting = { tokenized: options.tokenized, language };
  let document: (Document & { sentences: Sentence[] }) | undefined;
  let check = limitCheck(file);
  for await (const lines of readSentenceLines(file, options)) {
    for (const line of lines) {
      if (!document || line.startsDocument !== undefined) {
        if (document) yield document;
        const index: number = document ? document.index + 1 : firstIndex;
        document = { id: line.startsDocument ?? '', index, file, language, sentences: [], entities: [] };
        check = limitCheck(file);
      }
      const forms = wordsOfLine(line, splitting);
      check(line, forms.length);
      document.sentences.push(lineSentence(line, forms, document.index, document.sentences.length));
    }
  }
  if (document) yield document;
}
