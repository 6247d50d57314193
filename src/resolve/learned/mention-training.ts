import type { Encoder } from '../../encoder/encoder.ts';
import { type Layout, statesOf } from '../../encoder/layout.ts';
import { epochsOf } from '../../learn/neural/epochs.ts';
import { fitNetwork, type TrainingSettings } from '../../learn/neural/fitting.ts';
import type { Head } from '../../learn/neural/head-file.ts';
import { choiceLoss } from '../../learn/neural/operations.ts';
import { type Feeds, matrix } from '../../learn/neural/program.ts';
import { measureColumns } from '../../learn/neural/standardizing.ts';
import { corpusQuota } from './conventions.ts';
import type { AnnotatedText } from './gold.ts';
import { EDGE_KINDS, edgesOf } from './mention-features.ts';
import { edgeFeeds, edgeScores, mentionNetwork, WORD_VECTORS, wordFeeds, wordsIn } from './mention-network.ts';
import type { Reading } from './reading.ts';

const LEARNING_RATE = 0.001;
const KINDS = ['first', 'last'] as const;

export async function trainMentions(
  { layout, model }: Encoder,
  { weights, width }: Head,
  corpora: readonly (readonly AnnotatedText[])[],
  { epochs, seed, rateFactor, reporter }: TrainingSettings,
): Promise<void> {
  const batches = corpora.map((texts) => texts.flatMap((text) => text.blocks.map((block) => ({ text, block }))));
  const firstSentences = batches.flat().map(({ block }) => statesOf(block[0].codes, layout));
  measureColumns(weights, WORD_VECTORS, layout.stateWidth, firstSentences);
  await fitNetwork(model.runtime, {
    label: 'Training mentions',
    weights,
    losses(tape) {
      const { states, scores } = mentionNetwork(tape, layout, width);
      const edges = KINDS.map((kind) => choiceLoss(tape, edgeScores(tape, states, kind), tape.input(`right ${kind}`)));
      return [choiceLoss(tape, scores, tape.input('right mentions')), ...edges];
    },
    epochs: epochsOf(batches, corpusQuota(batches), epochs, seed),
    feedsOf: ({ text, block }) => feedsOf(text, block, layout),
    learningRate: LEARNING_RATE * rateFactor,
    seed,
    reporter,
  });
}

function feedsOf({ gold, conventions }: AnnotatedText, block: readonly Reading[], layout: Layout): Feeds {
  const words = wordsIn(block).map((word) => ({ ...word, mention: gold.get(word.reading.offset + word.word) }));
  const mentions = new Float32Array(words.flatMap(({ mention }) => (mention ? [0, mention.weight] : [1, 0])));
  // The first word has no right edges if it is no mention, and only keeps the batch from being empty.
  const anchors = words.filter(({ mention }, row) => mention || row === 0);
  const edgeParts = KINDS.map((kind) => {
    const edges = anchors.flatMap((anchor) => edgesOf(anchor, kind));
    const { reach } = EDGE_KINDS[kind];
    const right = edges.map((edge, at) => {
      const { mention } = anchors[Math.floor(at / reach)];
      return mention && edge?.word === mention[kind] ? mention.weight : 0;
    });
    return { ...edgeFeeds(block, edges, kind), [`right ${kind}`]: matrix(new Float32Array(right), reach) };
  });
  return Object.assign({ 'right mentions': matrix(mentions, 2) }, wordFeeds(block, layout, conventions), ...edgeParts);
}
