import type { Mention, Sentence } from '../../../document/model.ts';
import type { Faults } from '../../syntax/faults.ts';
import type { Fragment } from './character-offsets.ts';
import { type NodeFields, type WordRange, WordSpans } from './word-spans.ts';

/** A word, and the indexes between which it stands in the text. */
export interface PlacedWord {
  form: string;
  start: number;
  end: number;
}

export interface PlacedSentence {
  words: PlacedWord[];
  /** The index after its last character, white space included. */
  end: number;
  line: number;
}

/** What an annotation covers. If that is no character at all, it is a zero. */
export interface Markable {
  fragments: readonly Fragment[];
  line: number;
}

interface PlacedNode extends PlacedWord {
  /** The annotation that an empty node stands for. */
  zero?: Markable;
}

const LOW_SURROGATE = /[\uDC00-\uDFFF]/;

const isZero = ({ fragments }: Markable): boolean => fragments.every(([start, end]) => start === end);

/** The forms of a stretch of text, each with its place. `start` is the stretch's own. */
export function placeWords(stretch: string, start: number, forms: readonly string[]): PlacedWord[] {
  let read = 0;
  return forms.map((form) => {
    const at = stretch.indexOf(form, read);
    read = at + form.length;
    return { form, start: start + at, end: start + read };
  });
}

/** Takes back each sentence break that lies inside a fragment, where the breaks were only guessed. */
export function joinedUnderMarkables(
  sentences: readonly PlacedSentence[],
  markables: readonly Markable[],
): PlacedSentence[] {
  const waiting = markables.flatMap(({ fragments }) => fragments).sort((a, b) => b[0] - a[0]);
  const joined: PlacedSentence[] = [];
  let open: PlacedSentence | undefined;
  let reach = 0;
  for (const sentence of sentences) {
    if (sentence.words.length === 0) joined.push(sentence);
    else if (open && sentence.words[0].start < reach) {
      for (const word of sentence.words) open.words.push(word);
      open.end = sentence.end;
      joined.length = joined.lastIndexOf(open) + 1;
    } else {
      open = { ...sentence, words: [...sentence.words] };
      joined.push(open);
    }
    const last = sentence.words.at(-1);
    while (last && waiting.length > 0 && waiting[waiting.length - 1][0] < last.end) {
      reach = Math.max(reach, waiting.pop()?.[1] ?? 0);
    }
  }
  return joined;
}

/**
 * A document's sentences, for the formats that place mentions by counting characters. A word is split wherever an
 * annotation starts or ends inside it, and each zero gets an empty node.
 */
export class Standoff {
  private readonly spans: WordSpans;
  private readonly nodes: PlacedNode[] = [];
  private readonly zeros = new Map<Markable, number>();

  constructor(
    sentences: readonly PlacedSentence[],
    markables: readonly Markable[],
    documentIndex: number,
    faults: Faults,
    columnOf: (form: string) => string,
  ) {
    this.spans = new WordSpans(documentIndex, faults);
    const cuts = new Set(markables.flatMap(({ fragments }) => fragments.flat()));
    const zeros = markables
      .filter(isZero)
      .map((zero) => ({ form: '', start: zero.fragments[0][0], end: zero.fragments[0][0], zero }));
    zeros.sort((a, b) => a.start - b.start).reverse();
    const lastWorded = sentences.findLast(({ words }) => words.length > 0);
    for (const sentence of sentences) {
      const nodes: PlacedNode[] = sentence.words.flatMap((word) => piecesOf(word, cuts));
      const reach = sentence === lastWorded ? Infinity : sentence.end;
      while (nodes.length > 0 && zeros.length > 0 && zeros[zeros.length - 1].start <= reach)
        nodes.push(...zeros.splice(-1));
      nodes.sort((a, b) => a.start - b.start || a.end - b.end);
      this.spans.addSentence(fieldsOf(nodes, columnOf), sentence.line);
      for (const node of nodes) {
        if (node.zero) this.zeros.set(node.zero, this.nodes.length);
        this.nodes.push(node);
      }
    }
  }

  get sentences(): Sentence[] {
    return this.spans.sentences;
  }

  /** `faults` are those of the file that holds the annotation. */
  mention(markable: Markable, faults: Faults): Mention {
    const zero = this.zeros.get(markable);
    const ranges =
      zero === undefined ? markable.fragments.flatMap((part) => this.rangeOf(part)) : [[zero, zero] as const];
    if (ranges.length === 0) throw faults.error(markable.line, 'the mention has no word', 'correct its offsets');
    return this.spans.mention(ranges, markable.line, faults);
  }

  /** None for white space. Zeros at the edges are left outside. */
  private rangeOf([start, end]: Fragment): WordRange[] {
    let [first, last] = [this.firstFrom(start), this.firstFrom(end) - 1];
    while (this.nodes[first]?.zero) first++;
    while (this.nodes[last]?.zero) last--;
    return first <= last ? [[first, last]] : [];
  }

  private firstFrom(index: number): number {
    let [low, high] = [0, this.nodes.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.nodes[middle].start < index) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

function piecesOf({ form, start, end }: PlacedWord, cuts: ReadonlySet<number>): PlacedWord[] {
  // Where accents were coded anew, offsets no longer lead into the word.
  if (form.length !== end - start) return [{ form, start, end }];
  const pieces: PlacedWord[] = [];
  for (let from = 0, to = 1; to <= form.length; to++) {
    if (to < form.length && (!cuts.has(start + to) || LOW_SURROGATE.test(form[to]))) continue;
    pieces.push({ form: form.slice(from, to), start: start + from, end: start + to });
    from = to;
  }
  return pieces;
}

function fieldsOf(nodes: readonly PlacedNode[], columnOf: (form: string) => string): NodeFields[] {
  const wordStarts = new Set(nodes.filter(({ zero }) => !zero).map(({ start }) => start));
  return nodes.map((node) =>
    node.zero
      ? { form: '_', governor: 'next' }
      : { form: columnOf(node.form), misc: wordStarts.has(node.end) ? 'SpaceAfter=No' : '_' },
  );
}
