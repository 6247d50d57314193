type Sides<T> = Record<'source' | 'target', readonly T[]>;

interface RatedPair extends Sides<number> {
  document: string;
  probability: number;
}

interface RatedLink {
  source: number;
  target: number;
  probability: number;
}

const rounded = (probability: number): number => Number(probability.toFixed(4));

/** A line of JSON for a sentence pair: where it stands, its words, and each link as `[source, target, probability]`. */
export function formatRatedLine(pair: RatedPair, words: Sides<string>, links: readonly RatedLink[]): string {
  const record = {
    document: pair.document,
    sourceSentences: pair.source,
    targetSentences: pair.target,
    probability: rounded(pair.probability),
    source: words.source,
    target: words.target,
    links: links.map(({ source, target, probability }) => [source, target, rounded(probability)]),
  };
  return `${JSON.stringify(record)}\n`;
}
