import { amount, amounts, combined, type Feature, steps } from '../../learn/neural/features.ts';
import { AGREEING, type Profile } from './profile.ts';

export interface Pair {
  anaphor: Profile;
  antecedent: Profile;
  /** How many of the anaphor's nearer candidates have this antecedent's stem. */
  nearerAlike: number;
}

const shared = (own: readonly string[], other: readonly string[]): number =>
  own.reduce((count, stem) => count + Number(other.includes(stem)), 0);

const holds = (outer: Profile, inner: Profile): boolean => outer.first <= inner.first && inner.last <= outer.last;

const knowsSpeakers = ({ anaphor, antecedent }: Pair): boolean => !!anaphor.speaker && !!antecedent.speaker;

/** The chance that both have the feature, with the same value or with different ones. */
function agreement({ anaphor, antecedent }: Pair, feature: number, isSame: boolean): number {
  const [own, other] = [anaphor.agreement[feature], antecedent.agreement[feature]];
  let [same, ownTotal, otherTotal] = [0, 0, 0];
  for (let value = 0; value < own.length; value++) {
    same += own[value] * other[value];
    ownTotal += own[value];
    otherTotal += other[value];
  }
  return isSame ? same : ownTotal * otherTotal - same;
}

const hasPronoun = ({ anaphor, antecedent }: Pair): boolean => anaphor.isPronoun || antecedent.isPronoun;

export const PAIR_FEATURES: Feature<Pair> = combined<Pair>(
  steps('mentions apart', [2, 3, 4, 6, 9, 14, 22, 40, 100], (pair) => pair.anaphor.index - pair.antecedent.index),
  steps('sentences apart', [1, 2, 3, 5, 9, 20], ({ anaphor, antecedent }) => anaphor.sentence - antecedent.sentence),
  steps('words between', [1, 2, 3], ({ anaphor, antecedent }) => anaphor.first - antecedent.last - 1),
  amount('log words apart', ({ anaphor, antecedent }) => Math.log(1 + Math.abs(anaphor.head - antecedent.head)) / 3),
  amount('same passage', ({ anaphor, antecedent }) => anaphor.passage === antecedent.passage),
  steps('nearer alike', [1, 2], ({ nearerAlike }) => nearerAlike),

  amount('same pronoun', (pair) => hasPronoun(pair) && pair.anaphor.form === pair.antecedent.form),
  amount('same head', (pair) => !hasPronoun(pair) && pair.anaphor.form === pair.antecedent.form),
  amount('same stem', (pair) => !hasPronoun(pair) && pair.anaphor.stem === pair.antecedent.stem),
  amount('same text', (pair) => !hasPronoun(pair) && pair.anaphor.text === pair.antecedent.text),
  amount('head in antecedent', ({ anaphor, antecedent }) => antecedent.content.includes(anaphor.stem)),
  amount('head in anaphor', ({ anaphor, antecedent }) => anaphor.content.includes(antecedent.stem)),
  steps('shared words', [1, 2, 3], ({ anaphor, antecedent }) => shared(anaphor.content, antecedent.content)),
  steps(
    'new words',
    [1, 2],
    ({ anaphor: { content }, antecedent }) => content.length - shared(content, antecedent.content),
  ),
  steps(
    'lost words',
    [1, 2],
    ({ anaphor, antecedent: { content } }) => content.length - shared(content, anaphor.content),
  ),
  steps('shared names', [1, 2], ({ anaphor, antecedent }) => shared(anaphor.names, antecedent.names)),
  amount(
    'other names',
    ({ anaphor: { names: own }, antecedent: { names } }) => shared(own, names) < Math.min(own.length, names.length),
  ),
  amount(
    'other numbers',
    ({ anaphor, antecedent }) => !!anaphor.numbers && !!antecedent.numbers && anaphor.numbers !== antecedent.numbers,
  ),
  amount(
    'acronym',
    (pair) => !hasPronoun(pair) && pair.anaphor.form.length > 1 && pair.anaphor.form === pair.antecedent.initials,
  ),

  // Two nouns for one thing often differ in gender; a pronoun and its noun do not.
  amounts(
    AGREEING.map((name) => `same ${name}`),
    (pair, feature) => hasPronoun(pair) && agreement(pair, feature, true),
  ),
  amounts(
    AGREEING.map((name) => `other ${name}`),
    (pair, feature) => hasPronoun(pair) && 2 * agreement(pair, feature, false),
  ),
  amount('nouns of other Number', (pair) => !hasPronoun(pair) && agreement(pair, AGREEING.indexOf('Number'), false)),

  amount('inside antecedent', ({ anaphor, antecedent }) => holds(antecedent, anaphor)),
  amount('around antecedent', ({ anaphor, antecedent }) => holds(anaphor, antecedent)),
  amount('same governor', ({ anaphor, antecedent }) => anaphor.governor === antecedent.governor),
  amount('governed by antecedent', ({ anaphor, antecedent }) => anaphor.governor === antecedent.head),
  amount('governs antecedent', ({ anaphor, antecedent }) => anaphor.head === antecedent.governor),
  amount('clause of antecedent', ({ anaphor, antecedent }) => anaphor.governorsGovernor === antecedent.head),
  amount('below antecedent', ({ anaphor, antecedent }) => anaphor.governorsGovernor === antecedent.governor),
  amount('above antecedent', ({ anaphor, antecedent }) => anaphor.governor === antecedent.governorsGovernor),

  amount(
    'same quotation',
    ({ anaphor, antecedent }) => anaphor.quotation > 0 && anaphor.quotation === antecedent.quotation,
  ),
  amount(
    'next quotation',
    ({ anaphor, antecedent }) => antecedent.quotation > 0 && anaphor.quotation === antecedent.quotation + 1,
  ),
  amount('one quoted', ({ anaphor, antecedent }) => anaphor.quotation > 0 !== antecedent.quotation > 0),
  amount('same speaker', (pair) => knowsSpeakers(pair) && pair.anaphor.speaker === pair.antecedent.speaker),
  amount('other speaker', (pair) => knowsSpeakers(pair) && pair.anaphor.speaker !== pair.antecedent.speaker),
);
