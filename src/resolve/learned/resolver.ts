import { addEnhancedDependencies } from '../../document/enhanced.ts';
import type { Document, Node } from '../../document/model.ts';
import { copyOfSentence } from '../../document/moving.ts';
import type { MentionCandidate } from '../../document/resolution.ts';
import { nodesBetween } from '../../document/sentence.ts';
import { headOf } from '../../languages/heads.ts';
import type { Head } from '../../learn/neural/head-file.ts';
import type { Parser } from '../../parse/parser.ts';
import { slices } from '../../support/slices.ts';
import type { EntityOptions, Resolver } from '../resolver.ts';
import { AffinityMeter } from './affinity.ts';
import { finiteVerbOf } from './clauses.ts';
import { Discourse, MOST_ANAPHORS } from './discourse.ts';
import { resolvedUnder } from './entities.ts';
import { decodeFirstVersion } from './first-version/decode.ts';
import { Speakers } from './first-version/speakers.ts';
import { isFirstVersion } from './head.ts';
import { LinkScorer } from './link-scorer.ts';
import { type FoundMention, foundZero, inTextOrder, MentionFinder, type WordOpinions } from './mention-finder.ts';
import { type Profile, Profiler } from './profile.ts';
import { layoutsOf, type Readers, readingsOf, runtimeOf } from './reading.ts';
import { schemeFor } from './schemes.ts';
import { emptyNodeFor, linkPriorFor, type ZeroJudge, zeroJudgeFor } from './zeros.ts';

/** Later stages are told of mentions from this confidence on, and of their antecedents from the second. */
const LEAST_CANDIDATE = 0.02;
const LEAST_LINKED = 0.1;
/** A mention with less is no candidate for an antecedent, and a zero with less gets no node. */
const LEAST_SURE = 0.4;

export class LearnedResolver implements Resolver {
  readonly isLarge: boolean;
  readonly parser: Parser | undefined;

  private constructor(
    readonly description: string,
    private readonly readers: Readers,
    private readonly head: Head,
    private readonly scheme: string | undefined,
    private readonly finder: MentionFinder,
    private readonly meter: AffinityMeter,
    private readonly links: LinkScorer,
  ) {
    this.parser = readers.parser;
    this.isLarge = readers.encoders.length > 1;
  }

  /** `scheme` is for the calls that name none. */
  static async open(readers: Readers, head: Head, description: string, scheme?: string): Promise<LearnedResolver> {
    const [runtime, layouts] = [runtimeOf(readers), layoutsOf(readers)];
    const finder = await MentionFinder.open(runtime, layouts, head);
    const meter = await AffinityMeter.open(runtime, layouts, head.weights);
    return new LearnedResolver(
      description,
      readers,
      head,
      scheme,
      finder,
      meter,
      await LinkScorer.open(runtime, layouts, head),
    );
  }

  async resolve(given: Document, options: EntityOptions = {}): Promise<Document> {
    const document = { ...given, sentences: given.sentences.map(copyOfSentence) };
    const scheme = schemeFor(this.head, document.language, options.scheme ?? this.scheme);
    const { candidates, linked } = await this.weigh(document, scheme.row);
    if (!isFirstVersion(this.head))
      return resolvedUnder(scheme.follows ?? scheme.name, document, candidates, linked, options);
    const entities = decodeFirstVersion(document, linked, options);
    return { ...document, entities, resolution: { resolver: 'learned', candidates } };
  }

  async close(): Promise<void> {
    await Promise.all([this.finder.close(), this.meter.close(), this.links.close()]);
  }

  /** Gives the document, which is a copy, its trees and zeros. `linked` are the candidates that have antecedents. */
  private async weigh(
    document: Document,
    conventions: number,
  ): Promise<{ candidates: Map<Node, MentionCandidate>; linked: MentionCandidate[] }> {
    const { readers, head, finder } = this;
    const [discourse, profiler] = [new Discourse(this.meter), new Profiler(layoutsOf(readers))];
    const judge = zeroJudgeFor(head, document.language);
    const speakers = isFirstVersion(head) ? new Speakers() : undefined;
    const candidates = new Map<Node, MentionCandidate>();
    /** By the index of their profiles. */
    const linked: MentionCandidate[] = [];
    for await (const block of readingsOf(document, readers)) {
      for (const { sentence, words } of block)
        if (sentence.syntax === 'placeholder') readers.parser?.apply(sentence, words, { language: document.language });
      const opinions = await finder.judge(block, conventions);
      const zeros = judge ? placedZeros(document, opinions, judge) : new Map<FoundMention, Node>();
      const overt = await finder.find(opinions, (confidence) => confidence >= LEAST_CANDIDATE);
      const found = inTextOrder(withZeros(overt, [...zeros.keys()]));
      const own = found.map((mention) => candidateOf(mention, zeros.get(mention)));
      const profiles: Profile[] = [];
      for (const [at, mention] of found.entries()) {
        candidates.set(zeros.get(mention) ?? mention.reading.sentence.words[mention.word], own[at]);
        if (mention.confidence < LEAST_LINKED) continue;
        linked.push(own[at]);
        profiles.push(profiler.next(mention));
      }
      const isSure = ({ index }: Profile): boolean => linked[index].confidence >= LEAST_SURE;
      for (const anaphors of slices(profiles, MOST_ANAPHORS))
        await this.links.link(await discourse.choicesFor(anaphors, isSure), conventions, linked, linkPriorFor(judge));
      for (const [at, mention] of found.entries())
        if (mention.confidence >= LEAST_SURE) speakers?.correct(own[at], mention);
    }
    // One empty node anywhere in a file makes DEPS obligatory everywhere in it.
    if (judge) addEnhancedDependencies(document);
    return { candidates, linked };
  }
}

/**
 * In a language that it has not learned, the network may take a verb like Czech "jsem" for the pronoun that it implies.
 */
function withZeros(overt: readonly FoundMention[], zeros: readonly FoundMention[]): FoundMention[] {
  const verbs = new Set(zeros.map(({ reading, word }) => reading.offset + (finiteVerbOf(reading, word) ?? word)));
  return [
    ...overt.filter(({ reading, word, first, last }) => first < last || !verbs.has(reading.offset + word)),
    ...zeros,
  ];
}

function placedZeros(document: Document, { words, zeros }: WordOpinions, judge: ZeroJudge): Map<FoundMention, Node> {
  const placed = new Map<Node, FoundMention>();
  for (const [row, word] of words.entries()) {
    const confidence = judge(word, zeros[row]);
    if (confidence < LEAST_SURE) continue;
    const zero = foundZero(word, confidence);
    const node = emptyNodeFor(document, zero);
    if (node && !placed.has(node)) placed.set(node, zero);
  }
  return new Map([...placed].map(([node, zero]) => [zero, node]));
}

function candidateOf(
  { reading: { sentence }, word, first, last, confidence, spans }: FoundMention,
  zero: Node | undefined,
): MentionCandidate {
  const nodes = zero ? [zero] : nodesBetween(sentence, sentence.words[first], sentence.words[last]);
  const head = zero ?? (sentence.syntax === 'placeholder' ? sentence.words[word] : headOf(sentence, nodes, undefined));
  return {
    mention: { nodes, head, headOrigin: 'inferred' },
    confidence,
    spans: spans.map((span) => ({ ...span, first: span.first + 1, last: span.last + 1 })),
    antecedents: [],
  };
}
