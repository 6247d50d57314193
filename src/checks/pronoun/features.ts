import type { LineFault } from '../../align/faulty-lines/faults.ts';
import { permits } from '../../languages/grammar/pronoun-grammar.ts';
import type { WordInSentence } from '../../languages/grammar/word-in-sentence.ts';
import { type Agreement, sameAgreement, weightOf } from '../../languages/morphology/inflection.ts';
import { type Features, featuresOf } from '../../learn/linear/model.ts';
import { fitOf } from '../../pronouns/chain/expectation.ts';
import { hasRival, nounsBefore } from '../../pronouns/chain/rivals.ts';
import type { TracedPronoun } from '../../pronouns/trace.ts';
import { sum } from '../../support/collections.ts';
import type { Evidence } from './evidence.ts';
import { expectedFit, type Hypotheses } from './hypotheses.ts';
import type { Guess } from './masked.ts';
import { fitWithOwnLinks } from './own-links.ts';
import { agreementsIn, type Situation } from './situation.ts';
import { useInSource, useInTarget } from './uses.ts';

/** A pronoun before its own. */
export interface Case extends TracedPronoun {
  hypotheses: Hypotheses;
  fault?: LineFault;
  situation?: Situation;
  /** The nearest pronouns of its chain. */
  neighbours: readonly Case[];
}

function tokenOf({ counterpart, verb }: Case): WordInSentence {
  return (counterpart?.token ?? verb) as WordInSentence;
}

const OF_AGREEMENT = [
  'antecedent',
  'antecedent, log',
  'masked',
  'nearby',
  'nearest',
  'other number',
  '* the chain',
  'use, *',
];
const OF_UNMARKED = ['bias', 'nothing', 'unnamed', '* in the chain', 'possessive', 'masked'];
const OF_ERROR = [
  'bias',
  'odds',
  'antecedent disagrees',
  'link',
  'word of another',
  'every noun disagrees',
  'expletive',
  'equated*',
  'chain',
  'no noun',
  'chain and no noun',
  'contested',
  'neutral',
  'demonstrative',
  'place',
  'nothing',
  'written',
  'translation agrees',
  'translation disagrees',
];

/** A name starts with the basis and the kind of case. */
export const FEATURES: readonly string[] = [
  ...OF_AGREEMENT.map((name) => `* agreement: ${name}`),
  ...OF_UNMARKED.map((name) => `* agreement: unmarked *, ${name}`),
  ...OF_ERROR.map((name) => `* error: ${name}`),
];

/** Keep the logarithms of probabilities finite, and no single source of evidence all-powerful. */
const FLOORS = { antecedent: 0.03, masked: 0.002, nearby: 0.05, odds: 0.002, counterpart: 0.05, nouns: 0.15 };
/** The share of its weight that a noun keeps for each other noun between it and the pronoun. */
const RECENCY = 0.85;

function named(prefix: string, values: Parameters<typeof featuresOf>[0]): Features {
  return featuresOf(values, prefix);
}

function guessed(guesses: readonly Guess[], agreement: Agreement): number {
  return sum(guesses, ({ readings, probability }) => (permits(readings, agreement) ? probability : 0));
}

/**
 * What speaks for each of `agreementsIn` the language as the right one here. None of it depends on the word that was
 * written, so any good translation can teach the weights.
 */
