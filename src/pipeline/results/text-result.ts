import { confidenceOf } from '../../document/confidence.ts';
import type { Document, Entity, Mention, Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { segmentsOf } from '../../document/segments.ts';
import { nodesBetween } from '../../document/sentence.ts';
import { withInferredHeads } from '../../languages/heads.ts';
import { GivenText, type Span } from '../../text/given-text.ts';
import { segmentLine } from '../../text/spacing.ts';
import { kindOf } from './naming.ts';
import { Names, type Replacement, replaced } from './replacing.ts';
import type { ResolvedEntity, ResolvedMention, ResolvedText, ResolvedUtterance, Stretch } from './types.ts';

/** Gathers the documents of one text into plain data. */
export class TextResult {
  private readonly given?: GivenText;
  private readonly segmentStarts?: number[];
  private readonly replacements: Replacement[] = [];
  private readonly found: Omit<ResolvedText, 'resolvedText'> = { language: undefined, entities: [], utterances: [] };
  private text = '';

  /** `input` is what the documents were read from. Without it, their own words make the text. */
  constructor(input?: string | readonly string[]) {
    if (input === undefined) return;
    this.text = typeof input === 'string' ? input : input.join('\n');
    this.given = new GivenText(typeof input === 'string' ? input : input.map(asOneLine).join('\n'));
    let next = 0;
    if (typeof input !== 'string')
      this.segmentStarts = input.map(({ length }) => {
        next += length + 1;
        return next - length - 1;
      });
  }

  /** `speech` is another version of the document, whose resolver found its utterances. */
  add(annotated: Document, speech: Document = annotated): void {
    // A text too short to show its language is worded as English.
    const document = withInferredHeads({ ...annotated, language: annotated.language ?? 'en' });
    const spans = this.given?.place(document) ?? this.append(document);
    const spanOfNode = (node: Node): Span =>
      (spans.get(node) ?? spans.get(document.sentences[node.sentence].words[Math.max(node.ord - 1, 0)])) as Span;
    const spanOf = (nodes: readonly Node[]): Span => {
      const words = nodes.filter((node) => !isEmptyNode(node));
      const own = words.length > 0 ? words : nodes.slice(0, 1);
      return { start: spanOfNode(own[0]).start, end: spanOfNode(own[own.length - 1]).end };
    };
    const names = new Names(document, this.text, spanOf);
    const speakers = new Map<string, string | undefined>();
    for (const { first, last, speaker, addressee } of speech.resolution?.utterances ?? []) {
      for (const word of wordsBetween(speech, first, last)) speakers.set(placeOf(word), speaker?.name);
      const parties = { ...named('speaker', speaker?.name), ...named('addressee', addressee?.name) };
      for (const stretch of this.stretches(spanOf([first, last])))
        this.found.utterances.push({ ...stretch, ...parties });
    }
    const mentionOf = (mention: Mention): ResolvedMention => {
      const span = spanOf(mention.nodes);
      return {
        text: this.text.slice(span.start, span.end),
        ...this.stretches(span)[0],
        kind: kindOf(document, mention),
        confidence: confidenceOf(mention) ?? (document.resolution?.resolver === 'rules' ? null : 1),
        ...named('speaker', speakers.get(placeOf(mention.head))),
      };
    };
    for (const entity of document.entities) {
      const { id, type, mentions } = entity;
      this.found.entities.push({
        id,
        name: names.nameOf(entity),
        type,
        mentions: mentions.map(mentionOf),
        ...relationsOf(entity),
      });
    }
    for (const replacement of names.replacements()) this.replacements.push(replacement);
    this.found.language ??= annotated.language;
  }

  result(): ResolvedText {
    const { language, entities, utterances } = this.found;
    const resolvedText = replaced(this.text, this.replacements);
    return {
      ...named('language', language),
      entities,
      utterances,
      resolvedText,
      ...(!this.given && { text: this.text }),
    };
  }

  private append(document: Document): Map<Node, Span> {
    const own = segmentsOf(document)
      .map((segment) => `${segmentLine(segment)}\n`)
      .join('');
    const { length } = this.text;
    this.text += own;
    const spans = new GivenText(own).place({ sentences: document.sentences.map((each) => ({ ...each, line: 1 })) });
    for (const span of spans.values()) Object.assign(span, { start: span.start + length, end: span.end + length });
    return spans;
  }

  /** One for each segment that the span reaches into. */
  private stretches({ start, end }: Span): Stretch[] {
    const starts = this.segmentStarts;
    if (!starts) return [{ start, end }];
    let [segment, above] = [0, starts.length];
    while (above - segment > 1) {
      const middle = (segment + above) >> 1;
      if (starts[middle] <= start) segment = middle;
      else above = middle;
    }
    const stretches: Stretch[] = [];
    do {
      const [from, to] = [starts[segment], (starts[segment + 1] ?? Infinity) - 1];
      stretches.push({ segment, start: Math.max(start, from) - from, end: Math.min(end, to) - from });
    } while (starts[++segment] < end);
    return stretches;
  }
}

/** A segment is read as one line, with all its offsets kept. */
export function asOneLine(segment: string): string {
  return segment.replace(/[\r\n]/g, ' ');
}

function named<Key extends keyof ResolvedUtterance | 'language'>(key: Key, name?: string): { [K in Key]?: string } {
  return (name ? { [key]: name } : {}) as { [K in Key]?: string };
}

/** A zero counts as the word that it stands before. */
function placeOf(node: Node): string {
  return `${node.sentence} ${isEmptyNode(node) ? node.ord + 1 : node.ord}`;
}

function wordsBetween({ sentences }: Document, first: Node, last: Node): Node[] {
  return sentences.slice(first.sentence, last.sentence + 1).flatMap((sentence, at) => {
    const { nodes } = sentence;
    if (nodes.length === 0) return [];
    const isLast = first.sentence + at === last.sentence;
    return nodesBetween(sentence, at === 0 ? first : nodes[0], isLast ? last : nodes[nodes.length - 1]);
  });
}

function relationsOf({ splitAntecedents, mentions }: Entity): Pick<ResolvedEntity, 'splitAntecedents' | 'source'> {
  const traced = mentions.map(({ fields }) => fields?.other?.match(/(?:^|,)source:([^,]+)/)?.[1]).find(Boolean);
  return {
    ...(splitAntecedents?.length ? { splitAntecedents: splitAntecedents.map(({ id }) => id) } : {}),
    ...(traced && {
      source: traced.replace(/%([\dA-F]{2})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16))),
    }),
  };
}
