import type { DocumentPair, SentenceRange } from '../../document/alignment.ts';
import { sentenceForms } from '../../document/forms.ts';
import type { Document } from '../../document/model.ts';
import type { Encoder } from '../../encoder/encoder.ts';
import { sum } from '../../support/collections.ts';
import { margins } from '../neural/grid.ts';
import { alignmentVectors, cosines } from '../neural/word-vectors.ts';

/** A line is judged by so many of its first words, since the work is quadratic. */
const MOST_WORDS = 80;

/**
 * How well the source of one bead matches the target of another: the mean cosine of a word with its nearest on the
 * other side, in the worse direction (after BERTScore, Zhang et al. 2020).
 */
export async function beadSimilarity(
  { source, target, beads }: DocumentPair,
  encoder: Encoder,
): Promise<(source: number, target: number) => number> {
  const rangesOf = (side: 'source' | 'target'): SentenceRange[] => beads.map((bead) => bead[side]);
  const sources = await wordVectors(source, rangesOf('source'), encoder);
  const targets = await wordVectors(target, rangesOf('target'), encoder);
  return (ofSource, ofTarget) => {
    if (sources[ofSource].length === 0 || targets[ofTarget].length === 0) return 0;
    const { ofRow, ofColumn } = margins(
      cosines(sources[ofSource], targets[ofTarget], encoder.layout.layerWidth),
      Math.max,
      -1,
    );
    return Math.min(...[ofRow, ofColumn].map((nearest) => sum(nearest, Number) / nearest.length));
  };
}

/** For each range, the vectors of its words without punctuation, which any two lines share. */
async function wordVectors(
  document: Document,
  ranges: readonly SentenceRange[],
  encoder: Encoder,
): Promise<Int8Array[]> {
  const width = encoder.layout.layerWidth;
  const forms = sentenceForms(document);
  const sentences: Int8Array[][] = [];
  for await (const { codes } of encoder.read(forms)) {
    const vectors = alignmentVectors(codes, encoder.layout);
    const words = forms[sentences.length].flatMap((form, at) =>
      /[\p{L}\p{N}]/u.test(form) ? [vectors.subarray(at * width, (at + 1) * width)] : [],
    );
    sentences.push(words);
  }
  return ranges.map(
    ({ start, end }) =>
      new Int8Array(
        Buffer.concat(
          sentences
            .slice(start, end)
            .flat()
            .slice(0, MOST_WORDS)
            .map((word) => new Uint8Array(word)),
        ),
      ),
  );
}
