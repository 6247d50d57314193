import type { DocumentPair, SentenceRange } from '../../document/alignment.ts';
import { sentenceForms } from '../../document/forms.ts';
import { type Encoder, type EncoderOptions, openEncoder } from '../../encoder/encoder.ts';
import { stacked } from '../../learn/neural/program.ts';
import type { Aligner, SentencePair, WordAlignment } from '../aligner.ts';
import { candidatesOf, type EncodedPair } from './candidates.ts';
import { chooseLinks } from './link-model.ts';
import { alignmentVectors } from './word-vectors.ts';

export interface NeuralAlignerOptions extends EncoderOptions {
  /** The run's encoder, which stays open. Without it, `model` is opened and closed with the aligner. */
  encoder?: Encoder;
  /** A hub name or a folder. */
  model?: string;
  /** Opens an aligner whose links are weighed in. It is called once the model is found, and closed with this one. */
  statistical?: () => Promise<Aligner>;
}

/** The sentences of a text and its translation, and the ranges of them that translate each other. */
export interface PairedSentences {
  source: readonly (readonly string[])[];
  target: readonly (readonly string[])[];
  beads: readonly { source: SentenceRange; target: SentenceRange }[];
}

export async function openNeuralAligner(options: NeuralAlignerOptions = {}): Promise<Aligner> {
  const encoder = options.encoder ?? (await openEncoder(options.model, options));
  const statistical = await options.statistical?.();

  async function alignTexts(texts: readonly PairedSentences[]): Promise<WordAlignment[]> {
    const alignments: WordAlignment[] = [];
    for await (const pair of encodePairs(texts, encoder, statistical)) alignments.push(chooseLinks(candidatesOf(pair)));
    return alignments;
  }

  return {
    description: `neural,${encoder.name}${statistical ? `+${statistical.description}` : ''}`,
    align: (pairs) => alignTexts(pairs.map(alone)),
    alignDocuments: ({ source, target, beads }: DocumentPair) =>
      alignTexts([{ source: sentenceForms(source), target: sentenceForms(target), beads }]),
    async close() {
      await Promise.all([options.encoder ? undefined : encoder.close(), statistical?.close()]);
    },
  };
}

/** A pair that is read without any other sentence. */
export function alone({ source, target }: SentencePair): PairedSentences {
  const only = { start: 0, end: 1 };
  return { source: [source], target: [target], beads: [{ source: only, target: only }] };
}

/** Each bead of each text in turn. */
export async function* encodePairs(
  texts: readonly PairedSentences[],
  encoder: Encoder,
  statistical?: Aligner,
): AsyncGenerator<EncodedPair> {
  const pairs = texts.flatMap((text) =>
    text.beads.map(({ source, target }) => ({
      source: text.source.slice(source.start, source.end).flat(),
      target: text.target.slice(target.start, target.end).flat(),
    })),
  );
  const alignments = await statistical?.align(pairs);
  let index = 0;
  for (const text of texts) {
    const [sources, targets] = [text.source, text.target].map((sentences) => rangeReader(encoder, sentences));
    for (const { source, target } of text.beads) {
      const hints = alignments ? [...alignments[index].links, ...alignments[index].alternatives] : [];
      yield { words: pairs[index++], source: await sources(source), target: await targets(target), hints };
    }
  }
}

/** Gives the vectors of ranges that follow each other. */
function rangeReader(
  encoder: Encoder,
  sentences: PairedSentences['source'],
): (range: SentenceRange) => Promise<Int8Array> {
  const { layout } = encoder;
  const encoded = encoder.read(sentences);
  return async ({ start, end }) => {
    const parts: Int8Array[] = [];
    while (parts.length < end - start) parts.push((await encoded.next()).value?.codes ?? new Int8Array());
    return alignmentVectors(stacked(parts, layout.width).values as Int8Array, layout);
  };
}
