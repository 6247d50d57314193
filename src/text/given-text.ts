import type { Document, Node } from '../document/model.ts';
import { isEmptyNode } from '../document/node.ts';
import { checkedMarks } from '../support/input.ts';
import { type Offsets, offsetsInToken, writtenTokens } from './spacing.ts';

/** Offsets into a JavaScript string. */
export interface Span {
  start: number;
  end: number;
}

/** Composition never reaches across these: a run of Hangul, or a sign with its marks. */
export const COMPOSING: RegExp = /\p{sc=Hangul}+|.\p{M}*/gsu;

/** A text exactly as the user gave it, in which the words that were read from it are found again. */
export class GivenText {
  private readonly composed: string;
  /** For each offset of `composed`, that of `text`. Absent where they are the same. */
  private readonly offsets?: number[];
  private readonly lineStarts: number[];

  constructor(readonly text: string) {
    this.composed = checkedMarks(text).normalize();
    if (this.composed !== text) this.offsets = originalOffsets(text);
    this.lineStarts = [0, ...Array.from(this.composed.matchAll(/\n/g), ({ index }) => index + 1)];
  }

  /** The offset in the given text for one in the text with composed accents. */
  offsetOf(composed: number): number {
    return this.offsets?.[composed] ?? composed;
  }

  /** Where each node stands. An empty node has no width, and lies before the word that follows it. */
  place({ sentences }: Pick<Document, 'sentences'>): Map<Node, Span> {
    const spans = new Map<Node, Span>();
    let cursor = 0;
    for (const sentence of sentences) {
      cursor = Math.max(cursor, this.lineStarts[sentence.line - 1] ?? 0);
      const words: Offsets[] = [];
      for (const token of writtenTokens(sentence)) {
        const { start, end } = this.find(token.form, this.pastMarkup(token.before, cursor));
        words.push(...offsetsInToken(token, [start, end]));
        cursor = this.pastMarkup(token.after ?? '', end);
      }
      for (const node of sentence.nodes) {
        const next = words[node.ord]?.[0] ?? cursor;
        const [start, end] = isEmptyNode(node) ? [next, next] : words[node.ord - 1];
        spans.set(node, { start: this.offsetOf(start), end: this.offsetOf(end) });
      }
    }
    return spans;
  }

  /** The space between tokens may hold tags, in which no word is to be found. */
  private pastMarkup(space: string, from: number): number {
    return (space.match(/\S+/g) ?? []).reduce((cursor, piece) => this.find(piece, cursor).end, from);
  }

  private find(form: string, from: number): Span {
    const { composed } = this;
    const start = composed.indexOf(form[0], from);
    if (start < 0) return { start: from, end: from };
    // A script without spaces may be wrapped in the middle of a word.
    let end = start;
    for (let at = 0; at < form.length; end++) {
      if (composed[end] === form[at]) at++;
      else if (!/\s/.test(composed[end] ?? '')) {
        const whole = composed.indexOf(form, start);
        return whole < 0 ? { start: from, end: from } : { start: whole, end: whole + form.length };
      }
    }
    return { start, end };
  }
}

function originalOffsets(text: string): number[] {
  const offsets: number[] = [];
  for (const { 0: piece, index } of text.matchAll(COMPOSING)) {
    const composed = piece.normalize();
    const isSyllables = composed !== piece && composed.normalize('NFD') === piece && /^\p{sc=Hangul}/u.test(piece);
    for (let [at, offset] = [0, 0]; at < composed.length; at++) {
      offsets.push(index + Math.min(offset, piece.length));
      offset += isSyllables ? composed[at].normalize('NFD').length : 1;
    }
  }
  offsets.push(text.length);
  return offsets;
}
