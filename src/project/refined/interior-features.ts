import type { Node } from '../../document/model.ts';
import { isPunctuation } from '../../languages/word-kind.ts';
import { sum } from '../../support/collections.ts';
import type { Evidence } from './evidence.ts';
import type { Features } from './ranker.ts';
import type { Kind, Side } from './side.ts';

/** A span should have about as many of each of these as its source. */
const COUNTED: readonly (readonly Kind[])[] = [
  ['comma'],
  ['stop'],
  ['auxiliary'],
  ['coordinator'],
  ['subordinator', 'relative'],
  ['preposition', 'contraction', 'genitive'],
  ['word', 'capital', 'number'],
];

type Total = (span: readonly Node[]) => number;

/** Describes what lies within runs of one target sentence, from sums that are made once. */
export class InteriorFeatures {
  private readonly totals: [name: string, total: Total][];
  private readonly counts: { surplus: string; lack: string; total: Total; inSource: number }[];
  private readonly linked: Total;
  private readonly letters: Total;
  private readonly quotes: Total;
  private readonly brackets: Total;
  private readonly content: Total;
  private readonly head: Total;
  private readonly allLinked: number;
  private readonly sourceLetters: number;

  constructor(
    private readonly evidence: Evidence,
    words: readonly Node[],
  ) {
    const { source, target } = evidence.context;
    const over = (value: (word: Node) => number | boolean): Total => runningTotal(words, value);
    const unclaimed = (word: Node): number => Math.max(0, 1 - evidence.inside(word) - evidence.outside(word));
    this.totals = [
      ['content linked inside', over((word) => target.isContent(word) && evidence.inside(word))],
      ['content linked outside', over((word) => target.isContent(word) && evidence.outside(word))],
      ['function word linked outside', over((word) => !target.isContent(word) && evidence.outside(word))],
      ['content unlinked', over((word) => target.isContent(word) && unclaimed(word))],
      ['function word unlinked', over((word) => !target.isContent(word) && unclaimed(word))],
    ];
    this.counts = COUNTED.map((kinds) => ({
      surplus: `more ${kinds[0]}`,
      lack: `fewer ${kinds[0]}`,
      total: over((word) => isPlainly(target, word, kinds)),
      inSource: evidence.words.filter((word) => isPlainly(source, word, kinds)).length,
    }));
    this.linked = over((word) => evidence.inside(word));
    this.letters = over((word) => word.form.length);
    this.quotes = over((word) => target.is(word, 'quote'));
    this.brackets = over((word) => target.is(word, 'bracket'));
    this.content = over((word) => !isPunctuation(word) && target.is(word, 'word', 'capital', 'number', 'short'));
    this.head = over((word) => evidence.link(evidence.mention.head, word));
    this.allLinked = sum(evidence.anchors.keys(), (word) => evidence.inside(word));
    this.sourceLetters = sum(evidence.words, (word) => word.form.length);
  }

  of(span: readonly Node[]): Features {
    const { words, context } = this.evidence;
    const lengthRatio = Math.log((this.letters(span) + 2) / (this.sourceLetters + 2));
    // A stray word matters less in a long mention.
    const damping = Math.sqrt(words.length);
    const features: Features = [
      ['share of links', this.linked(span) / Math.max(this.allLinked, 0.5)],
      ['share of span linked', this.linked(span) / span.length],
      ['head linked', Math.sqrt(Math.min(1, this.head(span)))],
      ['longer', Math.max(0, lengthRatio)],
      ['shorter', Math.max(0, -lengthRatio)],
      ['length differs', lengthRatio ** 2 * Math.log(1 + words.length)],
      ['unpaired quote', this.quotes(span) % 2],
      ['unpaired bracket', this.brackets(span) % 2],
    ];
    for (const [name, total] of this.totals) features.push([name, total(span) / damping]);
    for (const { surplus, lack, total, inSource } of this.counts) {
      const difference = (total(span) - inSource) / damping;
      if (difference !== 0 && context.target.language)
        features.push([difference > 0 ? surplus : lack, Math.abs(difference)]);
    }
    if (this.content(span) === 0) {
      features.push([
        span.length === 1 && context.target.is(span[0], 'pronoun', 'possessive') ? 'only a pronoun' : 'no content',
        1,
      ]);
    }
    return features;
  }
}

function isPlainly(side: Side, word: Node, kinds: readonly Kind[]): boolean {
  return kinds.includes(side.kinds(word)[0]);
}

function runningTotal(words: readonly Node[], value: (word: Node) => number | boolean): Total {
  const upTo = [0];
  for (const word of words) upTo.push(upTo[word.ord - 1] + Number(value(word)));
  return (span) => Math.max(0, upTo[span[span.length - 1].ord] - upTo[span[0].ord - 1]);
}
