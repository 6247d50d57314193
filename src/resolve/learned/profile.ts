import { attribute } from '../../document/node.ts';
import type { Layout } from '../../encoder/layout.ts';
import { amount, category, combined, type Feature, featureRows, steps } from '../../learn/neural/features.ts';
import { argmax } from '../../learn/neural/scores.ts';
import type { ParsedWord } from '../../parse/parser.ts';
import { COLUMNS, RELATIONS, UPOS } from '../../parse/tag-set.ts';
import { sum } from '../../support/collections.ts';
import { finiteVerbOf } from './clauses.ts';
import { parsedOf, WORD_FEATURES } from './mention-features.ts';
import type { FoundMention, Span } from './mention-finder.ts';

export const AGREEING = ['Gender', 'Number', 'Person', 'Animacy'] as const;

interface Shares {
  shares: readonly number[];
  total: number;
}

/** What linking needs to know of a mention. It is small, and outlives the sentence's vectors. */
export interface Profile {
  /** Its place among the document's mentions. */
  index: number;
  sentence: number;
  passage: number;
  /** Places among the document's words. */
  head: number;
  first: number;
  last: number;
  governor: number;
  governorsGovernor: number;
  speaker: string | undefined;
  quotation: number;
  isPronoun: boolean;
  isZero: boolean;
  /** In lower case. */
  form: string;
  text: string;
  /** Stems: of the head, of the content words near it, and of the names among those. */
  stem: string;
  content: readonly string[];
  names: readonly string[];
  numbers: string;
  initials: string;
  /** For each of `AGREEING`, the probability of each value in what the mention refers to. */
  agreement: readonly Shares[];
  /** It is of the first or the second person. */
  takesPart: boolean;
  /** Its relation, without the subtype, and the stem of its governor if that is a verb. */
  role: string;
  verb: string;
  /** The person and number of a speaker or addressee; else empty. */
  speechRole: string;
  /** Its first and last word. */
  opening: string;
  ending: string;
  /** From each encoder: the head's codes, and the mean of the span at the last layer. */
  codes: readonly Int8Array[];
  means: readonly Int8Array[];
  features: Int8Array;
  traits: Int8Array;
}

const CONTENT = new Set(['NOUN', 'PROPN', 'ADJ', 'NUM', 'VERB', 'X']);
/** How far from its head a word still describes a mention, rather than some other one inside it. */
const CORE_REACH = 5;
const STEM_LETTERS = 5;

const headOf = ({ reading, word, first, last, zero }: FoundMention): number => {
  const head = zero ? word : reading.tree.headFor(word);
  return head >= first && head <= last ? head : word;
};
const determinerOf = (mention: FoundMention): ParsedWord | undefined =>
  mention.reading.words
    .slice(mention.first, mention.last + 1)
    .find(({ parent, deprel }) => parent - 1 === headOf(mention) && /^(det|nmod:poss|nummod)$/.test(deprel));
const DETERMINERS = ['Poss=Yes', 'PronType=Dem', 'Definite=Def', 'Definite=Ind', 'PronType='];

export const MENTION_FEATURES: Feature<FoundMention> = combined<FoundMention>(
  {
    names: WORD_FEATURES.names.map((name) => `head ${name}`),
    write: (mention, row, at) =>
      WORD_FEATURES.write({ reading: mention.reading, word: headOf(mention), zero: mention.zero }, row, at),
  },
  steps('length', [2, 3, 4, 6, 10, 16], ({ first, last }) => last - first + 1),
  steps('sentence', [1, 2, 4, 8], ({ reading }) => reading.index),
  amount('coordination', (mention) => headOf(mention) !== mention.word),
  amount(
    'capitalized',
    (mention) => !mention.zero && /^\p{Lu}/u.test(mention.reading.sentence.words[headOf(mention)].form),
  ),
  category('first word', UPOS, ({ reading, first, zero }) => (zero ?? reading.words[first]).upos),
  category('determiner', [...DETERMINERS, 'other'], (mention) => {
    const determiner = determinerOf(mention);
    return determiner && (DETERMINERS.find((feature) => determiner.feats.includes(feature)) ?? 'other');
  }),
);

const governorOf = (mention: FoundMention): number =>
  mention.zero ? mention.word : mention.reading.tree.governors[headOf(mention)];

/** Since version 2 of the format. `repeats` counts the earlier mentions with its head. */
export const TRAITS: Feature<FoundMention & { repeats: number }> = combined<FoundMention & { repeats: number }>(
  amount('zero', ({ zero }) => zero !== undefined),
  steps('repeats', [1, 2, 4, 8], ({ repeats }) => repeats),
  category("governor's relation", RELATIONS, (mention) => mention.reading.words[governorOf(mention)]?.deprel),
  category('governor', UPOS, (mention) => mention.reading.words[governorOf(mention)]?.upos),
  amount('before its governor', (mention) => mention.word < governorOf(mention)),
);

/** Describes a document's mentions, in order. */
export class Profiler {
  private count = 0;
  private readonly heads = new Map<string, number>();

  constructor(private readonly layouts: readonly Layout[]) {}

