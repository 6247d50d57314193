import type { Document } from '../document/model.ts';

export interface EntityOptions {
  /** Keep entities of one mention. The rules find none. */
  singletons?: boolean;
  /** Let an indefinite predicate, as in "she is a doctor", join its subject's entity. */
  predicates?: boolean;
  /**
   * The corpus whose conventions the mentions follow. Default: one that the model learned in the text's language, else
   * its first.
   */
  scheme?: string;
}

export interface Resolver {
  /** The settings that change its result, for a signature. */
  readonly description: string;
  /** It reads a larger encoder beside the shared one. */
  readonly isLarge?: boolean;
  /** The parser whose trees it reads, and gives to sentences that have none. */
  readonly parser?: { description: string };
  /** A new document with `entities` and their `resolution`. The input is not changed, and its entities are not read. */
  resolve(document: Document, options?: EntityOptions): Promise<Document>;
}
