import type { Document } from '../../document/model.ts';
import type { Encoder } from '../../encoder/encoder.ts';
import type { TrainingSettings } from '../../learn/neural/fitting.ts';
import type { Head } from '../../learn/neural/head-file.ts';
import type { Parser } from '../../parse/parser.ts';
import { collect } from '../../support/collections.ts';
import { type AnnotatedText, goldMentions } from './gold.ts';
import { trainLinks } from './link-training.ts';
import { trainMentions } from './mention-training.ts';
import { readingsOf } from './reading.ts';

/** Fits the head's weights in place. Each corpus has conventions of its own, and the resolver follows the first. */
export async function trainResolverHead(
  encoder: Encoder,
  parser: Parser | undefined,
  head: Head,
  corpora: readonly (readonly Document[])[],
  settings: TrainingSettings,
): Promise<void> {
  const texts = corpora.map((): AnnotatedText[] => []);
  for (const [conventions, documents] of corpora.entries()) {
    for (const document of documents) {
      const blocks = await collect(readingsOf(document, encoder, parser));
      texts[conventions].push({ blocks, conventions, gold: goldMentions(document, blocks.flat(), !!parser) });
    }
  }
  await trainMentions(encoder, head, texts, settings);
  await trainLinks(encoder, head, texts, settings);
}
