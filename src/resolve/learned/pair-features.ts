import { amount, combined, type Feature, featureByte, steps } from '../../learn/neural/features.ts';
import { AGREEING, type Profile } from './profile.ts';

export interface Pair {
  anaphor: Profile;
  antecedent: Profile;
  /** How many of the anaphor's nearer candidates have this antecedent's stem. */
  nearerAlike: number;
  /** How many of them are subjects, and how many do not clash with the anaphor in gender, number or person. */
  nearerSubjects: number;
  nearerAgreeing: number;
}

const NUMBER = AGREEING.indexOf('Number');

function shared(own: readonly string[], other: readonly string[]): number {
  let count = 0;
  for (const stem of own) if (other.includes(stem)) count++;
  return count;
}

const holds = (outer: Profile, inner: Profile): boolean => outer.first <= inner.first && inner.last <= outer.last;

const knowsSpeakers = ({ anaphor, antecedent }: Pair): boolean => !!anaphor.speaker && !!antecedent.speaker;

/** The chance that both have the feature, with the same value or with different ones. */
function agreement(
  { anaphor, antecedent }: Pick<Pair, 'anaphor' | 'antecedent'>,
  feature: number,
  isSame: boolean,
): number {
  const own = anaphor.agreement[feature];
  const other = antecedent.agreement[feature];
  let same = 0;
  for (let value = 0; value < own.shares.length; value++) same += own.shares[value] * other.shares[value];
  return isSame ? same : own.total * other.total - same;
}

export function agrees(anaphor: Profile, antecedent: Profile): boolean {
  if (anaphor.takesPart !== antecedent.takesPart) return false;
  const pair = { anaphor, antecedent };
  return agreement(pair, 0, false) + agreement(pair, 1, false) + agreement(pair, 2, false) < 0.5;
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
  {
    names: ['same', 'other'].flatMap((way) => AGREEING.map((name) => `${way} ${name}`)),
    write(pair, row, at) {
      if (!hasPronoun(pair)) return;
      for (let feature = 0; feature < AGREEING.length; feature++) {
        row[at + feature] = featureByte(agreement(pair, feature, true));
        row[at + AGREEING.length + feature] = featureByte(2 * agreement(pair, feature, false));
      }
    },
  },
  amount('nouns of other Number', (pair) => !hasPronoun(pair) && agreement(pair, NUMBER, false)),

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

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

const ofNouns = (name: string, holds: (own: Profile, other: Profile) => boolean | number): Feature<Pair> =>
  amount(name, (pair) => !hasPronoun(pair) && holds(pair.anaphor, pair.antecedent));

/** Since version 2 of the format. */
export const FURTHER_PAIR_FEATURES: Feature<Pair> = combined<Pair>(
  steps('nearer subjects', [1, 2, 3, 5], ({ nearerSubjects }) => nearerSubjects),
  steps('nearer agreeing', [1, 2, 3, 5, 9], ({ nearerAgreeing }) => nearerAgreeing),
  amount('same role', ({ anaphor, antecedent }) => anaphor.role === antecedent.role),
  amount('same verb', ({ anaphor, antecedent }) => anaphor.verb !== '' && anaphor.verb === antecedent.verb),
  amount(
    'same speech role',
    ({ anaphor, antecedent }) => anaphor.speechRole !== '' && anaphor.speechRole === antecedent.speechRole,
  ),
  ofNouns('same opening', (own, other) => own.opening === other.opening),
  ofNouns('same ending', (own, other) => own.ending === other.ending),
  ofNouns(
    'same name under another',
    (own, other) =>
      own.names.length > 1 && other.names.length > 1 && own.ending === other.ending && own.opening !== other.opening,
  ),
  ofNouns('text in antecedent', (own, other) => other.text.includes(own.text)),
  ofNouns('text in anaphor', (own, other) => own.text.includes(other.text)),
  ofNouns(
    'shared start of heads',
    ({ form: own }, { form: other }) => (2 * sharedStart(own, other)) / (own.length + other.length),
  ),
);
