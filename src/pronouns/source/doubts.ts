import type { Mention, Node, Sentence } from '../../document/model.ts';
import type { MentionCandidate, Resolution } from '../../document/resolution.ts';
import { isPluralNoun } from '../../resolve/english/nouns.ts';
import { increment, sum } from '../../support/collections.ts';
import type { Antecedent, Chains } from './antecedents.ts';
import { englishReadings } from './english.ts';

/** What a pronoun may stand for. What the probabilities lack of 1 is the chance of a noun that the text does not name. */
export interface PossibleAntecedents {
  /** The likeliest first. */
  nouns: readonly { antecedent: Antecedent; probability: number }[];
  /** The chance that it stands for a statement, or for nothing at all. */
  nothing: number;
}

/** Probabilities of noun phrases; the key `undefined` is for a statement. */
type Distribution = ReadonlyMap<Mention | undefined, number>;

const LEAST_PROBABILITY = 0.01;
const MOST_NOUNS = 6;

const isCommonPlural = ({ form }: Node): boolean => /^\p{Ll}/u.test(form) && !/ics$/.test(form) && isPluralNoun(form);

/** Follows a resolver's probabilities through the pronouns of a chain, back to the nouns where it may start. */
export class ResolverDoubts {
  private readonly distributions = new Map<MentionCandidate, Distribution>();

  constructor(
    private readonly resolution: Resolution,
    private readonly sentences: readonly Sentence[],
    private readonly chains: Chains,
  ) {
    // Antecedents come earlier, so theirs are known by then.
    for (const candidate of resolution.candidates.values()) {
      if (!chains.isNoun(candidate.mention)) this.distributions.set(candidate, this.distributionOf(candidate));
    }
  }

  of(pronoun: Node, isPlural: boolean, mayBeEmpty: boolean): PossibleAntecedents {
    const candidate = this.resolution.candidates.get(pronoun);
    // Only "it" can fail to be a mention.
    const confidence = mayBeEmpty ? (candidate?.confidence ?? 0) : 1;
    // An "it" after a plural sums up a matter, and need not agree with that noun.
    const distribution = [...((candidate && this.distributions.get(candidate)) ?? [])].map(
      ([mention, probability]) =>
        [
          mayBeEmpty && mention && isCommonPlural(mention.head) ? undefined : mention,
          confidence * probability,
        ] as const,
    );
    const nouns = distribution.flatMap(([mention, probability]) =>
      mention ? { antecedent: this.chains.antecedentFrom([mention], isPlural), probability } : [],
    );
    if (!mayBeEmpty) return { nouns, nothing: 0 };
    const linked = confidence * sum(candidate?.antecedents ?? [], ({ probability }) => probability);
    const ofStatements = sum(distribution, ([mention, probability]) => (mention ? 0 : probability));
    return { nouns, nothing: Math.max(1 - linked, 0) + ofStatements };
  }

  private distributionOf({ antecedents }: MentionCandidate): Distribution {
    const distribution = new Map<Mention | undefined, number>();
    for (const { candidate, probability } of antecedents) {
      const { mention } = candidate;
      const further = this.isStatement(mention) ? [[undefined, 1] as const] : this.distributions.get(candidate);
      for (const [noun, share] of further ?? [[mention, 1] as const])
        increment(distribution, noun, probability * share);
    }
    const likely = [...distribution].filter(([, probability]) => probability >= LEAST_PROBABILITY);
    return new Map(likely.sort(([, a], [, b]) => b - a).slice(0, MOST_NOUNS));
  }

  private isStatement(mention: Mention): boolean {
    const { head } = mention;
    if (this.chains.isNoun(mention)) return this.chains.isClause(this.chains.antecedentFrom([mention], false));
    return englishReadings(this.sentences[head.sentence], head)[0]?.kind === 'demonstrative';
  }
}