export function agreementFeatures(own: Case, evidence: Evidence): Features[] {
  const [token, { hypotheses }] = [tokenOf(own), own];
  const { target, trees, basis, grammar, morphology } = evidence;
  const { word, reading } = own.pronoun;
  const guesses = evidence.guesses?.get(word);
  const prefix = `${basis}${guesses ? ' masked' : ''} agreement: `;
  const nouns = nounsBefore(target, token.word, morphology);
  const use =
    trees && reading.number === 'singular'
      ? featuresOf(useInSource(trees.source, word), `${basis} agreement: use, `)
      : [];
  return agreementsIn(evidence).map((agreement) => {
    const { agrees } = expectedFit(own, hypotheses, [{ genders: [agreement.gender], number: agreement.number }]);
    const shares = nouns.map((noun) => weightOf(noun, (cell) => sameAgreement(cell, agreement)));
    const masked = guesses && Math.log(guessed(guesses, agreement) + FLOORS.masked);
    const ofChain = own.neighbours.filter(({ situation }) => situation);
    const meanOf = (value: (other: Case) => number): number => sum(ofChain, value) / Math.max(ofChain.length, 1);
    const asOption = [{ genders: [agreement.gender], number: agreement.number }];
    const general = named(prefix, {
      'antecedent of the chain': meanOf((other) => expectedFit(other, other.hypotheses, asOption).agrees),
      // A neuter for the next "it" too says little, since a system that errs once errs twice.
      'written in the chain': meanOf(({ situation, shown }) =>
        Number(situation === 'marked' && permits(shown, agreement)),
      ),
      'masked in the chain': meanOf(({ pronoun }) => guessed(evidence.guesses?.get(pronoun.word) ?? [], agreement)),
      antecedent: agrees,
      'antecedent, log': Math.log(agrees + FLOORS.antecedent),
      masked,
      nearby: Math.log(Math.max(0, ...shares.map((share, at) => share * RECENCY ** at)) + FLOORS.nearby),
      nearest: shares[0],
      'other number': agreement.number !== reading.number,
    });
    if (agreement.gender !== grammar.unmarked || agreement.number !== reading.number) return general;
    const unmarked = named(`${prefix}unmarked ${agreement.gender} ${agreement.number}, `, {
      bias: 1,
      nothing: hypotheses.nothing,
      unnamed: hypotheses.unnamed,
      'possessive in the chain': own.neighbours.some(({ pronoun }) => pronoun.reading.kind === 'possessive'),
      'nothing in the chain': ofChain.length > 0 ? meanOf((other) => other.hypotheses.nothing) : hypotheses.nothing,
      possessive: reading.kind === 'possessive',
      masked,
    });
    return [...general, ...unmarked, ...use];
  });
}

/** A neuter can stand for nearly anything, so a language that has one leaves more doubt about "it". */
export function kindOfCase({ situation }: Case, { basis, grammar }: Evidence): string {
  if (basis === 'given') return basis;
  return situation?.endsWith('marked') ? `${basis} ${situation} beside ${grammar.unmarked}` : `${basis} ${situation}`;
}

/** What speaks for an error, given the chance by `agreementFeatures` that the word has the wrong gender or number. */
export function errorFeatures(own: Case, evidence: Evidence, mismatch: number): Features {
  const token = tokenOf(own);
  const { counterpart, shown, linkStrength, situation, hypotheses } = own;
  const [fit, expected] = [fitOf(own, shown), expectedFit(own, hypotheses, shown)];
  const view = evidence.viewOf(own.pronoun.word);
  const { basis, target, morphology } = evidence;
  const ofChain = {
    bias: 1,
    'antecedent disagrees': expected.disagrees,
    chain: fit.disagrees >= 0.6 && !counterpart?.readings[0].neutral && !counterpart?.contested,
    contested: counterpart?.contested,
  };
  // Where the antecedent is known, the chain tells all.
  if (basis === 'given') return named('given error: ', ofChain);
  const inTranslation = fitWithOwnLinks(token, shown, evidence.ownLinks);
  const written = evidence.guesses?.get(own.pronoun.word)?.find(({ form }) => form === token.word.form);
  const lacksNoun = situation === 'marked' && !hasRival(target, token.word, shown, morphology);
  const values = {
    ...ofChain,
    odds: situation === 'sex' ? 0 : Math.log((mismatch + FLOORS.odds) / (1 - mismatch + FLOORS.odds)),
    link: linkStrength,
    'word of another': view.claimOn(token.word, (other) => other !== own.pronoun.word) * (1 - linkStrength),
    'every noun disagrees': expected.disagrees / (expected.disagrees + expected.agrees + FLOORS.nouns),
    ...(situation === 'unmarked' && evidence.trees && useInTarget(evidence.trees.target, token.word)),
    'no noun': lacksNoun,
    'chain and no noun': lacksNoun && ofChain.chain,
    neutral: counterpart?.readings[0].neutral,
    demonstrative: counterpart?.readings[0].kind === 'demonstrative',
    place: counterpart && Math.log(Math.min(counterpart.score, 1) + FLOORS.counterpart),
    nothing: hypotheses.nothing,
    written: written && Math.log(written.probability + FLOORS.masked),
    'translation agrees': inTranslation.agrees,
    'translation disagrees': inTranslation.disagrees,
  };
  // A kind of case with few examples leans on the weights that all kinds share.
  return [...named(`${basis} error: `, values), ...named(`${kindOfCase(own, evidence)} error: `, values)];
}
