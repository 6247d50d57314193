import type { Encoder } from '../../encoder/encoder.ts';
import { epochsOf } from '../../learn/neural/epochs.ts';
import { fitNetwork, type TrainingSettings } from '../../learn/neural/fitting.ts';
import type { Head } from '../../learn/neural/head-file.ts';
import { choiceLoss } from '../../learn/neural/operations.ts';
import { matrix } from '../../learn/neural/program.ts';
import { measureColumns } from '../../learn/neural/standardizing.ts';
import { slices } from '../../support/slices.ts';
import { AffinityMeter } from './affinity.ts';
import { corpusQuota } from './conventions.ts';
import { type Choices, Discourse, MOST_ANAPHORS } from './discourse.ts';
import type { AnnotatedText, GoldMention } from './gold.ts';
import { linkFeeds, linkScores, MENTION_VECTORS, OPTIONS } from './link-network.ts';
import type { WordInReading } from './mention-features.ts';
import { MentionFinder } from './mention-finder.ts';
import { profileOf, vectorWidth } from './profile.ts';

const LEARNING_RATE = 0.001;
/** The finder is surer of the text that it learned from than of new text, so it is asked for more mistakes. */
const LEAST_MISTAKE = 0.175;

interface Batch {
  choices: Choices;
  conventions: number;
  right: Float32Array;
}

/** Learns from the annotated mentions, and from the words that the head's finder takes for mentions. */
export async function trainLinks(
  encoder: Encoder,
  head: Head,
  corpora: readonly (readonly AnnotatedText[])[],
  { epochs, seed, rateFactor, reporter }: TrainingSettings,
): Promise<void> {
  const { layout, model } = encoder;
  const { weights, width } = head;
  const batches = await batchesOf(encoder, head, corpora);
  const vectors = batches.flat().flatMap(({ choices }) => choices.anaphors.map(({ vector }) => vector));
  measureColumns(weights, MENTION_VECTORS, vectorWidth(layout), vectors);
  await fitNetwork(model.runtime, {
    label: 'Training links',
    weights,
    losses: (tape) => [choiceLoss(tape, linkScores(tape, layout, width), tape.input('right antecedents'))],
    epochs: epochsOf(batches, corpusQuota(batches), epochs, seed),
    feedsOf: ({ choices, conventions, right }) => ({
      ...linkFeeds(choices, layout, conventions),
      'right antecedents': matrix(right, OPTIONS),
    }),
    learningRate: LEARNING_RATE * rateFactor,
    seed,
    reporter,
  });
}

async function batchesOf(
  encoder: Encoder,
  head: Head,
  corpora: readonly (readonly AnnotatedText[])[],
): Promise<Batch[][]> {
  const [finder, meter] = [await MentionFinder.open(encoder, head), await AffinityMeter.open(encoder, head.weights)];
  const batches = corpora.map((): Batch[] => []);
  for (const [number, { blocks, conventions, gold }] of corpora.flat().entries()) {
    const discourse = new Discourse(meter, encoder.layout);
    const goldAt = ({ reading, word }: WordInReading): GoldMention | undefined => gold.get(reading.offset + word);
    /** By the index of their profiles. */
    const answers: (GoldMention | undefined)[] = [];
    for (const block of blocks) {
      const found = await finder.find(
        block,
        conventions,
        (confidence, word) => confidence >= LEAST_MISTAKE || !!goldAt(word),
      );
      const profiles = found.map((mention) => profileOf(mention, answers.push(goldAt(mention)) - 1, encoder.layout));
      // Raw text names no speakers, so the head must also learn to do without them.
      if (number % 2 === 1) for (const profile of profiles) profile.speaker = undefined;
      for (const anaphors of slices(profiles, MOST_ANAPHORS)) {
        const choices = await discourse.choicesFor(anaphors, () => true);
        batches[conventions].push({ choices, conventions, right: rightOptions(choices, answers) });
      }
    }
  }
  await Promise.all([finder.close(), meter.close()]);
  return batches;
}

function rightOptions({ anaphors, candidates }: Choices, answers: readonly (GoldMention | undefined)[]): Float32Array {
  const right = new Float32Array(anaphors.length * OPTIONS);
  for (const [row, { index }] of anaphors.entries()) {
    const { entity, weight = 1 } = answers[index] ?? {};
    const corefers = candidates[row].map((candidate) => !!entity && answers[candidate.index]?.entity === entity);
    right.set(
      [!corefers.includes(true), ...corefers].map((isRight) => (isRight ? weight : 0)),
      row * OPTIONS,
    );
  }
  return right;
}
