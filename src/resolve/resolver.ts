import type { Document } from '../document/model.ts';

export interface Resolver {
  /** The settings that change its result, for a signature. */
  readonly description: string;
  /** The same sentences and nodes, with new `entities` and their `resolution`. The document's own entities are not read. */
  resolve(document: Document, options?: { singletons?: boolean }): Promise<Document>;
}
