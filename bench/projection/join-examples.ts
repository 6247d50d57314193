import type { Entity } from '../../src/document/model.ts';
import type { Weights } from '../../src/learn/linear/model.ts';
import { TrainingSet } from '../../src/learn/linear/training-set.ts';
import { linkChoices, type Side } from '../../src/project/join/antecedents.ts';
import { type JoinWeights, joinedChains } from '../../src/project/join/join.ts';
import { type JointMention, jointMentions } from '../../src/project/join/pairing.ts';
import { spanOptions } from '../../src/project/join/spans.ts';
import { type Standing, standingOf } from '../../src/project/join/standing.ts';
import { runAtOnce } from '../../src/project/pausable.ts';
import { prepared } from '../../src/project/preparation.ts';
import type { Proposal, ProposedMention } from '../../src/project/proposal.ts';
import { type IndexedPair, indexPair } from '../../src/project/refined/evidence.ts';
import { placeMentions } from '../../src/project/refined/propose.ts';
import { markedInParCorFull } from '../../src/resolve/learned/parcorfull.ts';
import type { EncodedPair } from './corpora.ts';
import { MARKS_HOSTS } from './examples.ts';
import { GoldIndex } from './gold-index.ts';
import { type HeldOut, isKept, type Tag, tagOf } from './training.ts';

const FIT = { epochs: 6, learningRate: 0.4, batchSize: 32, l2: 2 };

/** One pair's joint mentions, with what its gold says of them. */
class JudgedPair {
  readonly tag: Tag;
  private readonly indexed: IndexedPair;
  private readonly mentions: JointMention[];
  private readonly dropped: 'host' | 'omit';
  private readonly proposals: Proposal[];
  private readonly standing: Standing;
  private readonly gold: GoldIndex;
  /** Of the mentions that each text has words for. */
  private readonly goldEntities: Record<Side, Map<JointMention, Entity | undefined>> = {
    source: new Map(),
    target: new Map(),
  };

  constructor(
    private readonly encoded: EncodedPair,
    weights: Weights,
  ) {
    const { pair, resolvedSource, resolvedTarget } = encoded;
    const language = pair.target.language ?? '';
    this.tag = tagOf(pair);
    this.indexed = indexPair(prepared({ ...pair, source: resolvedSource }), resolvedTarget.resolution);
    this.dropped = MARKS_HOSTS.includes(language) ? 'host' : 'omit';
    this.standing = standingOf(resolvedTarget);
    this.proposals = runAtOnce(placeMentions(this.indexed, 0, { weights, dropped: this.dropped }));
    this.mentions = jointMentions(this.indexed, this.proposals, resolvedTarget);
    this.gold = new GoldIndex(pair.target);
    const english = new GoldIndex(pair.source);
    for (const mention of this.mentions) {
      const places = spanOptions(this.indexed, mention, { dropped: this.dropped, standing: this.standing }).map(
        ({ place }) => place,
      );
      const [best] = [mention.projected ?? [], places].flat();
      if (best)
        this.goldEntities.target.set(
          mention,
          this.gold.entityOf(best) ??
            places.map((place) => (place.head === best.head ? this.gold.exactly(place) : undefined)).find(Boolean),
        );
      if (mention.source) this.goldEntities.source.set(mention, english.entityOf(mention.source.mention));
    }
  }

  private asMarked(place: ProposedMention): ProposedMention {
    const { resolvedTarget } = this.encoded;
    return (
      (resolvedTarget.resolution?.scheme === 'parcorfull' &&
        markedInParCorFull(resolvedTarget, [[place]], true)[0][0]) ||
      place
    );
  }

  addSpans(set: TrainingSet<Tag>): void {
    for (const mention of this.mentions.filter(({ source }) => source)) {
      const options = spanOptions(this.indexed, mention, { dropped: this.dropped, standing: this.standing });
      const right = [...options.keys()].filter((at) => this.gold.exactly(this.asMarked(options[at].place)));
      if (options.length > 1)
        set.add(
          options.map(({ features }) => [features]),
          right,
          this.tag,
        );
    }
  }

  /** Only links between gold mentions count: where the gold has none, it may just follow another convention. */
  addLinks(set: TrainingSet<Tag>): void {
    for (const side of ['source', 'target'] as const) {
      for (const { mention, antecedents, options } of linkChoices(this.mentions, side, this.standing)) {
        for (const gold of Object.values(this.goldEntities)) {
          const own = gold.get(mention);
          const judged = [...antecedents.keys()].filter((at) => gold.has(antecedents[at]));
          const right = [...judged.keys()].filter((at) => gold.get(antecedents[judged[at]]) === own);
          if (own && right.length < judged.length)
            set.add(
              judged.map((at) => [options[at]]),
              right,
              this.tag,
            );
        }
      }
    }
  }

  /** The confidence has no weights yet, so every mention is kept. */
  addConfidences(set: TrainingSet<Tag>, weights: JoinWeights): void {
    const {
      dropped,
      encoded: { resolvedTarget },
    } = this;
    const settings = { dropped, resolvedTarget, weights };
    for (const { target } of runAtOnce(joinedChains(this.indexed, this.proposals, settings)).chains)
      for (const [{ features }, isRight] of this.gold.judge(target))
        if (features.length > 0) set.addBinary(features, isRight, this.tag);
  }
}

/** Examples of deciding the entities of two resolved texts, from pairs whose gold is known. */
export class JoinExamples {
  private readonly spans = new TrainingSet<Tag>();
  private readonly links = new TrainingSet<Tag>();
  private readonly confidences = new TrainingSet<Tag>();

  /** `placement` gives weights for a pair that were fitted without it, as those of a user's pair are. */
  constructor(pairs: readonly EncodedPair[], placement: (pair: EncodedPair) => Weights) {
    const judged = pairs.map((pair) => new JudgedPair(pair, placement(pair)));
    for (const pair of judged) {
      pair.addSpans(this.spans);
      pair.addLinks(this.links);
    }
    const weights = this.weights();
    for (const pair of judged) pair.addConfidences(this.confidences, weights);
  }

  weights(heldOut: HeldOut = {}): JoinWeights {
    const only = (tag: Tag): boolean => isKept(tag, heldOut);
    const [spans, linking, confidence] = [this.spans, this.links, this.confidences].map((set) =>
      set.fit({ ...FIT, only }),
    );
    return { spans, linking, confidence };
  }
}
