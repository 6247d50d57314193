import type { Document, Sentence } from '../../document/model.ts';
import { sentenceText, unparsedSentence } from '../../document/sentence.ts';
import { readLineBatches } from '../../support/input.ts';
import { LIMITS } from '../../support/limits.ts';
import { SILENT } from '../../support/reporter.ts';
import { detached, StringPool } from '../../support/strings.ts';
import { Faults } from '../faults.ts';
import type { ReadOptions } from '../format.ts';
import { EMPTY_AFTER, EMPTY_BEFORE, parseComment } from './comments.ts';
import { EntityReader } from './entity-reader.ts';
import { TokenLine } from './token-line.ts';
import { type AnnotatedNode, parseTokens } from './token-reader.ts';

/** Past this many words, a document is worth the time that it takes to hold its strings once. */
const LARGE_DOCUMENT = 20_000;

export async function* readConllu(file: string, options: ReadOptions, firstIndex: number): AsyncGenerator<Document> {
  const parser = new ConlluParser(new Faults(file, options.reporter ?? SILENT), firstIndex, options);
  for await (const lines of readLineBatches(file)) {
    parser.addLines(lines);
    yield* parser.finished.splice(0);
  }
  parser.end();
  yield* parser.finished;
}

class ConlluParser {
  readonly finished: Document[] = [];
  private readonly entities: EntityReader;
  private readonly documentIds = new Set<string>();
  private readonly columns: TokenLine;
  private language: string | undefined;
  private lineNumber = 0;
  private comments: string[] = [];
  private tokenLines: string[] = [];
  private firstCommentLine = 0;
  private firstTokenLine = 0;
  private documentId = '';
  private sentences: Sentence[] = [];
  private wordCount = 0;

  constructor(
    private readonly faults: Faults,
    private index: number,
    { language, skipMorphology = false }: ReadOptions,
  ) {
    this.language = language;
    this.columns = new TokenLine(skipMorphology);
    this.entities = new EntityReader(faults);
  }

  addLines(lines: readonly string[]): void {
    for (const line of lines) this.addLine(line);
  }

  private addLine(line: string): void {
    this.lineNumber++;
    if (line.startsWith('#')) {
      if (this.tokenLines.length > 0) {
        throw this.faults.error(this.lineNumber, 'a comment follows a word', 'put a blank line after each sentence');
      }
      if (this.comments.push(line) === 1) this.firstCommentLine = this.lineNumber;
    } else if (line.trimStart() === '') {
      // Comments alone are a sentence only if they name one; a title or a header joins the next sentence.
      if (this.tokenLines.length > 0 || this.namesSentence()) this.endSentence();
    } else {
      if (this.tokenLines.push(line) === 1) this.firstTokenLine = this.lineNumber;
      this.faults.checkSentenceLength(this.tokenLines.length, this.firstTokenLine);
    }
  }

  end(): void {
    if (this.tokenLines.length > 0) {
      this.checkLastSentenceIsWhole(this.endSentence());
    } else if (this.namesSentence() || this.comments.some((comment) => parseComment(comment)[0] === 'newdoc')) {
      throw this.faults.truncated(this.lineNumber, 'the file ends after the comments of a sentence');
    }
    this.endDocument();
  }

  private namesSentence(): boolean {
    return this.comments.some((comment) => parseComment(comment)[0] === 'sent_id');
  }

  /** Without a final blank line, only `# text` shows that words are missing. */
  private checkLastSentenceIsWhole(sentence: Sentence): void {
    const stated = new Map(sentence.comments.map(parseComment)).get('text')?.replace(/\s/g, '') ?? '';
    const spelled = sentenceText(sentence).replace(/\s/g, '');
    if (stated.length > spelled.length && stated.startsWith(spelled)) {
      throw this.faults.truncated(this.lineNumber, `the file ends in the middle of sentence ${sentence.id}`);
    }
  }

  private endSentence(): Sentence {
    const { tokenLines, columns } = this;
    if (this.wordCount > LARGE_DOCUMENT) columns.pool ??= new StringPool();
    const comments = columns.pool ? this.comments.map(detached) : this.comments;
    const line = comments.length > 0 ? this.firstCommentLine : this.firstTokenLine;
    const header = new Map<string, string>();
    for (const comment of comments) header.set(...parseComment(comment));
    const documentId = header.get('newdoc');
    if (documentId !== undefined) this.startDocument(documentId, line);
    const declaration = header.get('global.Entity');
    if (declaration !== undefined) this.entities.declareFields(declaration, line);
    this.language ??= header.get('lang') ?? header.get('language');

    this.addEmptySentences(header.get(EMPTY_BEFORE), line);
    const id = header.get('sent_id') || this.defaultSentenceId();
    const annotated: AnnotatedNode[] = [];
    const tokens = parseTokens(tokenLines, this.sentences.length, this.firstTokenLine, this.faults, annotated, columns);
    const { words, nodes, multiwordTokens, syntax } = tokens;
    const sentence: Sentence = { id, words, nodes, multiwordTokens, syntax, comments, line };
    this.entities.readSentence(sentence, annotated);
    this.sentences.push(sentence);
    this.addEmptySentences(header.get(EMPTY_AFTER), line);

    this.wordCount += words.length;
    this.faults.checkDocumentSize(this.wordCount, line);
    this.comments = [];
    this.tokenLines = [];
    return sentence;
  }

  private defaultSentenceId(): string {
    return `d${this.index + 1}-s${this.sentences.length + 1}`;
  }

  private addEmptySentences(stated: string | undefined, line: number): void {
    if (stated === undefined) return;
    if (!/^\d+$/.test(stated) || Number(stated) > LIMITS.sentenceWords) {
      throw this.faults.error(line, `"${stated}" is not a possible number of empty sentences`, 'correct the comment');
    }
    this.wordCount += Number(stated);
    for (let left = Number(stated); left > 0; left--) {
      this.sentences.push(unparsedSentence({ index: this.sentences.length, id: this.defaultSentenceId(), line }, []));
    }
  }

  private startDocument(id: string, line: number): void {
    this.endDocument();
    if (this.documentIds.has(id)) this.faults.warn(line, `document id ${id} is used twice`);
    this.documentId = detached(id);
    if (id) this.documentIds.add(this.documentId);
  }

  private endDocument(): void {
    if (this.sentences.length === 0) return;
    const { documentId: id, index, language, sentences } = this;
    const conllu = this.entities.endDocument(id, index);
    this.finished.push({ id, index, file: this.faults.file, language, sentences, entities: conllu.entities, conllu });
    this.index++;
    this.sentences = [];
    this.wordCount = 0;
    this.columns.pool = undefined;
  }
}
