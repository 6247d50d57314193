import type { Node } from '../../document/model.ts';
import type { FeatureSink } from '../../learn/linear/numbered.ts';
import type { Evidence } from './evidence.ts';
import { FEATURES } from './features.ts';
import { CONTENT, type Kind, Kinds, kindSet, NEVER_ALONE } from './word-profile.ts';

const F = FEATURES.named(
  'share of links',
  'share of span linked',
  'head linked',
  'longer',
  'shorter',
  'length differs',
  'unpaired quote',
  'unpaired bracket',
  'only a pronoun',
  'no content',
  'content linked inside',
  'content linked outside',
  'function word linked outside',
  'content unlinked',
  'function word unlinked',
);

/** A span should have about as many of each of these as its source. */
const COUNTED = (
  [
    ['comma'],
    ['stop'],
    ['auxiliary'],
    ['coordinator'],
    ['subordinator', 'relative'],
    ['preposition', 'contraction', 'genitive'],
    ['word', 'capital', 'number'],
  ] satisfies Kind[][]
).map((kinds) => ({
  kinds: kindSet(...kinds),
  surplus: FEATURES.one(`more ${kinds[0]}`),
  lack: FEATURES.one(`fewer ${kinds[0]}`),
}));

/** The columns of the running totals. One for each of `COUNTED` follows them. */
const [LINKED, HEAD_LINKED, LENGTH, QUOTES, BRACKETS, FULL_WORDS, POSSIBLE_HEADS] = [0, 1, 2, 3, 4, 5, 6];
const [CONTENT_INSIDE, CONTENT_OUTSIDE, FUNCTION_OUTSIDE, CONTENT_FREE, FUNCTION_FREE, COUNTS] = [7, 8, 9, 10, 11, 12];
const COLUMNS = COUNTS + COUNTED.length;

/** The totals of the run that is being described. */
const RUN_TOTALS = new Float64Array(COLUMNS);

const PRONOUN = kindSet('pronoun', 'possessive');
const NOMINAL_TAGS = ['NOUN', 'PROPN', 'PRON', 'NUM', 'SYM', 'X', '_'];

/** Describes what lies within runs of target words, from sums that are made once. */
export class InteriorFeatures {
  /** A row for each word, with the sums up to it, after a row of zeros. */
  private readonly totals: Float64Array;
  private readonly inSource = COUNTED.map(() => 0);
  private readonly sourceLength: number = 0;
  private readonly allLinked: number = 0;

  /** The runs lie between `first` and `last`, in one sentence. */
  constructor(
    private readonly evidence: Evidence,
    private readonly first: Node,
    last: Node,
  ) {
    const { source, target } = evidence.pair;
    for (const word of evidence.words) {
      const { likeliest, length } = source.profile(word);
      this.sourceLength += length;
      for (let at = 0; at < COUNTED.length; at++) if (likeliest & COUNTED[at].kinds) this.inSource[at]++;
    }
    for (const strength of evidence.anchors.values()) this.allLinked += Math.min(1, strength);

    const { words } = target.sentenceOf(first);
    this.totals = new Float64Array((last.ord - first.ord + 2) * COLUMNS);
    for (let ord = first.ord; ord <= last.ord; ord++) this.addRow(words[ord - 1], (ord - first.ord + 1) * COLUMNS);
  }

  private addRow(word: Node, row: number): void {
    const { evidence, totals } = this;
    const { all, likeliest, length } = evidence.pair.target.profile(word);
    const inside = evidence.inside(word);
    const outside = evidence.outside(word);
    const isContent = (likeliest & CONTENT) !== 0;
    for (let column = row; column < row + COLUMNS; column++) totals[column] = totals[column - COLUMNS];
    totals[row + LINKED] += inside;
    if (inside > 0) totals[row + HEAD_LINKED] += evidence.link(evidence.mention.head, word);
    totals[row + LENGTH] += length;
    if (all & Kinds.quote) totals[row + QUOTES]++;
    if (all & Kinds.bracket) totals[row + BRACKETS]++;
    if (isContent || all & Kinds.short) totals[row + FULL_WORDS]++;
    if (canHead(evidence, word)) totals[row + POSSIBLE_HEADS]++;
    if (isContent) totals[row + CONTENT_INSIDE] += inside;
    totals[row + (isContent ? CONTENT_OUTSIDE : FUNCTION_OUTSIDE)] += outside;
    totals[row + (isContent ? CONTENT_FREE : FUNCTION_FREE)] += Math.max(0, 1 - inside - outside);
    for (let at = 0; at < COUNTED.length; at++) if (likeliest & COUNTED[at].kinds) totals[row + COUNTS + at]++;
  }

