import type { Layout } from '../../../encoder/layout.ts';
import { epochsOf } from '../../../learn/neural/epochs.ts';
import { fitNetwork, type TrainingSettings } from '../../../learn/neural/fitting.ts';
import type { Head } from '../../../learn/neural/head-file.ts';
import { choiceLoss, shareLoss } from '../../../learn/neural/operations.ts';
import { type Feeds, matrix } from '../../../learn/neural/program.ts';
import { sum } from '../../../support/collections.ts';
import { EDGE_KINDS, edgesOf } from '../mention-features.ts';
import { MentionFinder, type WordOpinions } from '../mention-finder.ts';
import { edgeFeeds, edgeScores, wordFeeds, wordScores, wordStates, wordsIn } from '../mention-network.ts';
import { BLOCK_WORDS, layoutsOf, type Readers, type Reading, runtimeOf } from '../reading.ts';
import { WORD_VECTORS } from '../vectors.ts';
import { type AnnotatedText, packed, type ReadCorpus } from './corpus.ts';
import type { GoldMention } from './gold.ts';

const LEARNING_RATE = 0.001;
const KINDS = ['first', 'last'] as const;
const NOUNS = ['NOUN', 'PROPN'];

interface Batch {
  corpus: ReadCorpus;
  parts: readonly { text: AnnotatedText; block: readonly Reading[] }[];
  earlier?: Pick<WordOpinions, 'mentions' | 'zeros'>;
}

/** Where a program made the annotation, the opinion of the `start` head stands in for what that leaves open. */
export async function trainMentions(
  readers: Readers,
  { weights, width }: Head,
  start: Head | undefined,
  corpora: readonly ReadCorpus[],
  { epochs, seed, rateFactor, reporter }: TrainingSettings,
): Promise<void> {
  const layouts = layoutsOf(readers);
  const batches = corpora.map((corpus): Batch[] => {
    const blocks = corpus.texts.flatMap((text) => text.blocks.map((block) => ({ text, block })));
    const groups = packed(blocks, ({ block }) => sum(block, ({ words }) => words.length), 0.7 * BLOCK_WORDS);
    return groups.map((parts) => ({ corpus, parts }));
  });
  const taught = batches.flat().filter(({ corpus }) => corpus.isPredicted);
  if (start && taught.length > 0) {
    const finder = await MentionFinder.open(runtimeOf(readers), layouts, start);
    for (const batch of taught) {
      const { mentions, zeros } = await finder.judge(
        batch.parts.flatMap(({ block }) => block),
        batch.corpus.conventions,
      );
      batch.earlier = { mentions, zeros };
    }
    await finder.close();
  }
  WORD_VECTORS.measure(
    weights,
    batches.flat().map(({ parts }) => parts[0].block[0]),
    layouts,
  );
  await fitNetwork(runtimeOf(readers), {
    label: 'Training mentions',
    weights,
    losses(tape) {
      const states = wordStates(tape, layouts, width);
      return [
        shareLoss(tape, wordScores(tape, states, 'mention'), tape.input('right mentions')),
        shareLoss(tape, wordScores(tape, states, 'zero'), tape.input('right zeros')),
        ...KINDS.map((kind) => choiceLoss(tape, edgeScores(tape, states, kind), tape.input(`right ${kind}`))),
      ];
    },
    epochs: epochsOf(batches, (at) => corpora[at].share * batches[at].length, epochs, seed),
    feedsOf: (batch) => feedsOf(batch, layouts),
    learningRate: LEARNING_RATE * rateFactor,
    seed,
    reporter,
  });
}

/**
 * The wanted shares of no and yes. A mark counts as far as its confidence goes, and the earlier opinion for the rest.
 */
function sharesOf(marked: GoldMention | undefined, earlier: number | undefined, unmarkedWeight: number): number[] {
  if (earlier === undefined) return marked ? [0, marked.weight] : [unmarkedWeight, 0];
  const no = (1 - (marked?.weight ?? 0)) * (1 - earlier);
  return [no, 1 - no];
}

function feedsOf({ corpus, parts, earlier }: Batch, layouts: readonly Layout[]): Feeds {
  const readings = parts.flatMap(({ block }) => block);
  const words = parts.flatMap(({ text, block }) =>
    wordsIn(block).map((word) => ({ word, text, mention: text.gold.at(word) })),
  );
  const [mentions, zeros] = [0, 1].map(() => new Float32Array(2 * words.length));
  for (const [row, { word, text, mention }] of words.entries()) {
    const isNoun = NOUNS.includes(word.reading.words[word.word].upos);
    mentions.set(sharesOf(mention, earlier?.mentions[row], isNoun ? corpus.unmarkedNouns : 1), 2 * row);
    const marksZeros = corpus.zeroLanguages.includes(text.language ?? '');
    zeros.set(sharesOf(text.gold.zeroUnder(word), earlier?.zeros[row], Number(marksZeros)), 2 * row);
  }
  // The first word has no right edges if it is no mention, and only keeps the batch from being empty.
  const anchors = words.filter(({ mention }, row) => mention || row === 0);
  const edgeParts = KINDS.map((kind) => {
    const edges = anchors.map(({ word }) => edgesOf(word, kind));
    const { reach } = EDGE_KINDS[kind];
    const right = new Float32Array(anchors.length * reach);
    for (const [row, { mention }] of anchors.entries()) {
      const step = edges[row].findIndex(({ word }) => word === mention?.[kind]);
      if (mention && step >= 0) right[row * reach + step] = mention.weight;
    }
    return { ...edgeFeeds(readings, edges, kind), [`right ${kind}`]: matrix(right, reach) };
  });
  const answers = { 'right mentions': matrix(mentions, 2), 'right zeros': matrix(zeros, 2) };
  return Object.assign(answers, wordFeeds(readings, layouts, corpus.conventions), ...edgeParts);
}
