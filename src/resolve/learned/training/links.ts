import { epochsOf } from '../../../learn/neural/epochs.ts';
import { fitNetwork, type TrainingSettings } from '../../../learn/neural/fitting.ts';
import type { Head } from '../../../learn/neural/head-file.ts';
import { choiceLoss, shareLoss } from '../../../learn/neural/operations.ts';
import { type Feeds, matrix, stacked } from '../../../learn/neural/program.ts';
import { sum } from '../../../support/collections.ts';
import { slices } from '../../../support/slices.ts';
import { AffinityMeter } from '../affinity.ts';
import { type Choices, Discourse, MOST_ANAPHORS } from '../discourse.ts';
import { linkFeeds, linkNetwork, OPTIONS } from '../link-network.ts';
import { LinkScorer } from '../link-scorer.ts';
import { type FoundMention, foundZero, inTextOrder, MentionFinder } from '../mention-finder.ts';
import { Profiler } from '../profile.ts';
import { layoutsOf, type Readers, type Reading, runtimeOf } from '../reading.ts';
import { REFERENT_CLASSES, type ReferentClass, referentScores } from '../referents.ts';
import { MENTION_VECTORS } from '../vectors.ts';
import { type AnnotatedText, packed, type ReadCorpus } from './corpus.ts';
import type { Gold, GoldMention } from './gold.ts';

const LEARNING_RATE = 0.001;
/** The finder is surer of the text that it learned from than of new text, so it is asked for more mistakes. */
const LEAST_MISTAKE = 0.175;
const LEAST_ANAPHORS = 80;
const LEAST_SHARE = 1e-6;
/** A factor on the odds of a link, where a projection left its phrase unmarked. Only a sure link outlasts it. */
const UNSTATED_LINK = 0.05;
const REFERENT_WEIGHT = 0.3;
const CLASSES = Object.keys(REFERENT_CLASSES) as ReferentClass[];

interface Batch {
  choices: Choices;
  conventions: number;
  answers: Feeds;
}

/**
 * Learns from the annotated mentions, and from the words that the head's finder takes for mentions. `start` is as for
 * `trainMentions`.
 */
export async function trainLinks(
  readers: Readers,
  head: Head,
  start: Head | undefined,
  corpora: readonly ReadCorpus[],
  { epochs, seed, rateFactor, reporter }: TrainingSettings,
): Promise<void> {
  const { weights, width } = head;
  const layouts = layoutsOf(readers);
  const batches = await batchesOf(readers, head, start, corpora);
  MENTION_VECTORS.measure(
    weights,
    batches.flat().flatMap(({ choices }) => choices.anaphors.slice(0, 20)),
    layouts,
  );
  await fitNetwork(runtimeOf(readers), {
    label: 'Training links',
    weights,
    losses(tape) {
      const { scores, anaphors } = linkNetwork(tape, layouts, width);
      const classes = CLASSES.map((name) =>
        choiceLoss(tape, referentScores(tape, anaphors, name), tape.input(`right ${name}`)),
      );
      return [
        choiceLoss(tape, scores, tape.input('right antecedents')),
        shareLoss(tape, scores, tape.input('likely antecedents')),
        ...classes,
      ];
    },
    epochs: epochsOf(batches, (at) => corpora[at].share * batches[at].length, epochs, seed),
    feedsOf: ({ choices, conventions, answers }) => ({ ...linkFeeds(choices, layouts, conventions), ...answers }),
    learningRate: LEARNING_RATE * rateFactor,
    seed,
    reporter,
  });
}

/** Some anaphors of one text, with the annotation of its mentions by the index of their profiles. */
interface Part {
  choices: Choices;
  gold: Gold;
  annotated: readonly (GoldMention | undefined)[];
}

