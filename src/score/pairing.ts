import type { Document, Sentence } from '../document/model.ts';
import { AntecedeError, located } from '../support/errors.ts';
import { counted, type Reporter } from '../support/reporter.ts';
import { type AnnotatedSentence, annotatedSentences, joinSentences } from './regrouping.ts';

const TRUNCATED = 'check whether a file is truncated';

/**
 * Gives each key document with the response to it, after checking that their words are equal. Ids and sentences
 * without words do not count. A response that is divided into other documents is divided anew.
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

function worded(document: Document): Sentence[] {
  return document.sentences.filter(hasWords);
}

class ResponseQueue {
  /** The document that was read last, and its sentences that are not yet used, the last one first. */
  private current: Document | undefined;
  private rest: AnnotatedSentence[] = [];
  private wasRegrouped = false;

  constructor(
    private readonly documents: AsyncIterator<Document>,
    private readonly file: string,
  ) {}

  async responseTo(key: Document): Promise<Document> {
    const wanted = worded(key);
    if (this.rest.length === 0) {
      const document = await this.documentFor(wanted[0]);
      const found = worded(document);
      if (found.length === wanted.length) {
        for (const [position, sentence] of wanted.entries()) this.checkWords(sentence, found[position]);
        return document;
      }
      this.rest = annotatedSentences(document).reverse();
    }
    this.wasRegrouped = true;
    const taken: AnnotatedSentence[] = [];
    for (const sentence of wanted) {
      if (this.rest.length === 0) this.rest = annotatedSentences(await this.documentFor(sentence)).reverse();
      const [next] = this.rest.splice(-1);
      this.checkWords(sentence, next.sentence);
      taken.push(next);
    }
    return joinSentences(key, taken);
  }

  async finish(reporter: Reporter): Promise<void> {
    const surplus = this.rest.at(-1)?.sentence ?? (await this.advance())?.sentences.find(hasWords);
    if (surplus) {
      throw this.mismatch(surplus, `the key ends before sentence ${surplus.id} of the response`, TRUNCATED);
    }
    if (this.wasRegrouped) {
      reporter.warn(located({ file: this.file }, "the response is divided into other documents; the key's are used"));
    }
  }

  private async advance(): Promise<Document | undefined> {
    for (let next = await this.documents.next(); !next.done; next = await this.documents.next()) {
      this.current = next.value;
      if (next.value.sentences.some(hasWords)) return next.value;
    }
    return undefined;
  }

  private async documentFor(sentence: Sentence): Promise<Document> {
    const document = await this.advance();
    if (document) return document;
    const last = this.current?.sentences.at(-1);
    throw this.mismatch(last, `the response ends before sentence ${sentence.id} of the key`, TRUNCATED);
  }

  private checkWords({ id, words }: Sentence, response: Sentence): void {
    const differing = words.find(({ form }, position) => form !== response.words[position]?.form);
    if (!differing && words.length === response.words.length) return;
    const other = differing && response.words.at(differing.ord - 1);
    const causes = [
      words.length !== response.words.length &&
        `sentence ${id} has ${counted(words.length, 'word')} in the key and ${response.words.length} in the response`,
      other &&
        `word ${differing.ord} of sentence ${id} is "${differing.form}" in the key and "${other.form}" in the response`,
    ];
    throw this.mismatch(response, causes.filter(Boolean).join('; '), "annotate the key's own words, in its order");
  }

  private mismatch(sentence: Sentence | undefined, cause: string, remedy: string): AntecedeError {
    const hint = `key and response must have the same sentences and words: ${remedy}`;
    return new AntecedeError('MISMATCH', cause, { file: this.current?.file ?? this.file, line: sentence?.line, hint });
  }
}