  next(mention: FoundMention): Profile {
    const { reading, zero } = mention;
    const { offset, tree, words, sentence } = reading;
    const head = headOf(mention);
    const parsed = parsedOf({ reading, word: head, zero });
    const wording = zero ? zeroWording(zero) : wordingOf(mention, head);
    const governor = governorOf(mention);
    const placeOf = (word = -1): number => (word < 0 ? Number.NaN : offset + word);
    const ownPlace = (word: number): number => offset + (zero ? mention.place : word);
    const agreement = AGREEING.map((_, feature) => agreementOf(parsed, feature, head !== mention.word));
    const isPronoun = parsed.upos === 'PRON' || parsed.upos === 'DET';
    const repeats = isPronoun ? 0 : (this.heads.get(wording.stem) ?? 0);
    if (!isPronoun) this.heads.set(wording.stem, repeats + 1);
    // A zero's person and number show in its finite verb.
    const marked = zero ? (finiteVerbOf(reading, head) ?? head) : head;
    const span = zero ? { first: head, last: head } : mention;
    return {
      index: this.count++,
      sentence: reading.index,
      passage: reading.passage,
      head: ownPlace(head),
      first: ownPlace(mention.first),
      last: ownPlace(mention.last),
      governor: placeOf(governor),
      governorsGovernor: placeOf(tree.governors[governor]),
      speaker: reading.speaker,
      quotation: reading.quotations[head],
      isPronoun,
      isZero: zero !== undefined,
      ...wording,
      agreement: agreement.map((shares) => ({ shares, total: sum(shares, Number) })),
      takesPart: agreement[2][0] + agreement[2][1] > 0.5,
      role: parsed.deprel.split(':')[0],
      verb: words[governor]?.upos === 'VERB' ? stemOf(sentence.words[governor].form.toLowerCase()) : '',
      speechRole: isPronoun ? speechRoleOf(agreement) : '',
      codes: this.layouts.map(({ width }, at) => reading.codes[at].slice(marked * width, (marked + 1) * width)),
      means: this.layouts.map((layout, at) => meanOf(reading.codes[at], span, layout)),
      features: featureRows(MENTION_FEATURES, [mention]),
      traits: featureRows(TRAITS, [{ ...mention, repeats }]),
    };
  }
}

type Wording = Pick<
  Profile,
  'form' | 'text' | 'stem' | 'content' | 'names' | 'numbers' | 'initials' | 'opening' | 'ending'
>;

function wordingOf({ reading: { sentence, words }, first, last }: FoundMention, head: number): Wording {
  const forms = sentence.words.slice(first, last + 1).map(({ form }) => form.toLowerCase());
  const core = (accepts: (word: ParsedWord) => boolean): string[] =>
    forms.filter((_, at) => Math.abs(first + at - head) <= CORE_REACH && accepts(words[first + at]));
  const content = core(({ upos }) => CONTENT.has(upos));
  return {
    form: forms[head - first],
    text: forms.join(' '),
    stem: stemOf(forms[head - first]),
    content: content.map(stemOf),
    names: core(({ upos }) => upos === 'PROPN').map(stemOf),
    numbers: core(({ upos }) => upos === 'NUM').join(' '),
    initials: content.map(([letter]) => letter).join(''),
    opening: forms[0],
    ending: forms[forms.length - 1],
  };
}

/** Zeros of one person and number count as one pronoun. */
function zeroWording({ feats }: ParsedWord): Wording {
  const form = `∅${attribute(feats, 'Person')}${attribute(feats, 'Number')}`;
  return {
    form,
    text: form,
    stem: form,
    content: [],
    names: [],
    numbers: '',
    initials: '',
    opening: form,
    ending: form,
  };
}

function speechRoleOf([, number, person]: readonly number[][]): string {
  const likeliest = argmax(person);
  return likeliest < 2 && person[likeliest] > 0.5 ? `${likeliest + 1} ${argmax(number)}` : '';
}

/** Short words lose their last letter, so that "Анна" meets "Анну" too. */
function stemOf(form: string): string {
  return form.slice(0, Math.min(STEM_LETTERS, Math.max(3, form.length - 1)));
}

/** The parser's column for each of `AGREEING` and for its `[psor]`, with the place of each value there. */
const AGREEMENT_COLUMNS = AGREEING.map((name) => {
  const values = COLUMNS.find((column) => column.name === name)?.values.slice(1) ?? [];
  const [own, owner] = [name, `${name}[psor]`].map((wanted) => {
    const column = COLUMNS.findIndex((column) => column.name === wanted);
    return { column, places: values.map((value) => COLUMNS[column]?.values.indexOf(value) ?? -1) };
  });
  return { values, own, owner: name === 'Person' ? own : owner };
});

function agreementOf({ upos, feats, tags }: ParsedWord, feature: number, isCoordination: boolean): number[] {
  const { values, own, owner } = AGREEMENT_COLUMNS[feature];
  if (isCoordination) return values.map((value) => Number(value === 'Plur'));
  // French "sa" and German "seine" agree with what is owned.
  const { column, places } = upos === 'DET' && feats.includes('Poss=Yes') ? owner : own;
  return places.map((place) => (place < 0 ? 0 : tags[column][place]));
}

function meanOf(codes: Int8Array, { first, last }: Span, { width, stateWidth, layerWidth }: Layout): Int8Array {
  const start = stateWidth - layerWidth;
  const mean = codes.slice(first * width + start, first * width + stateWidth);
  if (first === last) return mean;
  const totals = new Int32Array(mean);
  for (let word = first + 1; word <= last; word++) {
    for (let k = 0, at = word * width + start; k < layerWidth; k++) totals[k] += codes[at + k];
  }
  for (let k = 0; k < layerWidth; k++) mean[k] = Math.floor(totals[k] / (last - first + 1) + 0.5);
  return mean;
}
