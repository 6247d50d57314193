import type { DocumentPair } from '../document/alignment.ts';
import type { Document } from '../document/model.ts';
import { withDocuments, withSentences } from '../document/moving.ts';
import { isEmptyNode } from '../document/node.ts';
import type { Parser } from '../parse/parser.ts';
import type { EntityOptions, Resolver } from '../resolve/resolver.ts';

export interface ParsedPairs {
  /** With trees on both sides. The target keeps its own annotation and empty nodes, and gets the resolver's only from projection. */
  pairs: DocumentPair[];
  /** The target as its own resolver sees it. It shares its words with that of `pairs`. */
  resolvedTarget: Document;
}

/** Parses each source and the target that they share, and resolves that target. */
export async function withResolvedTarget(
  pairs: readonly DocumentPair[],
  { parser, resolver }: { parser: Parser; resolver: Resolver },
  options: EntityOptions = {},
): Promise<ParsedPairs> {
  const given = pairs[0].target;
  const resolvedTarget = await resolver.resolve(given, options);
  const sentences = resolvedTarget.sentences.map((sentence, at) => {
    // The resolver's zeros made it fill DEPS, which is for the projection's own to decide.
    for (const word of sentence.words) word.deps = given.sentences[at].words[word.ord - 1].deps;
    const own = given.sentences[at].nodes.filter(isEmptyNode);
    const nodes = sentence.nodes.filter(
      (node) => !isEmptyNode(node) || own.some(({ ord, emptyOrd }) => ord === node.ord && emptyOrd === node.emptyOrd),
    );
    return nodes.length === sentence.nodes.length ? sentence : { ...sentence, nodes };
  });
  const target = withSentences(given, sentences);
  const parsed: DocumentPair[] = [];
  for (const pair of pairs) parsed.push(withDocuments(pair, { source: await parser.parse(pair.source), target }));
  return { pairs: parsed, resolvedTarget };
}
