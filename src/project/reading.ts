import type { DocumentPair } from '../document/alignment.ts';
import type { Document } from '../document/model.ts';
import type { Parser } from '../parse/parser.ts';
import type { Resolver } from '../resolve/resolver.ts';

/** The heads that read the two texts for the refined method. */
export interface Readers {
  parser: Parser;
  resolver: Resolver;
}

/** Gives the sentences that lack a tree one, in place, and gives the shared target as its own resolver sees it. */
export async function readPairs(pairs: readonly DocumentPair[], { parser, resolver }: Readers): Promise<Document> {
  for (const { source } of pairs) await parser.parse(source);
  const { target } = pairs[0];
  // A resolver that reads trees leaves them behind, and the parser then has nothing to do.
  const resolved = await resolver.resolve(target);
  await parser.parse(target);
  return resolved;
}