  /** Whether the run is more than particles, endings and articles. */
  canBeMention(first: Node, last: Node): boolean {
    return (
      this.totals[this.rowAfter(last) + POSSIBLE_HEADS] > this.totals[this.rowAfter(first) - COLUMNS + POSSIBLE_HEADS]
    );
  }

  add(first: Node, last: Node, sink: FeatureSink): void {
    const { totals } = this;
    const total = RUN_TOTALS;
    const { words, pair } = this.evidence;
    const before = this.rowAfter(first) - COLUMNS;
    const upTo = this.rowAfter(last);
    for (let column = 0; column < COLUMNS; column++) total[column] = totals[upTo + column] - totals[before + column];
    // A pronoun says nothing of the length of the phrase that spells it out.
    const lengthRatio = this.evidence.isPronoun ? 0 : Math.log((total[LENGTH] + 2) / (this.sourceLength + 2));
    // A stray word matters less in a long mention.
    const damping = 1 / Math.sqrt(words.length);
    sink.add(F['share of links'], total[LINKED] / Math.max(this.allLinked, 0.5));
    sink.add(F['share of span linked'], total[LINKED] / (last.ord - first.ord + 1));
    sink.add(F['head linked'], Math.sqrt(Math.min(1, Math.max(0, total[HEAD_LINKED]))));
    sink.add(lengthRatio > 0 ? F.longer : F.shorter, Math.abs(lengthRatio));
    sink.add(F['length differs'], lengthRatio * lengthRatio * Math.log(1 + words.length));
    sink.add(F['unpaired quote'], total[QUOTES] & 1);
    sink.add(F['unpaired bracket'], total[BRACKETS] & 1);
    sink.add(F['content linked inside'], total[CONTENT_INSIDE] * damping);
    sink.add(F['content linked outside'], total[CONTENT_OUTSIDE] * damping);
    sink.add(F['function word linked outside'], total[FUNCTION_OUTSIDE] * damping);
    sink.add(F['content unlinked'], total[CONTENT_FREE] * damping);
    sink.add(F['function word unlinked'], total[FUNCTION_FREE] * damping);
    for (let at = 0; at < COUNTED.length && pair.target.knowsPronouns(first); at++) {
      const difference = total[COUNTS + at] - this.inSource[at];
      if (difference !== 0)
        sink.add(difference > 0 ? COUNTED[at].surplus : COUNTED[at].lack, Math.abs(difference) * damping);
    }
    if (total[FULL_WORDS] === 0)
      sink.add(first === last && pair.target.is(first, PRONOUN) ? F['only a pronoun'] : F['no content']);
  }

  private rowAfter(word: Node): number {
    return (word.ord - this.first.ord + 1) * COLUMNS;
  }
}

/** Whether a word is enough to stand for the mention. Where tags tell, a noun phrase needs a noun or the like. */
function canHead({ pair: { source, target }, mention }: Evidence, word: Node): boolean {
  const { all, likeliest } = target.profile(word);
  if (likeliest & NEVER_ALONE) return false;
  if (likeliest & (CONTENT | Kinds.short)) {
    if (target.isVerbStem(word)) return mention.head.upos === 'VERB';
    const needsNominal = target.sentenceOf(word).syntax === 'predicted' && NOMINAL_TAGS.includes(mention.head.upos);
    // A possessor or a country may become an adjective.
    return !needsNominal || NOMINAL_TAGS.includes(word.upos) || word.upos === 'ADJ';
  }
  return (all & (PRONOUN | Kinds.relative)) !== 0 || source.is(mention.head, likeliest);
}
