import type { Document, Node } from '../../document/model.ts';
import { copyOfSentence } from '../../document/moving.ts';
import type { MentionCandidate } from '../../document/resolution.ts';
import { nodesBetween } from '../../document/sentence.ts';
import type { Encoder } from '../../encoder/encoder.ts';
import { headOf } from '../../languages/heads.ts';
import { softmax } from '../../learn/linear/model.ts';
import type { Head } from '../../learn/neural/head-file.ts';
import { type Program, predictor } from '../../learn/neural/program.ts';
import { rowOf } from '../../learn/neural/scores.ts';
import { applyParse, type Parser } from '../../parse/parser.ts';
import { slices } from '../../support/slices.ts';
import { decode } from '../decode.ts';
import type { EntityOptions, Resolver } from '../resolver.ts';
import { AffinityMeter } from './affinity.ts';
import { LEAST_CONFIDENCE } from './clustering.ts';
import { type Choices, Discourse, MOST_ANAPHORS } from './discourse.ts';
import { linkFeeds, linkScores, OPTIONS } from './link-network.ts';
import { type FoundMention, MentionFinder } from './mention-finder.ts';
import { type Profile, profileOf } from './profile.ts';
import { readingsOf } from './reading.ts';

/** Later stages are told of mentions from this confidence on, and of their antecedents from the second. */
const LEAST_CANDIDATE = 0.02;
const LEAST_LINKED = 0.1;
const LEAST_PROBABILITY = 0.003;

export class LearnedResolver implements Resolver {
  private constructor(
    readonly description: string,
    private readonly encoder: Encoder,
    readonly parser: Parser | undefined,
    private readonly finder: MentionFinder,
    private readonly meter: AffinityMeter,
    private readonly links: Program<'scores'>,
  ) {}

  static async open(
    encoder: Encoder,
    head: Head,
    parser: Parser | undefined,
    description: string,
  ): Promise<LearnedResolver> {
    const links = await predictor(encoder.model.runtime, head.weights, (tape) => ({
      scores: linkScores(tape, encoder.layout, head.width),
    }));
    const [finder, meter] = [await MentionFinder.open(encoder, head), await AffinityMeter.open(encoder, head.weights)];
    return new LearnedResolver(description, encoder, parser, finder, meter, links);
  }

  async resolve(given: Document, { singletons, predicates }: EntityOptions = {}): Promise<Document> {
    const document = { ...given, sentences: given.sentences.map(copyOfSentence) };
    const { encoder, parser } = this;
    const discourse = new Discourse(this.meter, encoder.layout);
    const candidates = new Map<Node, MentionCandidate>();
    /** By the index of their profiles. */
    const linked: MentionCandidate[] = [];
    for await (const block of readingsOf(document, encoder, parser)) {
      for (const { sentence, words } of block)
        if (parser && sentence.syntax === 'placeholder') applyParse(sentence, words);
      const found = await this.finder.find(block, 0, (confidence) => confidence >= LEAST_CANDIDATE);
      const own = found.map(candidateOf);
      const profiles: Profile[] = [];
      for (const [at, mention] of found.entries()) {
        candidates.set(mention.reading.sentence.words[mention.word], own[at]);
        if (mention.confidence >= LEAST_LINKED)
          profiles.push(profileOf(mention, linked.push(own[at]) - 1, encoder.layout));
      }
      const isSure = ({ index }: Profile): boolean => linked[index].confidence >= LEAST_CONFIDENCE;
      for (const anaphors of slices(profiles, MOST_ANAPHORS))
        await this.link(await discourse.choicesFor(anaphors, isSure), linked);
    }
    const { entities, utterances } = decode(document, linked, { singletons, predicates });
    return { ...document, entities, resolution: { resolver: 'learned', candidates, utterances } };
  }

  async close(): Promise<void> {
    await Promise.all([this.finder.close(), this.meter.close(), this.links.close()]);
  }

  private async link(choices: Choices, linked: readonly MentionCandidate[]): Promise<void> {
    const { scores } = await this.links.run(linkFeeds(choices, this.encoder.layout, 0));
    for (const [row, { index }] of choices.anaphors.entries()) {
      const options = choices.candidates[row].map((profile) => linked[profile.index]);
      const [none, ...others] = rowOf(scores, row, OPTIONS);
      const [, ...probabilities] = softmax([
        none,
        ...options.map((option, at) => others[at] + Math.log(option.confidence)),
      ]);
      linked[index].antecedents = options
        .map((candidate, at) => ({ candidate, probability: probabilities[at] }))
        .filter(({ probability }) => probability >= LEAST_PROBABILITY)
        .sort((a, b) => b.probability - a.probability);
    }
  }
}

function candidateOf({ reading: { sentence }, word, first, last, confidence, spans }: FoundMention): MentionCandidate {
  const nodes = nodesBetween(sentence, sentence.words[first], sentence.words[last]);
  const head = sentence.syntax === 'placeholder' ? sentence.words[word] : headOf(sentence, nodes, undefined);
  return {
    mention: { nodes, head, headOrigin: 'inferred' },
    confidence,
    spans: spans.map((span) => ({ ...span, first: span.first + 1, last: span.last + 1 })),
    antecedents: [],
  };
}
