import type { UnlinkedPair } from '../corpus/pair/beads.ts';
import type { ParallelText } from '../corpus/text.ts';
import type { Document } from '../document/model.ts';
import type { EntityOptions, Resolver } from '../resolve/resolver.ts';

/** Resolves each source document once, if there is a resolver, and hands that one object to every translation. */
export class ResolvedSources {
  private readonly waiting = new Map<string, { source: Document | Promise<Document>; readersLeft: number }>();

  constructor(
    private readonly resolver: Resolver | undefined,
    private readonly options: EntityOptions,
    private readonly translations: number,
  ) {}

  async *pairs(pairs: AsyncIterable<UnlinkedPair>): AsyncGenerator<UnlinkedPair> {
    for await (const pair of pairs) yield { ...pair, source: await this.take(pair.source) };
  }

  private take(document: Document): Document | Promise<Document> {
    const { index, id, sentences } = document;
    // Two translations may have the source cut in different places.
    const key = [index, id, sentences.at(0)?.line, sentences.length].join('\n');
    const entry = this.waiting.get(key) ?? {
      source: this.resolver?.resolve(document, this.options) ?? document,
      readersLeft: this.translations,
    };
    if (--entry.readersLeft > 0) this.waiting.set(key, entry);
    else this.waiting.delete(key);
    return entry.source;
  }
}

/** How many words the encoder is to read: the source's once, and those of every translation if `withTargets`. */
export async function wordsToEncode(texts: readonly ParallelText[], withTargets: boolean): Promise<number> {
  let words = 0;
  for (const [at, text] of (withTargets ? texts : texts.slice(0, 1)).entries()) {
    for await (const { source, target } of text.sentencePairs()) {
      words += (at === 0 ? source.length : 0) + (withTargets ? target.length : 0);
    }
  }
  return words;
}