async function batchesOf(
  readers: Readers,
  head: Head,
  start: Head | undefined,
  corpora: readonly ReadCorpus[],
): Promise<Batch[][]> {
  const [runtime, layouts] = [runtimeOf(readers), layoutsOf(readers)];
  const finder = await MentionFinder.open(runtime, layouts, head);
  const meter = await AffinityMeter.open(runtime, layouts, head.weights);
  const teacher =
    start && corpora.some(({ isPredicted }) => isPredicted)
      ? await LinkScorer.open(runtime, layouts, start)
      : undefined;
  const batches: Batch[][] = [];
  for (const corpus of corpora) {
    const parts: Part[] = [];
    for (const [number, text] of corpus.texts.entries()) {
      const [discourse, profiler] = [new Discourse(meter), new Profiler(layouts)];
      const { gold } = text;
      const annotated: (GoldMention | undefined)[] = [];
      for (const block of text.blocks) {
        const found = await mentionsIn(block, text, corpus, finder);
        annotated.push(...found.map((mention) => gold.at(mention)));
        const profiles = found.map((mention) => profiler.next(mention));
        // Raw text names no speakers, so the head must also learn to do without them.
        if (number % 2 === 1) for (const profile of profiles) profile.speaker = undefined;
        for (const anaphors of slices(profiles, MOST_ANAPHORS))
          parts.push({ choices: await discourse.choicesFor(anaphors, () => true), gold, annotated });
      }
    }
    const { conventions, isPredicted } = corpus;
    const own: Batch[] = [];
    for (const group of packed(parts, ({ choices }) => choices.anaphors.length, LEAST_ANAPHORS)) {
      const choices = joined(group);
      const earlier = isPredicted ? await teacher?.probabilities(choices, conventions) : undefined;
      own.push({ choices, conventions, answers: answersOf(group, earlier) });
    }
    batches.push(own);
  }
  await Promise.all([finder.close(), meter.close(), teacher?.close()]);
  return batches;
}

async function mentionsIn(
  block: readonly Reading[],
  { gold, language = '' }: AnnotatedText,
  { conventions, zeroLanguages }: ReadCorpus,
  finder: MentionFinder,
): Promise<FoundMention[]> {
  const opinions = await finder.judge(block, conventions);
  const overt = await finder.find(opinions, (confidence, word) => confidence >= LEAST_MISTAKE || !!gold.at(word));
  if (!zeroLanguages.includes(language)) return overt;
  const zeros = opinions.words.flatMap((word, row) =>
    opinions.zeros[row] >= LEAST_MISTAKE || gold.zeroUnder(word) ? [foundZero(word, opinions.zeros[row])] : [],
  );
  return inTextOrder([...overt, ...zeros]);
}

function joined(parts: readonly Part[]): Choices {
  const all = parts.map(({ choices }) => choices);
  return {
    anaphors: all.flatMap(({ anaphors }) => anaphors),
    candidates: all.flatMap(({ candidates }) => candidates),
    features: stacked(
      all.map(({ features }) => features),
      1,
    ).values as Int8Array,
  };
}

/**
 * What the start head believes of an anaphor's options, after it has learned of what the annotation states. A link that
 * is not stated may still hold. But its absence must count, or the head would only ever learn to link more.
 */
function likelyOptions(
  earlier: readonly number[],
  own: GoldMention | undefined,
  others: readonly (GoldMention | undefined)[],
): number[] {
  const weighed = (factors: readonly number[]): number[] => {
    const shares = earlier.map((share, option) => (share + LEAST_SHARE) * (factors[option] ?? 0));
    const total = sum(shares, Number);
    return shares.map((share) => share / total);
  };
  if (!own) return weighed([1, ...others.map(() => UNSTATED_LINK)]);
  const corefers = others.map((other) => other?.entity === own.entity);
  const stated = weighed([!corefers.includes(true), ...corefers].map(Number));
  return earlier.map((share, option) => (1 - own.weight) * share + own.weight * stated[option]);
}

function answersOf(parts: readonly Part[], earlier: readonly number[][] | undefined): Feeds {
  const rows = parts.flatMap(({ choices, gold, annotated }) =>
    choices.anaphors.map(({ index }, row) => ({
      gold,
      own: annotated[index],
      others: choices.candidates[row].map((other) => annotated[other.index]),
    })),
  );
  const [right, likely] = [0, 1].map(() => new Float32Array(rows.length * OPTIONS));
  for (const [row, { own, others }] of rows.entries()) {
    if (earlier) {
      likely.set(likelyOptions(earlier[row], own, others), row * OPTIONS);
      continue;
    }
    const corefers = others.map((other) => !!own && other?.entity === own.entity);
    right.set(
      [!corefers.includes(true), ...corefers].map((isRight) => (isRight ? (own?.weight ?? 1) : 0)),
      row * OPTIONS,
    );
  }
  const classes = CLASSES.map((name) => {
    const values: readonly string[] = REFERENT_CLASSES[name];
    const allowed = rows.flatMap(({ gold, own }) => {
      const known = own ? gold.classesOf(own.entity, name) : [];
      return values.map((value) => (known.includes(value) ? REFERENT_WEIGHT : 0));
    });
    return [`right ${name}`, matrix(new Float32Array(allowed), values.length)];
  });
  return {
    'right antecedents': matrix(right, OPTIONS),
    'likely antecedents': matrix(likely, OPTIONS),
    ...Object.fromEntries(classes),
  };
}
