import type { Document } from '../../document/model.ts';
import type { AntecedeError } from '../../support/errors.ts';
import type { Reporter } from '../../support/reporter.ts';

export interface ReadOptions {
  /** A format's name, where the file's name and content do not tell. */
  format?: string;
  /** The caller needs only forms, empty nodes and coreference, so a reader may save time and leave the rest out. */
  coreferenceOnly?: boolean;
  /** Which to read where a file has both gold and predicted coreference. Default: the gold, with a warning. */
  clusters?: 'gold' | 'predicted';
  /** Picks the side of a bilingual file, and the rules that split raw text. */
  language?: string;
  /** Plain text is already split into words by spaces. */
  tokenized?: boolean;
  /** Raw text keeps the words that a translation model knows: contractions stay whole, and markup is text. */
  writtenWords?: boolean;
  /** A file with the document id of each line of plain text. */
  docs?: string;
  blankLines?: 'sentences' | 'documents';
  /** A line is one sentence, a segment of any number, or part of a paragraph. Default: a segment, unless the text is plainly prose. */
  sentences?: 'lines' | 'segments' | 'prose';
  /** Which of the texts in a file of segments is read, where `language` does not tell. Default: the source. */
  side?: 'source' | 'target';
  /** The same by its name: a system, a reference or a column. */
  textName?: string;
  /** The source of a file of segments, whose sentences and documents it is to follow. */
  sourceFile?: string;
  /** For stored corrections: segments note their `text` in release 0.2.0, and may fall into its `documents` too. */
  former?: 'text' | 'documents';
  /** If given, a document that cannot be read is passed over and told here, in its turn. It takes no `index`. */
  onBroken?(document: { id: string; error: AntecedeError }): void;
  reporter?: Reporter;
}

export type Documents = Iterable<Document> | AsyncIterable<Document>;

/** What a file may hold beside its words. */
export type Annotation = 'coreference' | 'trees';

export interface Format {
  name: string;
  /** In lower case, with the dot and without `.gz`. */
  extensions: readonly string[];
  /** Whether a file that starts with this text is in the format. */
  recognizes?(start: string): boolean;
  /** `firstIndex` is the place of the file's first document in the whole input. */
  read(file: string, options: ReadOptions, firstIndex: number): AsyncIterable<Document>;
  /** What `write` keeps. */
  holds?: readonly Annotation[];
  write?(file: string, documents: Documents, reporter: Reporter): Promise<void>;
}
