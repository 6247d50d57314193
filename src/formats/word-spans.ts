import type { Mention, Node, Sentence } from '../document/model.ts';
import { unparsedSentence, type WordFields } from '../document/sentence.ts';
import { headOf } from '../languages/heads.ts';
import type { Faults } from './faults.ts';

/** The first and the last word of a stretch, counted from 0 through the whole document. */
export type WordRange = readonly [first: number, last: number];

/** A text that states no sentences is split at full stops once it is longer than this many words. */
const LONGEST_UNSPLIT = 200;

/** A document's sentences, for the formats that place mentions by counting words. */
export class WordSpans {
  readonly sentences: Sentence[] = [];
  readonly words: Node[] = [];

  constructor(
    private readonly documentIndex: number,
    private readonly faults: Faults,
  ) {}

  addSentence(words: readonly WordFields[], line: number): Sentence {
    this.faults.checkSentenceLength(words.length, line);
    this.faults.checkDocumentSize(this.words.length + words.length, line);
    const index = this.sentences.length;
    const sentence = unparsedSentence({ index, id: `d${this.documentIndex + 1}-s${index + 1}`, line }, words);
    this.sentences.push(sentence);
    for (const word of sentence.words) this.words.push(word);
    return sentence;
  }

  /** The ranges must lie within the document. A mention that runs on into another sentence is cut short. */
  mention(ranges: readonly WordRange[], line: number, faults: Faults = this.faults): Mention {
    const sorted = ranges.toSorted((a, b) => a[0] - b[0]);
    const first = this.words[sorted[0][0]];
    const sentence = this.sentences[first.sentence];
    const end = sorted[0][0] + sentence.words.length - first.ord + 1;
    if (sorted.some(([, last]) => last >= end)) {
      faults.warn(line, `the mention that starts with "${first.form}" is cut off at the end of its sentence`);
    }
    const nodes = [...new Set(sorted.flatMap(([start, last]) => this.words.slice(start, Math.min(last + 1, end))))];
    if (sentence.syntax === 'placeholder') return { nodes, head: first, headOrigin: 'placeholder' };
    return { nodes, head: headOf(sentence, nodes, undefined), headOrigin: 'inferred' };
  }
}

/** Where sentences start in a text that does not say: after a final punctuation mark, but never inside a mention. */
export function guessedSentenceStarts(forms: readonly string[], mentions: readonly WordRange[]): number[] {
  const starts = [0];
  if (forms.length <= LONGEST_UNSPLIT) return starts;
  const reach = new Map<number, number>();
  for (const [first, last] of mentions) reach.set(first, Math.max(last, reach.get(first) ?? 0));
  let coveredUntil = 0;
  let ended = false;
  for (const [position, form] of forms.entries()) {
    const trails = /^[.!?。！？)\]”»]+$/.test(form);
    if (ended && !trails && position > coveredUntil) starts.push(position);
    ended = /^[.!?。！？]+$/.test(form) || (ended && trails);
    coveredUntil = Math.max(coveredUntil, reach.get(position) ?? 0);
  }
  return starts;
}
