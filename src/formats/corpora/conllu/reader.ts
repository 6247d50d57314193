import type { Document, Sentence } from '../../../document/model.ts';
import type { Resolution } from '../../../document/resolution.ts';
import { sentenceText, unparsedSentence } from '../../../document/sentence.ts';
import { readTextChunks } from '../../../support/input.ts';
import { LIMITS } from '../../../support/limits.ts';
import { SILENT } from '../../../support/reporter.ts';
import { detached, StringPool } from '../../../support/strings.ts';
import { Faults } from '../../syntax/faults.ts';
import { type BrokenDocument, brokenDocument } from '../files/broken.ts';
import { suggestsCoreference, UnreadCoreference } from '../files/unread.ts';
import type { ReadOptions } from '../format.ts';
import { EMPTY_AFTER, EMPTY_BEFORE, parseComment } from './comments.ts';
import { EntityReader } from './entity-reader.ts';
import { hasPredictedSyntax, statedResolution } from './predictions.ts';
import { STANZA_CHAINS, startsStanzaDocument, withStanzaChains } from './stanza.ts';
import { TokenLine } from './token-line.ts';
import { malformedLine, TokenReader } from './token-reader.ts';

/** Past this many words, a document is worth the time that it takes to hold its strings once. */
const LARGE_DOCUMENT = 20_000;

export async function* readConllu(file: string, options: ReadOptions, firstIndex: number): AsyncGenerator<Document> {
  const parser = new ConlluParser(new Faults(file, options.reporter ?? SILENT), firstIndex, options);
  function* finished(): Generator<Document> {
    for (const document of parser.finished.splice(0)) {
      if ('error' in document) options.onBroken?.(document);
      else yield document;
    }
  }
  for await (const text of readTextChunks(file)) {
    parser.addText(text);
    yield* finished();
  }
  parser.end();
  yield* finished();
}

/** A sentence whose comments have been read. */
interface OpenSentence {
  line: number;
  header: Map<string, string>;
  tokens: TokenReader;
}

/** A character that is surely not white space. */
const isVisible = (code: number): boolean => code > 0x20 && code < 0x7f;

class ConlluParser {
  readonly finished: (Document | BrokenDocument)[] = [];
  private readonly unread: UnreadCoreference;
  private readonly entities: EntityReader;
  private readonly documentIds = new Set<string>();
  private readonly columns = new TokenLine();
  private language: string | undefined;
  private lineNumber = 0;
  private comments: string[] = [];
  private open: OpenSentence | undefined;
  private firstCommentLine = 0;
  private documentId = '';
  private sentences: Sentence[] = [];
  private resolution: Resolution | undefined;
  private wordCount = 0;
  private hasStanzaChains = false;
  private hasToldOfRepeats = false;
  /** The rest of a broken document is being passed over. */
  private isPassingOver = false;

  constructor(
    private readonly faults: Faults,
    private index: number,
    private readonly options: ReadOptions,
  ) {
    this.language = options.language;
    this.unread = new UnreadCoreference('MISC attribute', `Entity or Stanza's ${STANZA_CHAINS}`, faults);
    this.entities = new EntityReader(faults);
  }

  /** Takes whole lines. They are read in place, since cutting them out costs as much as parsing them. */
  addText(text: string): void {
    this.hasStanzaChains ||= text.includes(`${STANZA_CHAINS}=`);
    for (let start = 0; start < text.length; ) {
      const lineFeed = text.indexOf('\n', start);
      const end = lineFeed < 0 ? text.length : lineFeed;
      this.lineNumber++;
      try {
        if (!this.isPassingOver) this.addLine(text, start, end);
      } catch (error) {
        this.abandonDocument(error);
      }
      if (this.isPassingOver && text[start] === '#') this.resumeAtNewDocument(text.slice(start, end));
      start = end + 1;
    }
  }

  private addLine(text: string, start: number, end: number): void {
    if (text[start] === '#') this.addComment(text.slice(start, end));
    else if (isVisible(text.charCodeAt(end - 1))) this.addToken(text, start, end);
    else this.addPadded(text.slice(start, end));
  }

  private abandonDocument(error: unknown): void {
    this.finished.push(brokenDocument(this.documentId, error, this.options));
    this.forgetDocument();
    this.comments = [];
    this.open = undefined;
    this.isPassingOver = true;
  }

  private resumeAtNewDocument(comment: string): void {
    const [key, id] = parseComment(comment);
    if (key !== 'newdoc' || (id !== '' && id === this.documentId)) return;
    this.isPassingOver = false;
    this.addComment(comment);
  }

  private addComment(comment: string): void {
    if (this.open) {
      throw this.faults.error(this.lineNumber, 'a comment follows a word', 'put a blank line after each sentence');
    }
    if (this.comments.push(comment) === 1) this.firstCommentLine = this.lineNumber;
  }

  /** Editors and spreadsheets leave spaces and tabs at the end of a line. */
  private addPadded(line: string): void {
    const { length } = line.trimEnd();
    if (length > 0) this.addToken(line, 0, length);
    // Comments alone are a sentence only if they name one; a title or a header joins the next sentence.
    else if (this.open || this.namesSentence()) this.endSentence();
  }

