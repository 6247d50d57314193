import type { EncodingOptions } from '../corpus/aligners.ts';

export type { EncodingOptions };

export interface ParsingOptions extends EncodingOptions {
  /** A file from `train parser`, in place of the built-in one. */
  parserModel?: string;
}

export interface ModelOptions extends ParsingOptions {
  /** Default: `learned`. The rules know only English, and need no encoder. */
  resolver?: 'learned' | 'rules';
  /** `large`, or a file from `train resolver`, in place of the built-in one. */
  resolverModel?: string;
  /** The corpus whose conventions the resolver follows, in every text. */
  scheme?: string;
}
