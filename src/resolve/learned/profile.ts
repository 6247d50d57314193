import type { Layout } from '../../encoder/layout.ts';
import { amount, category, combined, type Feature, featureRows, steps } from '../../learn/neural/features.ts';
import type { ParsedWord } from '../../parse/parser.ts';
import { COLUMNS, UPOS } from '../../parse/tag-set.ts';
import { WORD_FEATURES } from './mention-features.ts';
import type { FoundMention } from './mention-finder.ts';

export const AGREEING = ['Gender', 'Number', 'Person', 'Animacy'] as const;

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
  agreement: readonly Float32Array[];
  /** The head's codes. */
  codes: Int8Array;
  /** The head's states, and the mean of the span at the last layer. */
  vector: Int8Array;
  features: Int8Array;
}

const CONTENT = new Set(['NOUN', 'PROPN', 'ADJ', 'NUM', 'VERB', 'X']);
/** How far from its head a word still describes a mention, rather than some other one inside it. */
const CORE_REACH = 5;
const STEM_LETTERS = 5;

const headOf = ({ reading, word, first, last }: FoundMention): number => {
  const head = reading.tree.headFor(word);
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
    write: (mention, row, at) => WORD_FEATURES.write({ reading: mention.reading, word: headOf(mention) }, row, at),
  },
  steps('length', [2, 3, 4, 6, 10, 16], ({ first, last }) => last - first + 1),
  steps('sentence', [1, 2, 4, 8], ({ reading }) => reading.index),
  amount('coordination', (mention) => headOf(mention) !== mention.word),
  amount('capitalized', (mention) => /^\p{Lu}/u.test(mention.reading.sentence.words[headOf(mention)].form)),
  category('first word', UPOS, ({ reading, first }) => reading.words[first].upos),
  category('determiner', [...DETERMINERS, 'other'], (mention) => {
    const determiner = determinerOf(mention);
    return determiner && (DETERMINERS.find((feature) => determiner.feats.includes(feature)) ?? 'other');
  }),
);

export function profileOf(mention: FoundMention, index: number, layout: Layout): Profile {
  const { reading, first, last } = mention;
  const { offset, tree, words } = reading;
  const head = headOf(mention);
  const forms = reading.sentence.words.slice(first, last + 1).map(({ form }) => form.toLowerCase());
  const core = (accepts: (word: ParsedWord) => boolean): string[] =>
    forms.filter((_, at) => Math.abs(first + at - head) <= CORE_REACH && accepts(words[first + at]));
  const names = core(({ upos }) => upos === 'PROPN');
  const governor = tree.governors[head];
  const placeOf = (word = -1): number => (word < 0 ? Number.NaN : offset + word);
  return {
    index,
    sentence: reading.index,
    passage: reading.passage,
    head: offset + head,
    first: offset + first,
    last: offset + last,
    governor: placeOf(governor),
    governorsGovernor: placeOf(tree.governors[governor]),
    speaker: reading.speaker,
    quotation: reading.quotations[head],
    isPronoun: words[head].upos === 'PRON' || words[head].upos === 'DET',
    form: forms[head - first],
    text: forms.join(' '),
    stem: stemOf(forms[head - first]),
    content: core(({ upos }) => CONTENT.has(upos)).map(stemOf),
    names: names.map(stemOf),
    numbers: core(({ upos }) => upos === 'NUM').join(' '),
    initials: core(({ upos }) => CONTENT.has(upos))
      .map(([letter]) => letter)
      .join(''),
    agreement: AGREEING.map((name) => agreementOf(words[head], name, head !== mention.word)),
    codes: reading.codes.slice(head * layout.width, (head + 1) * layout.width),
    vector: vectorOf(mention, head, layout),
    features: featureRows(MENTION_FEATURES, [mention]),
  };
}

/** Short words lose their last letter, so that "Анна" meets "Анну" too. */
function stemOf(form: string): string {
  return form.slice(0, Math.min(STEM_LETTERS, Math.max(3, form.length - 1)));
}

function agreementOf({ upos, feats, tags }: ParsedWord, name: string, isCoordination: boolean): Float32Array {
  const values = COLUMNS.find((column) => column.name === name)?.values.slice(1) ?? [];
  if (isCoordination) return Float32Array.from(values, (value) => Number(value === 'Plur'));
  // French "sa" and German "seine" agree with what is owned.
  const ofOwner = upos === 'DET' && feats.includes('Poss=Yes') && name !== 'Person';
  const column = COLUMNS.findIndex((column) => column.name === (ofOwner ? `${name}[psor]` : name));
  return Float32Array.from(values, (value) => tags[column]?.[COLUMNS[column].values.indexOf(value)] ?? 0);
}

export function vectorWidth({ stateWidth, layerWidth }: Layout): number {
  return stateWidth + layerWidth;
}

function vectorOf({ reading: { codes }, first, last }: FoundMention, head: number, layout: Layout): Int8Array {
  const { width, stateWidth, layerWidth } = layout;
  const vector = new Int8Array(vectorWidth(layout));
  vector.set(codes.subarray(head * width, head * width + stateWidth));
  for (let k = 0; k < layerWidth; k++) {
    let total = 0;
    for (let word = first; word <= last; word++) total += codes[word * width + stateWidth - layerWidth + k];
    vector[stateWidth + k] = Math.round(total / (last - first + 1));
  }
  return vector;
}
