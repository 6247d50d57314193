import { lengthOf, USUAL_LENGTH_RATIO } from '../../align/faulty-lines/features.ts';
import { isCopied } from '../../align/faulty-lines/find.ts';
import { type Bead, wordsIn } from '../../document/alignment.ts';
import type { Node, Sentence } from '../../document/model.ts';
import { type Features, featuresOf } from '../../learn/linear/model.ts';
import { groupBy, maxBy, sum } from '../../support/collections.ts';
import type { Examination } from '../examine.ts';

/** A sentence of the source that shares its line with others, and what speaks for its being lost. */
export interface InnerSentence {
  sentence: Sentence;
  /** The last word of the translation of what precedes it. */
  after?: Node;
  /** The sentence of the translation that is a copy of it. */
  copy?: Sentence;
  features: Features;
}

export const FEATURES: readonly string[] = [
  'bias',
  'size',
  'linked',
  'linked, log',
  'linked by size',
  'others linked',
  'own sentence',
  'fewer sentences',
  'length',
];

/** The variance of a translation's length for each character of its source (Gale and Church 1993). */
const LENGTH_VARIANCE = 6.8;
const MOST_LENGTH_EVIDENCE = 3;
/** The usual ratio of lengths counts as much as so many characters of the document. */
const PRIOR_CHARACTERS = 500;
/** A shorter sentence may be a title or a saying that is rightly kept. */
const LEAST_COPIED = 5;

const isWord = ({ form }: Node): boolean => /[\p{L}\p{N}]/u.test(form);
const formsOf = (words: readonly Node[]): string[] => words.map(({ form }) => form);

/** For each bead, its sentences of the source, where it has several. */
export function innerSentences(examination: Examination): Map<Bead, InnerSentence[]> {
  const { source, target, beads } = examination;
  const lengths = beads.map((bead) => ({
    source: lengthOf(formsOf(wordsIn(source, bead.source))),
    target: lengthOf(formsOf(wordsIn(target, bead.target))),
  }));
  const sound = lengths.filter((_, at) => !examination.faults.has(beads[at]));
  const ratio =
    (sum(sound, (each) => each.target) + USUAL_LENGTH_RATIO * PRIOR_CHARACTERS) /
    (sum(sound, (each) => each.source) + PRIOR_CHARACTERS);
  return new Map(
    beads.map((bead, at) => [bead, sentencesIn(bead, examination, lengths[at].source, lengths[at].target / ratio)]),
  );
}

function sentencesIn(bead: Bead, { source, target }: Examination, expected: number, found: number): InnerSentence[] {
  const sentences = source.sentences
    .slice(bead.source.start, bead.source.end)
    .filter(({ words }) => words.some(isWord));
  if (sentences.length < 2) return [];
  const links = bead.links.filter((link) => isWord(link.source) && isWord(link.target));
  const [bySource, byTarget] = [
    groupBy(links, (link) => link.source.sentence),
    groupBy(links, (link) => link.target.sentence),
  ];
  const linkedWords = ({ words }: Sentence): number =>
    sum(groupBy(bySource.get(words[0].sentence) ?? [], (link) => link.source).values(), (same) =>
      Math.max(...same.map(({ probability }) => probability)),
    );
  const sizeOf = ({ words }: Sentence): number => words.filter(isWord).length;
  const [allLinked, allWords] = [sum(sentences, linkedWords), sum(sentences, sizeOf)];
  let after: Node | undefined;
  return sentences.map((sentence) => {
    const own = groupBy(bySource.get(sentence.words[0].sentence) ?? [], (link) => link.target.sentence);
    const shareOf = (index: number): number => (own.get(index)?.length ?? 0) / (byTarget.get(index)?.length ?? 1);
    const likeliest = maxBy(own.keys(), shareOf);
    const [size, length] = [sizeOf(sentence), lengthOf(formsOf(sentence.words))];
    const linked = linkedWords(sentence) / size;
    const shortfall = ((expected - found) ** 2 - (expected - length - found) ** 2) / (2 * LENGTH_VARIANCE * expected);
    const features = featuresOf({
      bias: 1,
      size: Math.log(size),
      linked,
      'linked, log': Math.log(linked + 0.05),
      'linked by size': linked * Math.log(size),
      'others linked': (allLinked - linkedWords(sentence)) / (allWords - size),
      'own sentence': likeliest === undefined ? 0 : shareOf(likeliest),
      'fewer sentences': bead.target.end - bead.target.start < bead.source.end - bead.source.start,
      length: Math.max(-MOST_LENGTH_EVIDENCE, Math.min(shortfall, MOST_LENGTH_EVIDENCE)),
    });
    const translation = likeliest === undefined ? undefined : target.sentences[likeliest];
    const isCopy =
      translation &&
      size >= LEAST_COPIED &&
      isCopied(formsOf(sentence.words), formsOf(translation.words)) &&
      isCopied(formsOf(translation.words), formsOf(sentence.words));
    const inner = { sentence, after, copy: isCopy ? translation : undefined, features };
    if (translation && linked > 0.5) after = translation.words.at(-1);
    return inner;
  });
}