  private addToken(text: string, start: number, end: number): void {
    const { columns, lineNumber } = this;
    this.open ??= this.startSentence(this.hasStanzaChains ? text.slice(start, end) : undefined);
    if (!columns.read(text, start, end)) throw malformedLine(text.slice(start, end), lineNumber, this.faults);
    this.open.tokens.add(columns, lineNumber);
  }

  end(): void {
    try {
      if (this.open) this.checkLastSentenceIsWhole(this.endSentence());
      else this.checkLastComments();
    } catch (error) {
      this.abandonDocument(error);
    }
    this.endDocument();
  }

  private checkLastComments(): void {
    const header = new Map(this.comments.map(parseComment));
    if (!header.has('sent_id') && !header.has('newdoc')) return;
    this.startSentence();
    throw this.faults.truncated(this.lineNumber, 'the file ends after the comments of a sentence');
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

  private startSentence(stanzaToken?: string): OpenSentence {
    const line = this.comments.length > 0 ? this.firstCommentLine : this.lineNumber;
    const header = new Map(this.comments.map(parseComment));
    const startsDocument =
      stanzaToken !== undefined && startsStanzaDocument(stanzaToken, header.get('sent_id'), this.sentences.at(-1));
    const documentId = header.get('newdoc') ?? (startsDocument && !this.documentId ? '' : undefined);
    if (documentId !== undefined && !this.continuesDocument(header, line)) this.startDocument(documentId, line);
    const declaration = header.get('global.Entity');
    if (declaration !== undefined) this.entities.declareFields(declaration, line);
    this.resolution ??= statedResolution(header);
    this.language ??= header.get('lang') ?? header.get('language');
    this.addEmptySentences(header.get(EMPTY_BEFORE), line);
    if (this.wordCount > LARGE_DOCUMENT) this.columns.pool ??= new StringPool();
    // Stanza states no heads, so they have to be found in its trees.
    const coreferenceOnly = Boolean(this.options.coreferenceOnly) && !this.hasStanzaChains;
    const tokens = new TokenReader(this.sentences.length, this.lineNumber, this.faults, coreferenceOnly);
    return { line, header, tokens };
  }

  private endSentence(): Sentence {
    const { line, header, tokens } = this.open ?? this.startSentence();
    const kept = this.columns.pool ? detached : String;
    const id = kept(header.get('sent_id') || this.defaultSentenceId());
    const { words, nodes, multiwordTokens, syntax } = tokens.finish(hasPredictedSyntax(header));
    const sentence: Sentence = { id, words, nodes, multiwordTokens, syntax, comments: this.comments.map(kept), line };
    this.entities.readSentence(sentence, tokens.annotated);
    this.sentences.push(sentence);
    this.addEmptySentences(header.get(EMPTY_AFTER), line);

    this.wordCount += words.length;
    this.faults.checkDocumentSize(this.wordCount, line);
    this.comments = [];
    this.open = undefined;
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

  /** Some treebanks repeat `newdoc id` on each sentence. Where the sentence ids start again too, files were joined. */
  private continuesDocument(header: ReadonlyMap<string, string>, line: number): boolean {
    const { documentId: id, sentences } = this;
    if (!id || header.get('newdoc') !== id || header.get('sent_id') === sentences[0]?.id) return false;
    // Only coreference is changed by where a document ends.
    if (this.entities.isDeclared && !this.hasToldOfRepeats) {
      this.faults.warn(line, `document id ${id} is used twice in a row; all such runs are read as one document`);
      this.hasToldOfRepeats = true;
    }
    return true;
  }

  private startDocument(id: string, line: number): void {
    this.endDocument();
    if (this.documentIds.has(id)) this.faults.warn(line, `document id ${id} is used twice`);
    this.documentId = detached(id);
    if (id) this.documentIds.add(this.documentId);
  }

  private endDocument(): void {
    if (this.sentences.length === 0) return;
    try {
      this.finished.push(this.document());
      this.index++;
    } catch (error) {
      this.finished.push(brokenDocument(this.documentId, error, this.options));
    }
    this.forgetDocument();
  }

  private document(): Document {
    const { documentId: id, index, language, sentences, resolution } = this;
    const conllu = this.entities.endDocument(id, index);
    const { entities } = conllu;
    const read = { id, index, file: this.faults.file, language, sentences, entities, resolution, conllu };
    const document = this.hasStanzaChains ? withStanzaChains(read, this.options, this.faults) : read;
    if (document.entities.length === 0) this.nameUnreadAttributes();
    return document;
  }

  private nameUnreadAttributes(): void {
    for (const { nodes, line } of this.sentences) {
      for (const { misc } of nodes) {
        if (suggestsCoreference(misc)) this.unread.check(misc.match(/(?<=^|\|)[^=|]+(?==)/g) ?? [], line);
      }
    }
  }

  private forgetDocument(): void {
    this.entities.startDocument();
    this.sentences = [];
    this.resolution = undefined;
    this.wordCount = 0;
    this.columns.pool = undefined;
  }
}
