import { basename, resolve } from 'node:path';
import { type Encoder, type EncoderOptions, openEncoder } from '../../encoder/encoder.ts';
import type { Aligner, SentencePair } from '../aligner.ts';
import { candidatesOf, type EncodedPair } from './candidates.ts';
import { chooseLinks } from './link-model.ts';

export const DEFAULT_MODEL = 'google-bert/bert-base-multilingual-cased';

export interface NeuralAlignerOptions extends EncoderOptions {
  /** A hub name or a folder. Default: multilingual BERT. */
  model?: string;
  /** Opens an aligner whose links are weighed in. It is called once the model is found, and closed with this one. */
  statistical?: () => Promise<Aligner>;
}

export async function openNeuralAligner(options: NeuralAlignerOptions = {}): Promise<Aligner> {
  const { model = DEFAULT_MODEL } = options;
  const encoder = await openEncoder(model, options);
  const statistical = await options.statistical?.();
  return {
    description: `neural,${basename(resolve(model))}${statistical ? `+${statistical.description}` : ''}`,
    async align(pairs) {
      const encoded = await encodePairs(pairs, encoder, statistical);
      return encoded.map((pair) => chooseLinks(candidatesOf(pair)));
    },
    async close() {
      await Promise.all([encoder.close(), statistical?.close()]);
    },
  };
}

export async function encodePairs(
  pairs: readonly SentencePair[],
  encoder: Encoder,
  statistical?: Aligner,
): Promise<EncodedPair[]> {
  const alignments = await statistical?.align(pairs);
  const vectors = await encoder.encode(
    pairs.flatMap(({ source, target }) => (source.length > 0 && target.length > 0 ? [source, target] : [[], []])),
  );
  return pairs.map((words, index) => ({
    words,
    source: vectors[2 * index],
    target: vectors[2 * index + 1],
    hints: alignments ? [...alignments[index].links, ...alignments[index].alternatives] : [],
  }));
}
