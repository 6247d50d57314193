import type { Document, Node, Sentence } from '../document/model.ts';
import { append } from '../support/collections.ts';
import { AntecedeError, located } from '../support/errors.ts';
import { counted, type Reporter } from '../support/reporter.ts';
import { onKeyWords } from './regrouping.ts';
import { WordCursor } from './word-cursor.ts';

const TRUNCATED = 'check whether a file is truncated';
const OTHER_WORDS = "annotate the key's own words, in its order";

/**
 * Gives each key document with the response to it, after checking that their words are equal. Ids and sentences
 * without words do not count. A response that is divided into other documents or sentences is divided anew.
 */
export async function* pairWithResponse(
  keys: AsyncIterable<Document>,
  responses: AsyncIterable<Document>,
  responseFile: string,
  reporter: Reporter,
): AsyncGenerator<[key: Document, response: Document]> {
  const documents = responses[Symbol.asyncIterator]();
  const queue = new ResponseQueue(documents, responseFile);
  try {
    for await (const key of keys) {
      if (key.sentences.some(hasWords)) yield [key, await queue.responseTo(key)];
    }
    await queue.finish(reporter);
  } finally {
    await documents.return?.();
  }
}

function hasWords({ words }: Sentence): boolean {
  return words.length > 0;
}

function hasSameSentences(key: Document, response: Document): boolean {
  const [wanted, found] = [key, response].map(({ sentences }) => sentences.filter(hasWords));
  const isSame = ({ words }: Sentence, { words: others }: Sentence): boolean =>
    words.length === others.length && words.every(({ form }, position) => form === others[position].form);
  return wanted.length === found.length && wanted.every((sentence, position) => isSame(sentence, found[position]));
}

class ResponseQueue {
  /** The document that was read last, and the place in it, if some of its words are not yet used. */
  private current: Document | undefined;
  private cursor: WordCursor | undefined;
  /** The latest sentences of the key and the response, if they began at the same word. */
  private abreast: [key: Sentence, response: Sentence] | undefined;
  private hasOtherDocuments = false;
  private hasOtherWords = false;

  constructor(
    private readonly documents: AsyncIterator<Document>,
    private readonly file: string,
  ) {}

  async responseTo(key: Document): Promise<Document> {
    if (!this.cursor?.word) {
      const document = await this.documentFor(key.sentences.find(hasWords), true);
      if (hasSameSentences(key, document)) return document;
      this.cursor = new WordCursor(document);
    }
    let found = this.cursor;
    const responses = [found.document];
    const keyWords = new Map<Node, Node[]>();
    for (const wanted = new WordCursor(key); wanted.word; ) {
      if (!found.word) {
        found = new WordCursor(await this.documentFor(wanted.sentence, wanted.isAtSentenceStart));
        responses.push(found.document);
      }
      if (found.word) append(keyWords, found.word, wanted.word);
      this.passEqualLetters(wanted, found);
    }
    this.cursor = found;
    this.hasOtherDocuments ||= responses.length > 1 || found.word !== undefined;
    return onKeyWords(key, responses, keyWords);
  }

  async finish(reporter: Reporter): Promise<void> {
    const { cursor } = this;
    if (cursor?.word && !cursor.isAtSentenceStart && this.abreast) throw this.otherLength(...this.abreast);
    const surplus = cursor?.word ? cursor.sentence : (await this.advance())?.sentences.find(hasWords);
    if (surplus) {
      const where = cursor?.word && !cursor.isAtSentenceStart ? 'within' : 'before';
      throw this.mismatch(surplus, `the key ends ${where} sentence ${surplus.id} of the response`, TRUNCATED);
    }
    const warn = (message: string): void => reporter.warn(located({ file: this.file }, message));
    if (this.hasOtherDocuments) warn("the response is divided into other documents; the key's are used");
    if (this.hasOtherWords) warn("the response's text is split into other words; the key's are used");
  }

  /** Words must be equal, unless a reader had to find them in running text: then their letters must be. */
  private passEqualLetters(wanted: WordCursor, found: WordCursor): void {
    const bothStart = wanted.isAtSentenceStart && found.isAtSentenceStart;
    const [keyLetters, letters] = [wanted.rest, found.rest];
    const length = Math.min(keyLetters.length, letters.length);
    const maySplit = wanted.document.wordsAreGuessed || found.document.wordsAreGuessed;
    const isEqual = maySplit ? keyLetters.slice(0, length) === letters.slice(0, length) : keyLetters === letters;
    if (bothStart) this.abreast = [wanted.sentence, found.sentence];
    if (!isEqual) throw this.otherWord(wanted, found);
    if (!bothStart && (wanted.isAtSentenceStart || found.isAtSentenceStart)) this.abreast = undefined;
    this.hasOtherWords ||= keyLetters !== letters;
    wanted.pass(length);
    found.pass(length);
  }

  private async advance(): Promise<Document | undefined> {
    this.cursor = undefined;
    for (let next = await this.documents.next(); !next.done; next = await this.documents.next()) {
      this.current = next.value;
      if (next.value.sentences.some(hasWords)) return next.value;
    }
    return undefined;
  }

  private async documentFor(sentence: Sentence | undefined, isAtItsStart: boolean): Promise<Document> {
    const document = await this.advance();
    if (document) return document;
    if (!isAtItsStart && this.abreast) throw this.otherLength(...this.abreast);
    const cause = `the response ends ${isAtItsStart ? 'before' : 'within'} sentence ${sentence?.id} of the key`;
    throw this.mismatch(this.current?.sentences.at(-1), cause, TRUNCATED);
  }

  private otherWord(wanted: WordCursor, found: WordCursor): AntecedeError {
    const { abreast } = this;
    if (abreast && wanted.isAtSentenceStart !== found.isAtSentenceStart) return this.otherLength(...abreast);
    const { word, sentence } = wanted;
    const causes = [
      ...(abreast && abreast[0].words.length !== abreast[1].words.length ? [lengthsOf(...abreast)] : []),
      `word ${word?.ord} of sentence ${sentence.id} is "${word?.form}" in the key and "${found.word?.form}" in the response`,
    ];
    return this.mismatch(found.sentence, causes.join('; '), OTHER_WORDS);
  }

  private otherLength(key: Sentence, response: Sentence): AntecedeError {
    return this.mismatch(response, lengthsOf(key, response), OTHER_WORDS);
  }

  private mismatch(sentence: Sentence | undefined, cause: string, remedy: string): AntecedeError {
    const hint = `key and response must have the same words: ${remedy}`;
    return new AntecedeError('MISMATCH', cause, { file: this.current?.file ?? this.file, line: sentence?.line, hint });
  }
}

function lengthsOf({ id, words }: Sentence, response: Sentence): string {
  return `sentence ${id} has ${counted(words.length, 'word')} in the key and ${response.words.length} in the response`;
}
