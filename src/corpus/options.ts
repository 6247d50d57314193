import type { ReadOptions } from '../formats/corpora/format.ts';
import type { Reporter } from '../support/reporter.ts';

/** How a text and its translation are read. */
export interface ParallelTextOptions {
  /** Formats, where a file's name and content do not tell. */
  sourceFormat?: string;
  targetFormat?: string;
  /** ISO 639 codes. Default: what the file says, else detected. */
  sourceLang?: string;
  targetLang?: string;
  /** Names of the texts to read, in files that hold several: columns, systems or translators. */
  sourceText?: string;
  targetText?: string;
  /** Of several translations, only those with these names, in this order. */
  system?: readonly string[];
  /** Plain text is already split into words by spaces. */
  tokenized?: boolean;
  /** Files with the document id of each line of plain text. */
  sourceDocs?: string;
  targetDocs?: string;
  /** Whether a blank line of plain text is an empty sentence (default) or ends a document. */
  blankLines?: 'sentences' | 'documents';
  /** A line of plain text is a sentence, or the text is paragraphs. Default: lines, unless it is plainly prose. */
  sentences?: 'lines' | 'prose';
  /** A table of the ids of source documents and of their translations. */
  documentMap?: string;
  /** Documents that are broken or have no counterpart are listed and passed over, rather than refused. */
  skipDocuments?: boolean;
  /** A file of beads to use instead of aligning the sentences. */
  sentenceAlignment?: string;
  /** Where to write the beads. */
  saveSentenceAlignment?: string;
  /** More parallel text for the aligner to learn from, as files that pair line by line. */
  bitextSource?: readonly string[];
  bitextTarget?: readonly string[];
  /** `K/N`: only the K-th of N runs of whole documents. */
  shard?: string;
  /** @internal */
  former?: ReadOptions['former'];
  reporter?: Reporter;
}

/** What a command, rather than its user, decides about pairing. */
export interface PairingOptions {
  /** The target may lack some of the source's documents. */
  partialTarget?: boolean;
  /**
   * - `search`, the default, aligns sentences wherever they do not run parallel
   * - `trust-counts` does so only where their numbers differ, as `--alignment` expects
   * - `line-by-line` refuses numbers that differ
   * - `translations` is `line-by-line` for a target of plain lines, as a system writes it, and else `trust-counts`
   *
   * Prose is always searched.
   */
  beads?: 'search' | 'trust-counts' | 'line-by-line' | 'translations';
}
