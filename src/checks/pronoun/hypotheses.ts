import { type Features, permits } from '../../languages/grammar/pronoun-grammar.ts';
import type { Gender } from '../../languages/language.ts';
import { type Fit, fitOf, fitWithNoun, fitWithoutNoun } from '../../pronouns/chain/expectation.ts';
import type { Referent } from '../../pronouns/chain/referent.ts';
import type { Antecedent } from '../../pronouns/source/antecedents.ts';
import type { TracedPronoun } from '../../pronouns/trace.ts';
import { sum } from '../../support/collections.ts';

/** What a pronoun may stand for, with each noun's translation. The three parts sum to 1. */
export interface Hypotheses {
  /** The likeliest first. */
  nouns: readonly { antecedent: Antecedent; referent: Referent; probability: number }[];
  /** A statement, or nothing at all. */
  nothing: number;
  /** A noun that the text does not name. */
  unnamed: number;
}

/** How likely a reference's pronoun is where it disagrees with a noun, and where the noun's gender is unknown. */
const REFERENCE_LIKELIHOOD = { disagreeing: 0.05, unknown: 0.4 };

/** By Bayes' rule, a noun gains where a reference's pronoun agrees with the reference's word for it. */
export function hypothesesOf(
  traced: TracedPronoun,
  references: readonly TracedPronoun[],
  unmarked: Gender,
): Hypotheses {
  const { possible } = traced.pronoun;
  const telling = references.filter(({ shown }) => shown.length > 0);
  const likelihood = (fitIn: (reference: TracedPronoun) => Fit): number =>
    telling.map(fitIn).reduce((all, { agrees, disagrees }) => {
      const unknown = 1 - agrees - disagrees;
      return all * (agrees + REFERENCE_LIKELIHOOD.disagreeing * disagrees + REFERENCE_LIKELIHOOD.unknown * unknown);
    }, 1);
  const nouns = possible.nouns.map(({ antecedent, probability }, at) => ({
    antecedent,
    referent: traced.possibleReferents[at],
    probability:
      probability *
      likelihood(({ pronoun, possibleReferents, shown, counterpart }) =>
        counterpart?.readings[0].neutral ? UNKNOWN : fitWithNoun(pronoun, antecedent, possibleReferents[at], shown),
      ),
  }));
  const nothing = possible.nothing * likelihood(({ shown }) => fitWithNothing(shown, unmarked));
  const named = sum(possible.nouns, ({ probability }) => probability) + possible.nothing;
  const unnamed = Math.max(1 - named, 0) * likelihood(() => UNKNOWN);
  const total = sum(nouns, ({ probability }) => probability) + nothing + unnamed;
  return {
    nouns: nouns
      .map((noun) => ({ ...noun, probability: noun.probability / total }))
      .sort((a, b) => b.probability - a.probability),
    nothing: nothing / total,
    unnamed: unnamed / total,
  };
}

const UNKNOWN: Fit = { agrees: 0, disagrees: 0 };

export function fitWithNothing(readings: readonly Features[], unmarked: Gender): Fit {
  const agrees = Number(permits(readings, { gender: unmarked, number: 'singular' }));
  return { agrees, disagrees: 1 - agrees };
}

/** The fit of a word with each noun, summed by the nouns' probabilities. What is left is not about any noun. */
export function expectedFit(traced: TracedPronoun, { nouns, unnamed }: Hypotheses, readings: readonly Features[]): Fit {
  const { pronoun } = traced;
  // One certain noun is the nearest of a chain, whose earlier nouns count too.
  const isChain = nouns.length === 1 && nouns[0].antecedent === pronoun.antecedents[0];
  const parts = [
    ...nouns.map(({ antecedent, referent, probability }) => ({
      fit: isChain ? fitOf(traced, readings) : fitWithNoun(pronoun, antecedent, referent, readings),
      probability,
    })),
    { fit: fitWithoutNoun(pronoun, readings), probability: unnamed },
  ];
  return {
    agrees: sum(parts, ({ fit, probability }) => probability * fit.agrees),
    disagrees: sum(parts, ({ fit, probability }) => probability * fit.disagrees),
  };
}
