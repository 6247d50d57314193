import type { Mention, Node, Sentence } from '../../../document/model.ts';
import { createNode, isEmptyNode } from '../../../document/node.ts';
import { unparsedSentence, type WordFields } from '../../../document/sentence.ts';
import { headOf } from '../../../languages/heads.ts';
import type { Faults } from '../../syntax/faults.ts';
import { guessedDependency } from './empty-nodes.ts';

/** The first and the last word of a stretch, counted from 0 through the whole document. */
export type WordRange = readonly [first: number, last: number];

/** A text that states no sentences is split at full stops once it is longer than this many words. */
const LONGEST_UNSPLIT = 200;

/** A word or, with `governor`, an empty node that depends on a word beside it. */
export interface NodeFields extends WordFields {
  governor?: 'previous' | 'next';
}

/** A document's sentences, for the formats that place mentions by counting words. Any empty nodes count too. */
export class WordSpans {
  readonly sentences: Sentence[] = [];
  readonly nodes: Node[] = [];
  /** The place after each sentence's last node. */
  private readonly ends: number[] = [];

  constructor(
    private readonly documentIndex: number,
    private readonly faults: Faults,
  ) {}

  addSentence(fields: readonly NodeFields[], line: number): Sentence {
    this.faults.checkSentenceLength(fields.length, line);
    this.faults.checkDocumentSize(this.nodes.length + fields.length, line);
    const index = this.sentences.length;
    const words = fields.filter(({ governor }) => !governor);
    if (words.length === 0 && fields.length > 0) {
      throw this.faults.error(line, 'the sentence has a zero but no word', 'put the zero beside a word');
    }
    const sentence = unparsedSentence({ index, id: `d${this.documentIndex + 1}-s${index + 1}`, line }, words);
    if (words.length < fields.length) sentence.nodes = withEmptyNodes(sentence.words, fields);
    this.sentences.push(sentence);
    for (const node of sentence.nodes) this.nodes.push(node);
    this.ends.push(this.nodes.length);
    return sentence;
  }

  /** The ranges must lie within the document. A mention that runs on into another sentence is cut short. */
  mention(ranges: readonly WordRange[], line: number, faults: Faults = this.faults): Mention {
    const sorted = ranges.toSorted((a, b) => a[0] - b[0]);
    const first = this.nodes[sorted[0][0]];
    const end = this.ends[first.sentence];
    if (sorted.some(([, last]) => last >= end)) {
      faults.warn(line, `the mention that starts with "${first.form}" is cut off at the end of its sentence`);
    }
    const nodes = [...new Set(sorted.flatMap(([start, last]) => this.nodes.slice(start, Math.min(last + 1, end))))];
    return spanMention(this.sentences[first.sentence], nodes);
  }
}

function withEmptyNodes(words: readonly Node[], fields: readonly NodeFields[]): Node[] {
  let [ord, emptyOrd] = [0, 0];
  return fields.map(({ governor, form }) => {
    emptyOrd = governor ? emptyOrd + 1 : 0;
    if (!governor) return words[ord++];
    const deps = guessedDependency(governor === 'next' ? ord + 1 : ord, words.length);
    return createNode({ sentence: words[0].sentence, ord, emptyOrd, form, deps });
  });
}

/** A mention whose file states no head: it has one only if the sentence has a tree. */
export function spanMention(sentence: Sentence, nodes: readonly Node[]): Mention {
  if (sentence.syntax !== 'placeholder')
    return { nodes, head: headOf(sentence, nodes, undefined), headOrigin: 'inferred' };
  // An empty head would make a zero of it.
  return { nodes, head: nodes.find((node) => !isEmptyNode(node)) ?? nodes[0], headOrigin: 'placeholder' };
}

/** Where sentences start in a text that does not say: after a final punctuation mark, but never inside a mention. */
export function guessedSentenceStarts(
  forms: readonly string[],
  mentions: readonly WordRange[],
  longestUnsplit: number = LONGEST_UNSPLIT,
): number[] {
  const starts = [0];
  if (forms.length <= longestUnsplit) return starts;
  const reach = new Map<number, number>();
  for (const [first, last] of mentions) reach.set(first, Math.max(last, reach.get(first) ?? 0));
  let coveredUntil = 0;
  let ended = false;
  for (const [position, form] of forms.entries()) {
    const trails = /^[\p{STerm})\]”»」』]+$/u.test(form);
    if (ended && !trails && position > coveredUntil) starts.push(position);
    ended = /^\p{STerm}+$/u.test(form) || (ended && trails);
    coveredUntil = Math.max(coveredUntil, reach.get(position) ?? 0);
  }
  return starts;
}
