import type { Document } from '../document/model.ts';
import type { UnlinkedPair } from './pair/beads.ts';

type Completion = (source: Document) => Document | Promise<Document>;

/** Completes each source document once, and hands that one object to every translation. */
export class CompletedSources {
  private readonly waiting = new Map<string, { source: Document | Promise<Document>; readersLeft: number }>();

  constructor(
    private readonly complete: Completion,
    private readonly translations: number,
  ) {}

  async *pairs(pairs: AsyncIterable<UnlinkedPair>): AsyncGenerator<UnlinkedPair> {
    for await (const pair of pairs) yield { ...pair, source: await this.take(pair.source) };
  }

  private take(document: Document): Document | Promise<Document> {
    const { index, id, sentences } = document;
    // Two translations may have the source cut in different places.
    const key = [index, id, sentences.at(0)?.line, sentences.length].join('\n');
    const entry = this.waiting.get(key) ?? { source: this.complete(document), readersLeft: this.translations };
    if (--entry.readersLeft > 0) this.waiting.set(key, entry);
    else this.waiting.delete(key);
    return entry.source;
  }
}
